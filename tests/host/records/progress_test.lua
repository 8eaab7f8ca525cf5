local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local files = require("luamino.files")
local games = require("support.games")
local input_log = require("host.game.input_log")
local journals = require("host.records.journals")
local msgpack = require("host.base.msgpack")
local records = require("host.records")
local t = require("support.test")

local PUZZLES = dofile(t.root .. "/scripts/rules/modes/puzzles/first_pack.lua")

local TALLY = [[progress = { wins = 0, most = 0, least = 0, seeds = "" },
  on_finish = function(game)
    local saved, seed = game.progress, game.seed
    saved.wins, saved.most = saved.wins + 1, math.max(saved.most, seed)
    if saved.least == 0 or seed < saved.least then saved.least = seed end
    saved.seeds = saved.seeds .. seed
  end]]

local function saved(setup)
  setup.seed = 1
  local session <close> = Session.new(setup)
  return records.progress(session.info)
end

local function modifier()
  local source = [[return { kind = "modifier", progress = { uses = 0 },
    on_finish = function(game) game.progress.uses = game.progress.uses + 1 end }]]
  return t.write("counted.lua", source)
end

local sql = games.sql

--- Stores a value as version 0.1.0 did.
local function store_old(mode, name, value)
  games.finish({ mode = games.short_mode(nil, "other/other.lua") })
  sql("INSERT INTO progress VALUES (?, ?, CAST(? AS BLOB))", mode, name, msgpack.encode(value))
end

local function resume(actions)
  local session, recorder = Recorder.resume(journals.list()[1])
  games.press(session, actions)
  recorder:update()
  return assert(recorder.outcome)
end

local function solve(number)
  local _, press = games.recorded({ mode = "puzzle", options = { puzzle = number } })
  t.equal(press(table.concat(PUZZLES[number].solution, " ")).outcome.game.status, "won")
end

--- Leaves a puzzle for later after its first piece, and gives the rest of its solution.
local function begin_puzzle(option, number)
  local solution = PUZZLES[number].solution
  local _, press = games.recorded({ mode = "puzzle", options = { puzzle = option } })
  press(solution[1]):suspend()
  return table.concat(solution, " ", 2)
end

local LONG = 1
while not PUZZLES[LONG].solution[2] do
  LONG = LONG + 1
end

t.test("a puzzle that was left for later is added to those solved meanwhile", function()
  local rest = begin_puzzle(LONG, LONG)
  for number = LONG + 1, LONG + 3 do
    solve(number)
  end
  resume(rest)
  t.equal(saved({ mode = "puzzle" }).solved, ("."):rep(LONG - 1) .. "xxxx")
end)

t.test("an old game of the first unsolved puzzle takes nothing from later ones", function()
  for number = 1, LONG - 1 do
    solve(number)
  end
  local rest = begin_puzzle(0, LONG)
  for number = LONG, LONG + 2 do
    solve(number)
  end
  resume(rest)
  t.equal(saved({ mode = "puzzle" }).solved, ("x"):rep(LONG + 2))
end)

t.test("games that overlap leave what they would have left one after another", function()
  local mode, presses = games.short_mode(TALLY), {}
  for i, seed in ipairs({ 5, 9, 2, 7 }) do
    presses[i] = select(2, games.recorded({ mode = mode, seed = seed }))
  end
  for _, press in ipairs(presses) do
    press("hard hard hard")
  end
  t.equal(saved({ mode = mode }), { wins = 4, most = 9, least = 2, seeds = "5927" })
end)

t.test("two copies at once count every game", function()
  local mode = games.short_mode(TALLY)
  local player = t.quote(require("luamino.system").executable)
    .. " tests/host/records/player.lua ./short.lua 8"
  t.equal(t.shell(("%s & %s; wait"):format(player, player)).out:gsub("%d+\n", ""), "")
  t.equal(saved({ mode = mode }).wins, 16)
end)

t.test("a game that waited for the records adds to what was saved meanwhile", function()
  local mode = games.short_mode(TALLY)
  games.finish({ mode = mode, seed = 1 })
  local _, press, problems = games.recorded({ mode = mode, seed = 2 })
  sql("PRAGMA user_version = 99")
  t.equal({ #problems, press("hard hard hard").outcome }, { 0 })
  sql("PRAGMA user_version = 2")
  games.finish({ mode = mode, seed = 3 })
  resume("")
  t.equal(saved({ mode = mode }), { wins = 3, most = 3, least = 1, seeds = "132" })
end)

t.test("where progress changes the game, a number only goes further, and text stays", function()
  local mode = games.short_mode([[progress = { most = 0, last = "" },
    on_start = function(game) game.score = game.progress.most end,
    on_finish = function(game)
      game.progress.most, game.progress.last = math.max(game.progress.most, game.seed), "" .. game.seed
    end]])
  games.finish({ mode = mode, seed = 1 })
  local _, low = games.recorded({ mode = mode, seed = 3 })
  local _, high = games.recorded({ mode = mode, seed = 8 })
  games.finish({ mode = mode, seed = 5 })
  low("hard hard hard")
  t.equal(saved({ mode = mode }), { most = 5, last = "5" })
  high("hard hard hard")
  t.equal(saved({ mode = mode }), { most = 8, last = "5" })
end)

t.test("a value that changes the game does not keep the others from adding up", function()
  local mode = games.short_mode([[progress = { coins = 0, stage = 1, tries = "" },
    on_start = function(game) game.score = game.progress.stage * 1000 end,
    on_finish = function(game)
      local saved = game.progress
      saved.coins, saved.stage, saved.tries = saved.coins + 2, saved.stage + 1, saved.tries .. game.seed
    end]])
  select(2, games.recorded({ mode = mode, seed = 1 }))("hard"):suspend()
  games.finish({ mode = mode, seed = 2 })
  games.finish({ mode = mode, seed = 3 })
  resume("hard hard")
  t.equal(saved({ mode = mode }), { coins = 6, stage = 3, tries = "231" })
end)

t.test("a game that is undone and ends again counts once, even after a break", function()
  local mode = games.short_mode(TALLY)
  local recorder, press = games.recorded({ mode = mode, seed = 1 })
  games.finish({ mode = mode, seed = 2 })
  local function undo()
    local timeline = Timeline.new(recorder.session)
    timeline:undo()
    timeline:branch()
    recorder:rewind(timeline.time)
    input_log.release_all(recorder.session)
  end
  press("hard hard hard")
  undo()
  assert(press("hard").outcome)
  undo()
  recorder:suspend()
  resume("hard")
  t.equal(saved({ mode = mode }), { wins = 2, most = 2, least = 1, seeds = "21" })
end)

t.test("a journal that outlived its saving does not count again", function()
  local mode = games.short_mode(TALLY)
  select(2, games.recorded({ mode = mode }, { "rewound" }))("hard"):suspend()
  local path = t.home .. "/unfinished/" .. files.list(t.home .. "/unfinished")[1]
  local journal = t.read(path)
  resume("hard hard")
  assert(files.replace(path, journal))
  resume("hard hard")
  t.equal({ saved({ mode = mode }).wins, #records.games({ count = 9 }) }, { 1, 1 })
end)

t.test("a modifier's progress goes with it, and a game without it leaves it alone", function()
  local mode, other = games.short_mode(TALLY), games.short_mode(nil, "other.lua")
  local with = { modifier() }
  games.finish({ mode = mode, with = with })
  games.finish({ mode = mode })
  games.finish({ mode = other, with = with })
  local both = saved({ mode = mode, with = with })
  t.equal({ both.wins, both.uses }, { 2, 2 })
end)

t.test("mods of one id keep their own progress, as does a mode that extends another", function()
  local a, b =
    games.short_mode(TALLY, "a/mods/main.lua"), games.short_mode(TALLY, "b/mods/main.lua")
  local child = t.write("a/mods/child.lua", 'return { kind = "mode", extends = "main" }')
  -- Each process gives the first that it meets the id "mods/main".
  for path, count in pairs({ [a] = 1, [b] = 2, [child] = 3 }) do
    local run = "%s tests/host/records/player.lua %s %d"
    t.shell(run:format(t.quote(require("luamino.system").executable), t.quote(path), count))
  end
  local wins = { saved({ mode = a }).wins, saved({ mode = b }).wins, saved({ mode = child }).wins }
  t.equal(wins, { 1, 2, 3 })
end)

t.test("a mod that is moved takes its progress along, and no replay says where it is", function()
  local old = games.short_mode(TALLY, "secret/moved/main.lua")
  select(2, games.recorded({ mode = old }))("hard"):suspend()
  local journal = t.home .. "/unfinished/" .. files.list(t.home .. "/unfinished")[1]
  t.equal(t.luamino({ "replay", "export", journal, "out.replay" }).status, 0)
  resume("hard hard")
  local replays = require("host.replay")
  for _, replay in ipairs({ records.replay(1), replays.read(t.folder .. "/out.replay") }) do
    assert(not msgpack.encode(replay):find("secret"))
  end
  assert(os.rename(t.folder .. "/secret/moved", t.folder .. "/moved"))
  local new = t.folder .. "/moved/main.lua"
  games.finish({ mode = new })
  t.equal(saved({ mode = new }).wins, 2)
  t.equal(saved({ mode = games.short_mode(TALLY, "secret/moved/main.lua") }), {})
end)

t.test("what 0.1.0 saved for a mode and for its modifier goes on", function()
  store_old("puzzle", "solved", "x")
  store_old("puzzle", "uses", 40)
  local with = { modifier() }
  games.finish({ mode = games.short_mode(), with = with })
  solve(3)
  t.equal(saved({ mode = "puzzle", with = with }), { solved = "x.x", uses = 40 })
  select(2, games.recorded({ mode = "puzzle", with = with }))(("hard "):rep(12))
  t.equal(saved({ mode = "puzzle", with = with }), { solved = "x.x", uses = 41 })
end)

t.test("a value that a mode sets to nil starts afresh, whatever 0.1.0 had saved", function()
  local fields = "progress = { n = 0 }, on_finish = function(game) game.progress.n = nil end"
  local mode = games.short_mode(fields, "wipe/main.lua")
  store_old("wipe/main", "n", 7)
  t.equal(saved({ mode = mode }), { n = 7 })
  games.finish({ mode = mode })
  t.equal(saved({ mode = mode }), {})
end)

t.test("a journal with no ledger, as 0.1.0 wrote it, adds to what is saved now", function()
  store_old("puzzle", "solved", "")
  local recorder, press = games.recorded({ mode = "puzzle", options = { puzzle = LONG } })
  recorder.ledger = nil
  press(PUZZLES[LONG].solution[1]):suspend()
  solve(LONG + 1)
  resume(table.concat(PUZZLES[LONG].solution, " ", 2))
  t.equal(saved({ mode = "puzzle" }).solved, ("."):rep(LONG - 1) .. "xx")
end)
