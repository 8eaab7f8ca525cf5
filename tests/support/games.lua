--- Games for the tests of replays and records.
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local core = require("luamino.core")
local sqlite = require("luamino.sqlite")
local t = require("support.test")

local games = {}

--- Presses and releases each action of a list such as "left hard", `frames` apart.
function games.press(session, actions, frames, each)
  for action in actions:gmatch("%S+") do
    local time = math.max(session.time, 0) + (frames or 20) * core.FRAME
    session:input(time, action, true)
    session:input(time + 1, action, false)
    session:advance(time + 2)
    if each then each() end
  end
end

--- Plays at random for a while, mostly moving and turning, calling `each` after every step.
function games.fiddle(session, random, steps, each)
  local actions = session.info.actions
  for _ = 1, steps do
    local time = math.max(session.time, 0) + random:integer(0, 12 * core.FRAME)
    session:input(time, actions[random:integer(1, #actions)].name, random:integer(1, 2) == 1)
    session:advance(time + random:integer(0, core.FRAME))
    if each then each() end
  end
end

--- Writes a mode that is won by its third piece, and returns its path.
function games.short_mode(fields, name)
  local source = 'return { kind = "mode", title = "Short", goal = { pieces = 3 }, %s }'
  return t.write(name or "short.lua", source:format(fields or 'rank = "time"'))
end

--- Starts a recorded game. Returns its recorder, a function to press actions, and its problems.
function games.recorded(setup, marks)
  setup.seed = setup.seed or 1
  local session, problems = Session.new(setup, { events = true }), {}
  local function on_problem(message)
    table.insert(problems, message)
  end
  local recorder = Recorder.new(session, { marks = marks, on_problem = on_problem })
  t.defer(function()
    recorder:discard()
  end)
  local function press(actions, frames)
    games.press(session, actions, frames, function()
      recorder:update()
    end)
    return recorder
  end
  return recorder, press, problems
end

--- Plays a short mode to its end, and returns the outcome.
function games.finish(setup, frames, marks)
  local _, press = games.recorded(setup, marks)
  return press("hard hard hard", frames).outcome
end

--- Runs a statement on the records of the test's home, and returns its rows.
function games.sql(statement, ...)
  local database <close> = assert(sqlite.open(t.home .. "/records.sqlite"))
  return assert(database:run(statement, ...))
end

return games
