--- usage: build/tests/memory/failing tests/memory/journal.lua POINTS
--- Has the host run out of memory at POINTS of the allocations with which it plays on in a recorded
--- game, ends it and saves it. The game must then be in the records, or in a journal that resumes
--- with all that was written before. Reports in TAP.
local LiveGame = require("host.play")
local Recorder = require("host.records.recorder")
local Settings = require("host.settings")
local background = require("host.base.background")
local journals = require("host.records.journals")
local records = require("host.records")
local replays = require("host.replay")
local system = require("luamino.system")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local t = require("support.test")

---@type function from failing.c
local failing = _G.failing

local STEP, SAFE_PIECES, GOAL = 300000000, 3, 6

--- Plays until its journal has some pieces. Returns the game, and a function that plays the rest.
local function begin(mode)
  local now = 0
  local game = LiveGame.new({ mode = mode }, {}, {
    settings = Settings.load(),
    notify = function() end,
    now = function()
      return now
    end,
  })
  local function play_to(pieces)
    while game.view.pieces < pieces and game.state == "running" do
      if game.time >= 0 then game:input("hard") end
      for _ = 1, 6 do
        now = now + STEP // 6
        game:update()
      end
    end
  end
  game:start(1)
  play_to(SAFE_PIECES + 1)
  return game, function()
    play_to(GOAL)
  end
end

--- The pieces of each copy of the game that is left.
local function survivors()
  local found = {}
  for _, record in ipairs(records.games({ count = 9 })) do
    local session <close> = replays.verify(assert(records.replay(record.id)))
    table.insert(found, session:state().pieces)
  end
  local waiting, problems = journals.list()
  t.equal(problems, {})
  for _, unfinished in ipairs(waiting) do
    local session <close>, recorder = Recorder.resume(unfinished)
    t.equal(recorder.replay.marks, {})
    table.insert(found, session:state().pieces)
    recorder:discard()
  end
  return found
end

--- Returns how many allocations there were, and whether the failure was noticed.
local function try(first, last)
  t.set_up()
  local game, play_on =
    begin(t.write("m.lua", ('return { kind = "mode", goal = { pieces = %d } }'):format(GOAL)))
  local count, ok = failing("host", first, last, play_on)
  -- The window closes the game's screen if the shortage has passed, and otherwise the program ends.
  if last ~= math.maxinteger then pcall(game.stop, game, true) end
  pcall(background.finish)
  game, play_on = nil, nil -- luacheck: ignore
  collectgarbage()
  local pieces = math.max(0, table.unpack(survivors()))
  t.clean_up()
  assert(pieces >= SAFE_PIECES, ("failing at %d left %d pieces"):format(first, pieces))
  return count, not ok
end

return function(arguments)
  local points, count, noticed = math.tointeger(arguments[1] + 0), try(0, 0), 0
  for point = 1, points do
    local first = point * count // (points + 1)
    -- Lua collects garbage and tries again, so a passing shortage is two failures.
    local _, was_noticed = try(first, point % 2 == 0 and math.maxinteger or first + 1)
    noticed = noticed + (was_noticed and 1 or 0)
  end
  assert(noticed > 0, "no failure was noticed")
  print(("1..1\nok 1 - a game outlasts %d failures, of %d allocations"):format(noticed, count))
end
