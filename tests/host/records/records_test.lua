local games = require("support.games")
local json = require("host.base.json")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local sql = games.sql

t.test("the quickest win is the best, and of equals the first", function()
  local mode, verdicts = games.short_mode(), {}
  for i, frames in ipairs({ 30, 40, 20, 20 }) do
    local outcome = games.finish({ mode = mode }, frames)
    verdicts[i] = { outcome.is_best, outcome.previous_best and outcome.previous_best.id }
  end
  t.equal(verdicts, { { true }, { false, 1 }, { true, 1 }, { false, 3 } })
  local best = records.games({ best = true, count = 9 })
  t.equal({ #best, best[1].id, best[1].status, best[1].pieces }, { 1, 3, "won", 3 })
  assert(math.abs(best[1].seconds - 1) < 0.001)
end)

t.test("in a mode ranked by score the highest is best, however slow", function()
  local mode =
    games.short_mode('rank = "score", on_lock = function(game) game.score = game.seed end')
  t.equal(games.finish({ mode = mode, seed = 5 }, 10).is_best, true)
  t.equal(games.finish({ mode = mode, seed = 4 }, 5).is_best, false)
  t.equal(games.finish({ mode = mode, seed = 6 }, 50).is_best, true)
end)

t.test("bests are kept apart by parts, options and a mod's text, but not by handling", function()
  local fields = 'rank = "time", options = { easy = { default = false } }'
  local mode = games.short_mode(fields)
  games.finish({ mode = mode }, 10)
  t.equal(
    games.finish({ mode = mode, handling = { das = 5 }, options = { easy = false } }).is_best,
    false
  )
  local other = games.finish({ mode = mode, rotation = "srs_plus", options = { easy = true } })
  t.equal({ other.is_best, other.game.variant }, { true, "rotation=srs_plus easy=true" })
  games.short_mode(fields .. ", gravity = 0")
  t.equal(games.finish({ mode = mode }).is_best, true)
  t.equal(#records.categories(), 3)
end)

t.test("games that are marked, set up by hand or given up are kept, and set no record", function()
  local mode = games.short_mode()
  games.finish({ mode = mode }, 1, { "bot" })
  games.finish({ mode = mode, queue = { "O" } }, 1)
  select(2, games.recorded({ mode = mode }))("hard"):quit()
  select(2, games.recorded({ mode = mode }))("left"):quit()
  local kept = {}
  for i, game in ipairs(records.games({ count = 9 })) do
    kept[i] = { game.status, game.marks, game.best }
  end
  t.equal(kept, { { "won", "bot", false }, { "won", "practice", false }, { "quit", "", false } })
end)

t.test("a stored replay is small, shares its scripts, and verifies", function()
  local mode = games.short_mode()
  games.finish({ mode = mode })
  local scripts = sql("SELECT count(*) AS n FROM scripts")[1].n
  local recorder, press = games.recorded({ mode = mode, seed = 2 })
  press("left hard cw hard hard")
  t.equal(sql("SELECT count(*) AS n FROM scripts")[1].n, scripts)
  assert(sql("SELECT max(length(body)) AS n FROM replays")[1].n < 2048)
  t.equal(replays.verify(records.replay(2)):state(), recorder.session:state())
  t.equal(t.luamino({ "replay", "export", "2", "out.replay" }).status, 0)
  assert(#t.read(t.folder .. "/out.replay") < 64 * 1024)
  local verified = t.luamino({ "replay", "verify", "out.replay" })
  t.equal(json.decode(verified.out).hash, recorder.session:state().hash)
  t.contains(t.luamino({ "replay", "verify", "3" }).err, "no game of that number")
end)

t.test("progress comes back in the next game, and in its replay", function()
  local mode = games.short_mode([[progress = { wins = 0, other = "" },
    on_start = function(game) game.score = 1000 * game.progress.wins end,
    on_finish = function(game) game.progress.wins = game.progress.wins + 1 end]])
  games.finish({ mode = mode })
  games.finish({ mode = mode }, 20, { "bot" })
  local third = games.finish({ mode = mode }, 20, { "rewound" }).game
  local saved = records.progress(games.recorded({ mode = mode }).session.info)
  t.equal({ third.score // 1000, saved.wins }, { 1, 2 })
  t.equal(replays.verify(records.replay(third.id)):state().score, third.score)
end)

t.test("the command lists games as a table, JSON and CSV", function()
  t.equal(t.luamino({ "records", "--json" }).out, "[]\n")
  t.contains(t.luamino({ "records" }).err, "No games")
  t.equal(t.shell("test -e home").status, 1, "listing made the folder")
  local mode = games.short_mode([[rank = "time", title = '=1+"a",\27[2J']])
  games.finish({ mode = mode }, 20)
  games.finish({ mode = mode }, 40, { "bot" })
  local listed = json.decode(t.luamino({ "records", "--json" }).out)
  t.equal(
    { #listed, listed[1].best, listed[1].seconds, listed[2].marks },
    { 2, true, 1, { "bot" } }
  )
  t.equal(listed[1].title, '=1+"a",\27[2J')
  local csv = t.luamino({ "records", "--csv", "--best" }).out
  t.contains(csv, "id,played_at,mode,title,", ',"\'=1+""a"",\u{fffd}[2J",,won,1,')
  t.equal(select(2, csv:gsub("\r\n", "")), 2)
  t.contains(t.luamino({ "records", "--last", "1" }).out, "0:02.000", "(bot)")
  t.equal(t.luamino({ "records", "sprint", "--json" }).out, "[]\n")
  t.equal(t.luamino({ "records", "--json", "--csv" }).status, 2)
end)

t.test("the command takes a mode's bare id, and hints at one that is misspelt", function()
  for _, name in ipairs({ "a/short.lua", "b/main.lua" }) do
    games.finish({ mode = games.short_mode(nil, name) })
  end
  select(2, games.recorded({ mode = "sprint" }))("hard"):quit()
  for id, game in pairs({ short = 1, ["a/short"] = 1, b = 2, SPRINT = 3, ["luamino/sprint"] = 3 }) do
    t.equal(json.decode(t.luamino({ "records", id, "--json" }).out)[1].id, game, id)
  end
  t.contains(t.luamino({ "records", "sprnt" }).err, "No games of 'sprnt'", "mean 'sprint'?")
  games.finish({ mode = games.short_mode(nil, "c/short.lua") })
  t.contains(t.luamino({ "records", "short" }).err, "could be any of a/short, c/short")
end)

t.test("a long list comes out whole and in order", function()
  games.finish({ mode = games.short_mode() })
  sql(
    [[WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
    INSERT INTO games SELECT NULL, i, 1, i, 'lost', 1, 0, 0, 1, 1, i, '', NULL, NULL, NULL FROM n]]
  )
  local listed = json.decode(t.luamino({ "records", "--json" }).out)
  t.equal({ #listed, listed[1001].id, listed[2501].id }, { 2501, 1001, 2501 })
end)

t.test("a script in an older encoding gives valid text in the records and in all output", function()
  local fields = 'headline = "g", fields = { g = { value = function() return "\xe9" end } },'
    .. 'options = { o = { default = "a", choices = { "a", "\xe8" } } }, title = "Caf\xe9\x9b",'
    .. 'on_lock = function(game) print("\xe9") game:finish("won", "\xe9") end'
  local mode = t.write("home/mods/old.lua", ('return { kind = "mode", %s }'):format(fields))
  local game = games.finish({ mode = mode, options = { o = "\xe8" } }).game
  t.equal(
    { game.title, game.variant, game.headline.value },
    { "Caf\u{fffd}\u{fffd}", "o=\u{fffd}", "\u{fffd}" }
  )
  for _, words in ipairs({
    { "list" },
    { "list", "--json" },
    { "sim", "old", "--do", "hard" },
    { "records" },
    { "records", "--csv" },
    { "replay", "verify", "1" },
  }) do
    local done = t.luamino(words)
    assert(utf8.len(done.out .. done.err) and done.out:find("\u{fffd}"), table.concat(words, " "))
  end
end)

t.test("mods whose file names are not UTF-8 keep their records apart, in valid output", function()
  t.posix_only()
  for _, name in ipairs({ "caf\xe9", "caf\xe8" }) do
    t.write("home/mods/" .. name .. ".lua", 'return { kind = "mode", goal = { pieces = 1 } }')
    games.finish({ mode = name })
  end
  local listed = json.decode(t.luamino({ "records", "caf\xe9", "--json" }).out)
  t.equal({ #listed, listed[1].mode }, { 1, "caf\u{fffd}/caf\u{fffd}" })
  for _, words in ipairs({ { "records" }, { "records", "--csv" }, { "list" } }) do
    local shown = t.luamino(words).out
    t.contains(shown, "caf\u{fffd}")
    assert(utf8.len(shown), words[#words])
  end
end)
