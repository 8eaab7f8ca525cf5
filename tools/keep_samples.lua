--- Saves one of everything that a player's folder holds, as this release writes it, for every later
--- release to open in tests/host/records/kept_test.lua: build/tests/run-lua tools/keep_samples.lua
local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Settings = require("host.settings")
local Timeline = require("host.replay.timeline")
local core = require("luamino.core")
local custom = require("host.editors.custom")
local files = require("luamino.files")
local folders = require("host.base.folders")
local json = require("host.base.json")
local mods_folder = require("host.editors.mods_folder")
local pieces = require("host.editors.pieces")
local records = require("host.records")
local schema = require("host.settings.schema")
local seating = require("host.bots.seating")
local system = require("luamino.system")

local SECOND = 60 * core.FRAME
local BOTS = { { id = "greedy", options = { speed = 4 } } }

local COUNTER = [[
return {
  kind = "mode",
  goal = { pieces = 3 },
  progress = { games = 0, share = 0, note = "", won = false },
  on_finish = function(game)
    game.progress.games, game.progress.share = game.progress.games + 1, 0.5
    game.progress.note, game.progress.won = "déjà", true
  end,
}
]]

---@return table<string, any> values
local function keep_settings()
  local settings, values = Settings.load(), {}
  for _, name in ipairs(schema.names) do
    values[name] = settings:get(name)
  end
  values.das, values.scale, values.patterns = { amount = 75.5, unit = "ms" }, 1.25, true
  values["keys.hold"], values["buttons.flip"] = { "c", "left_shift" }, {}
  values[schema.binding("keys", "bomb")] = { "b" }
  for name, value in pairs(values) do
    settings:set(name, value)
  end
  assert(settings:save())
  return values
end

--- Has a bot press the keys of a recorded game, for some seconds or until it ends.
---@param recorder luamino.Recorder
---@param seconds integer
local function play(recorder, seconds)
  local session = recorder.session
  local bots <close> = Bots.new(BOTS, { report = error }):join(session)
  for _ = 1, seconds do
    bots:advance(math.max(session.time, 0) + SECOND)
    recorder:update()
  end
end

---@param setup table
---@param seconds integer
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
local function record(setup, seconds, options)
  setup.seed = 1
  local recorder = Recorder.new(Session.new(setup, { events = true }), options)
  if setup.match then recorder.session:input(0, "hard", true) end
  play(recorder, seconds)
  return recorder
end

---@return { setup: table, record: luamino.Record, hash: string }[]
local function keep_games()
  local games = {}
  for i, setup in ipairs({
    { mode = "sprint" },
    { mode = "marathon", rotation = "srs_plus", with = { "invisible" }, options = { lines = 50 } },
    { mode = "counter" },
    { mode = "zen", match = "versus" },
  }) do
    local recorder = record(setup, setup.match and 5 or 60)
    recorder:quit()
    games[i] = { setup = setup, hash = recorder.session:state().hash }
  end
  for i, kept in ipairs(records.games({ count = #games })) do
    games[i].record = kept
  end
  return games
end

---@return string[] hashes newest first
local function keep_journals()
  local alone = record({ mode = "zen" }, 4)
  local timeline = Timeline.new(alone.session)
  timeline:undo()
  timeline:branch()
  alone:rewind(timeline.time)
  play(alone, 2)
  alone:suspend()
  local match = record({ mode = "zen", match = "versus" }, 4, { seating = seating.of(BOTS) })
  match:suspend()
  return { match.session:state().hash, alone.session:state().hash }
end

return function()
  local home = ("%s/tests/host/records/kept/%s"):format(system.data_folder, system.version)
  assert(not files.info(home), home .. " is already there, and a sample is never made again")
  folders.config, folders.data = home, home
  mods_folder.save("counter", COUNTER)
  mods_folder.save("drawn", pieces.script(pieces.read("trominoes"), "Drawn"))
  custom.save({ mode = "marathon", with = {}, pieces = "drawn", goal = "20 lines" }, "Custom")
  local expected = { settings = keep_settings(), games = keep_games(), journals = keep_journals() }
  local counter <close> = Session.new({ mode = "counter/counter", seed = 1 })
  expected.progress = { ["counter/counter"] = records.progress(counter.info) }
  assert(files.replace(home .. "/expected.json", json.encode(expected) .. "\n"))
  return 0
end
