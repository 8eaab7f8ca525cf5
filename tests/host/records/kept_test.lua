--- Each folder in kept/ is a player's, as a release wrote it; see tools/keep_samples.lua. Every later
--- version has to open them all. Never make one again.
local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Settings = require("host.settings")
local core = require("luamino.core")
local files = require("luamino.files")
local games = require("support.games")
local journals = require("host.records.journals")
local json = require("host.base.json")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local KEPT = t.root .. "/tests/host/records/kept/"
local releases = assert(files.list(KEPT))
assert(releases[1], "there are no samples")

--- Later versions may add fields.
local function assert_holds(got, want, what)
  for key, value in pairs(want) do
    t.equal(got[key], value, what .. " " .. key)
  end
end

local function copy(from, to)
  local names = files.list(from)
  if not names then return t.write(to, t.read(from)) end
  for _, name in ipairs(names) do
    copy(from .. "/" .. name, to .. "/" .. name)
  end
end

for _, release in ipairs(releases) do
  local function test(name, run)
    t.test(name:format(release), function()
      copy(KEPT .. release, "home")
      run(assert(json.decode(t.read(t.home .. "/expected.json"))))
    end)
  end

  test("the settings of %s mean the same", function(expected)
    local settings = Settings.load()
    t.equal(settings.problems, {})
    for name, value in pairs(expected.settings) do
      t.equal(settings:get(name), value, name)
      assert(settings:place(name), name .. " is not from the file")
    end
  end)

  test("the records of %s are listed, and their replays verify", function(expected)
    local listed = records.games({ count = 99 })
    t.equal(#listed, #expected.games)
    for i, game in ipairs(expected.games) do
      assert_holds(listed[i], game.record, "game " .. i)
      t.equal(replays.verify(records.replay(listed[i].id)):state().hash, game.hash)
    end
  end)

  test("a new game has the progress of %s, and competes with its games", function(expected)
    for mode, progress in pairs(expected.progress) do
      assert(next(progress))
      t.equal(records.progress(Session.new({ mode = mode, seed = 1 }).info), progress)
    end
    for _, game in ipairs(expected.games) do
      local recorder, press = games.recorded(game.setup)
      press("hard"):quit()
      t.equal(recorder.outcome.game.category, game.record.category, game.setup.mode)
      t.equal((recorder.outcome.previous_best or {}).id, game.record.best and game.record.id or nil)
    end
  end)

  test("the records of %s play alike under the installed engine", function(expected)
    for i, listed in ipairs(records.games({ count = 99 })) do
      local session <close> = replays.resume(records.replay(listed.id))
      assert(session.sources.has_installed_engine, listed.title)
      t.equal(session:state().hash, expected.games[i].hash)
    end
  end)

  test("the unfinished games of %s go on under the installed engine, bots too", function(expected)
    local waiting, problems = journals.list()
    t.equal({ #waiting, problems }, { #expected.journals, {} })
    for i, game in ipairs(waiting) do
      local journal, recorded = journals.claim(game.name)
      journal:close()
      t.equal(replays.verify(recorded):state().hash, expected.journals[i])
      local session, recorder = Recorder.resume(game)
      assert(session.sources.has_installed_engine)
      t.equal(session:state().hash, expected.journals[i])
      games.press(session, "hard")
      if game.seating then
        local before = session:state().match.players[2].pieces
        local bots <close> = Bots.new(game.seating.bots, { report = error }):join(session)
        bots:advance(session.time + 300 * core.FRAME)
        assert(session:state().match.players[2].pieces > before)
      end
      local hash = session:state().hash
      recorder:quit()
      local saved = records.games({ count = 1, newest = true })[1]
      t.equal(saved.id, #expected.games + i)
      t.equal(replays.verify(records.replay(saved.id)):state().hash, hash)
    end
  end)

  test("the mods that %s saved pass check", function()
    for _, name in ipairs(assert(files.list(t.home .. "/mods"))) do
      local run = t.luamino({ "check", "--effort", "0", "home/mods/" .. name })
      t.equal({ run.status, run.err }, { 0, "" }, name)
    end
  end)
end
