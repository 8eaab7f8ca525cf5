--- Which engine a recording of another version goes on under.
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local games = require("support.games")
local journals = require("host.records.journals")
local older = require("support.older")
local replays = require("host.replay")
local t = require("support.test")

local function recorded(mode)
  local session <close> = Session.new({ mode = mode or "zen", seed = 1 })
  games.press(session, ("left hard right hard "):rep(3), 60)
  return replays.capture(session), session:state().hash
end

local function resumed(replay)
  local session <close> = replays.resume(replay)
  return session.sources.has_installed_engine, session:state().hash
end

local function forget(replay, pattern)
  local count = 0
  for key in pairs(replay.sources) do
    if key:find(pattern) then
      replay.sources[key], count = nil, count + 1
    end
  end
  assert(count > 0, pattern)
end

t.test("an engine that plays alike gives way to the installed one, and another does not", function()
  local replay, hash = recorded()
  t.equal({ resumed(older.rename_engine(replay)) }, { true, hash })
  t.equal({ resumed(older.change_engine(recorded())) }, { false, hash })
end)

t.test("every check has to agree", function()
  local replay = recorded()
  assert(#replay.checks > 9)
  for at = 3, #replay.checks, 3 do
    replay.checks[at] = replay.checks[at] ~ 1
    t.fails(function()
      replays.resume(replay)
    end, "differs from its replay")
    replay.checks[at] = replay.checks[at] ~ 1
  end
end)

t.test("what only the installed engine asks is answered from the shipped rules alone", function()
  t.write("home/mods/mine.lua", 'return { kind = "mode", extends = "zen" }')
  local replay, hash = recorded("mine")
  forget(replay, "^script\0luamino/")
  forget(replay, "^find\0rotation\0srs\0\0")
  t.equal({ resumed(replay) }, { true, hash })
  forget(replay, "^script\0mine/")
  t.fails(function()
    replays.start_installed(replay)
  end, "not among the recorded scripts")
end)

for change, is_installed in pairs({ rename_engine = true, change_engine = false }) do
  t.test("a continued journal embeds the engine that it went on under: " .. change, function()
    local first = games.recorded({ mode = "zen" })
    games.press(first.session, "left hard right hard")
    older[change](first.replay)
    first:suspend()
    for pieces = 3, 4 do
      local session, recorder = Recorder.resume(journals.list()[1])
      games.press(session, "hard")
      recorder:suspend()
      local journal, replay = journals.claim(journals.list()[1].name)
      journal:close()
      t.equal(replays.verify(replay):state().pieces, pieces)
      local boot = Sources.new():answer("engine", "engine.boot")
      t.equal(replay.sources["engine\0engine.boot"][1] == boot, is_installed)
      t.equal(replay.sources["engine\0engine.old.entries.game"] == nil, is_installed)
    end
  end)
end
