--- Runs in a rules state in place of the `engine.boot` of a recording whose `api` is 1. It boots
--- that engine, gives it what the host no longer has, and brings its answers up to today's
--- contract, so that the rest of the host knows no other. See docs/internals/replay-engine.md.
local entries, ask, caller, core = ...

--- The engine makes one for each type of piece, and uses it only in `feed`, which nothing calls.
function core.steering() end

assert(load(ask("engine", "engine.boot"), "=engine.boot", "t"))(entries, ask, caller, core)

--- Brings the entry points that give the info and the views up to date.
local function update_answers()
  local load_game, view = entries.load, entries.view
  local heeds_plain = false

  function entries.load(setup)
    local info = load_game(setup)
    if type(info) ~= "table" then return info end
    heeds_plain, info.plain_view, info.feeds = info.plain_view, nil, nil
    return info
  end

  function entries.view(now, plain)
    if plain and not heeds_plain then return nil end
    return view(now, plain)
  end
end

local use = entries.use

function entries.use(name)
  use(name)
  if name == "game" or name == "match" then update_answers() end
end
