--- Every piece set plays with every rotation system, randomizer, mode and modifier, or is refused
--- with the reason. By default every pair of them is tried; LUAMINO_ALL_COMBINATIONS=1 tries every
--- four, each with some modifiers.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local core = require("luamino.core")
local fault = require("host.base.fault")
local t = require("support.test")

local KINDS = { "mode", "rotation", "pieces", "modifier", "randomizer" }
local ALL = os.getenv("LUAMINO_ALL_COMBINATIONS")
local ACTIONS = { "left", "right", "cw", "ccw", "flip", "hold", "sonic" }

local listings = catalog.list()

local function shipped(kind)
  local ids = {}
  for _, listing in ipairs(listings) do
    if listing.kind == kind then table.insert(ids, listing.id) end
  end
  return ids
end

--- Makes random moves and drops until two pieces have locked.
local function play(session, random)
  local time = 0
  for _ = 1, 200 do
    for _, action in ipairs({ ACTIONS[random:integer(1, #ACTIONS)], "hard", "soft" }) do
      session:input(time, action, true)
      time = time + (action == "soft" and 16 or 1) * core.FRAME
      session:input(time, action, false)
    end
    if session.status ~= "playing" or select(2, session:call("glance")) >= 2 then break end
  end
  local view = session:view()
  if view.pieces >= 2 then return end
  -- A game with a cursor has no pieces. It may outlast such play, but not ten idle minutes more.
  local has_cursor = view.pieces == 0 and catalog.load("mode", session.setup.mode).cursor
  if has_cursor then session:advance(time + 36000 * core.FRAME) end
  assert((view.pieces == 1 or has_cursor) and session.status ~= "playing", "the game is stuck")
end

--- A session whose seed says which of the shipped randomizers deals. Restarting a game takes a
--- hundredth of the time that loading one does.
local function open_session()
  t.shell(("cp -r %s/scripts/rules/randomizers real"):format(t.quote(t.root)))
  local source = [[local IDS = { "%s" }
    return { kind = "randomizer", new = function(pieces, random, game)
      return require("real/" .. IDS[game.seed // 1000000]).new(pieces, random, game)
    end }]]
  local any = t.write("any.lua", source:format(table.concat(shipped("randomizer"), '", "')))
  local session = Session.new({ mode = "zen", randomizer = any }, { start = false })
  t.defer(function()
    session:close()
  end)
  return session, session.loaded
end

local function describe(choice)
  local words = {}
  for _, kind in ipairs(KINDS) do
    words[#words + 1] = choice[kind] and kind .. " " .. choice[kind]
  end
  return table.concat(words, ", ")
end

--- Loads other rules into a session, whose engine is then not compiled again. If they are refused
--- because a piece is wider than the board, it returns false and the board's width.
local function load_rules(session, clean, choice)
  session.sandbox:restore(clean)
  session.fault, session.setup =
    nil, {
      mode = choice.mode,
      rotation = choice.rotation,
      pieces = choice.pieces,
      randomizer = session.setup.randomizer,
      with = choice.with or { choice.modifier },
    }
  local loaded, info = fault.catch(session.call, session, "load", session.setup)
  if loaded then
    session.info, session.loaded = info, session.sandbox:snapshot()
    return true
  end
  if info.message:find("at scale 4, piece %S+ is over 16 cells across") then return false, 0 end
  local wide, board = info.message:match("it is (%d+) cells wide, and the board is (%d+)")
  assert(wide and tonumber(wide) > tonumber(board), describe(choice) .. ": " .. info.message)
  return false, tonumber(board)
end

local function try(session, choice, randomizer_number, random)
  local ok, problem = pcall(function()
    session:restart(randomizer_number * 1000000 + random:integer(0, 999999))
    play(session, random)
  end)
  if not ok then error(describe(choice) .. ": " .. tostring(problem), 0) end
end

--- The pairs that have been tried, as `seen[kind .. id][kind .. id]`.
local function new_seen()
  local seen = {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(shipped(kind)) do
      seen[kind .. id] = {}
    end
  end
  return seen
end

local function mark(seen, choice)
  for kind, id in pairs(choice) do
    for other_kind, other in pairs(choice) do
      seen[kind .. id][other_kind .. other] = true
    end
  end
end

--- How many new pairs one more thing would make with those that have been chosen.
local function count_news(seen, choice, kind, id)
  local count = 0
  for other_kind, other in pairs(choice) do
    if other_kind ~= kind and not seen[kind .. id][other_kind .. other] then count = count + 1 end
  end
  return count
end

--- The one of some things that makes the most new pairs, if any makes one.
local function newest(seen, choice, kind, ids)
  local best, most = nil, 0
  for _, id in ipairs(ids) do
    local count = count_news(seen, choice, kind, id)
    if count > most then
      best, most = id, count
    end
  end
  return best
end

t.test("piece sets, rotation systems, randomizers, modifiers and modes combine", function()
  local lists, seen, random = {}, new_seen(), core.random(1, "test")
  for _, kind in ipairs(KINDS) do
    lists[kind] = shipped(kind)
  end
  local session, clean = open_session()

  local function combine(choice)
    local is_loaded, width = load_rules(session, clean, choice)
    if not is_loaded then
      local mode, rotation = choice.mode, choice.rotation
      if choice.pieces and choice.modifier then
        -- What a board of the usual width refuses need not be tried in another mode.
        if width >= 10 then mark(seen, { pieces = choice.pieces, modifier = choice.modifier }) end
        return combine({ mode = mode, rotation = rotation, pieces = choice.pieces })
      end
      assert(choice.pieces or choice.modifier, describe(choice) .. " is refused")
      mark(seen, { mode = mode, pieces = choice.pieces, modifier = choice.modifier })
      return combine({ mode = mode, rotation = rotation })
    end
    for number, id in ipairs(lists.randomizer) do
      local is_last_chance = not choice.randomizer and number == #lists.randomizer
      if ALL or is_last_chance or count_news(seen, choice, "randomizer", id) > 0 then
        choice.randomizer = id
        try(session, choice, number, random)
        mark(seen, choice)
      end
    end
  end

  for _, mode in ipairs(lists.mode) do
    for _, rotation in ipairs(lists.rotation) do
      local choice = { mode = mode, rotation = rotation }
      for _, kind in ipairs({ "modifier", "pieces", "modifier" }) do
        choice[kind] = choice[kind] or newest(seen, choice, kind, lists[kind])
      end
      combine(choice)
      for _, pieces in ipairs(ALL and lists.pieces or {}) do
        local modifier = lists.modifier[random:integer(0, #lists.modifier)]
        combine({ mode = mode, rotation = rotation, pieces = pieces, modifier = modifier })
      end
    end
  end

  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(lists[kind]) do
      for _, other in ipairs(KINDS) do
        t.equal(newest(seen, { [kind] = id }, other, lists[other]), nil, "untried with " .. id)
      end
    end
  end
end)

t.test("all the modifiers stack on every mode", function()
  local session, clean = open_session()
  local random = core.random(2, "test")
  for _, mode in ipairs(shipped("mode")) do
    local choice = { mode = mode, with = shipped("modifier") }
    if load_rules(session, clean, choice) then try(session, choice, 1, random) end
  end
end)

t.test("every mode has a line for the menu, and a place of its own in a group", function()
  local taken = {}
  for _, listing in ipairs(listings) do
    if listing.kind == "mode" then
      assert(listing.description:find("^%u.*%.$") and listing.group, listing.id)
      local place = listing.group .. (listing.order or "")
      t.equal(taken[place], nil, listing.id)
      taken[place] = listing.id
    end
  end
end)
