--- Each folder in kept/ is a player's, as a release wrote it; see tools/keep_samples.lua. Every later
--- version has to open them all. Never make one again.
local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Settings = require("host.settings")
local campaigns = require("host.records.campaigns")
local core = require("luamino.core")
local files = require("luamino.files")
local games = require("support.games")
local journals = require("host.records.journals")
local kept = require("support.kept")
local ladder = require("host.records.ladder")
local manifest = require("host.mods.manifest")
local mods = require("host.mods")
local ranks = require("host.records.ranks")
local records = require("host.records")
local replays = require("host.replay")
local saves = require("host.saves")
local switches = require("host.mods.switches")
local t = require("support.test")

local function assert_competes(game)
  local recorder, press = games.recorded(game.setup)
  local thresholds = ranks.thresholds(recorder.session.info, game.record.variant)
  assert(ranks.earned(thresholds, game.record) >= (game.ranks or 0), "a rank is lost")
  press("hard", 1800):quit() -- long enough to be kept, even if no piece locks
  t.equal(recorder.outcome.game.category, game.record.category, game.setup.mode)
  t.equal((recorder.outcome.previous_best or {}).id, game.record.best and game.record.id or nil)
end

for _, release in ipairs(kept.releases()) do
  local test = release.test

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
      kept.assert_holds(listed[i], game.record, "game " .. i)
      t.equal(replays.verify(records.replay(listed[i].id)):state().hash, game.hash)
    end
  end)

  test("a new game has the progress of %s, and competes with its games", function(expected)
    for mode, progress in pairs(expected.progress) do
      assert(next(progress))
      t.equal(records.progress(Session.new({ mode = mode, seed = 1 }).info), progress)
    end
    for _, game in ipairs(expected.games) do
      if game.setup then assert_competes(game) end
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

for _, release in ipairs(kept.releases("exported.saves")) do
  local test = release.test

  test("the stars and the ladder of %s stand", function(expected)
    t.equal(ladder.beaten(), expected.ladder)
    for id, stars in pairs(expected.stars) do
      local campaign = campaigns.load(id)
      t.equal(campaigns.standing(campaign, campaigns.saved(campaign)).stars, stars)
    end
  end)

  test("the mods of %s have their manifests, and are on, off or removed", function(expected)
    for file, about in pairs(expected.manifests) do
      local read = manifest.read(assert(mods.open(t.home .. "/mods/" .. file)))
      kept.assert_holds(read, about, file)
      assert(manifest.picture_size(read.picture))
    end
    local states = {}
    for _, each in ipairs(switches.list()) do
      states[each.mod.name] = each.state
    end
    kept.assert_holds(states, { rain = "on", off = "off", removed = "removed" }, "the mod")
  end)

  t.test(("the saves that %s exported are imported whole"):format(release.version), function()
    local expected = release.expected()
    local _, problems = saves.import(release.path .. "/exported.saves")
    t.equal(problems, {})
    for _, name in ipairs({ "settings.txt", "mods/rain.zip", "skins/burst.png", "mods_off/off.lua" }) do
      t.equal(t.read(t.home .. "/" .. name), t.read(release.path .. "/" .. name), name)
    end
    local listed = records.games({ count = 99 })
    t.equal(#listed, expected.exported.games)
    for i, game in ipairs(listed) do
      kept.assert_holds(game, expected.games[i].record, "game " .. i)
      t.equal(replays.verify(records.replay(game.id)):state().hash, expected.games[i].hash)
    end
    local journal, recorded = journals.claim(journals.list()[1].name)
    journal:close()
    t.equal({ replays.verify(recorded):state().hash }, expected.exported.journals)
    t.equal(ladder.beaten(), expected.ladder)
    local items = require("host.saves.items").export()
    kept.assert_holds(items, { choices = expected.choices, work = expected.work }, "the items")
  end)
end
