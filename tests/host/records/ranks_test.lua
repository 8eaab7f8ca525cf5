local Session = require("host.game.session")
local fault = require("host.base.fault")
local games = require("support.games")
local ranks = require("host.records.ranks")
local records = require("host.records")
local t = require("support.test")
local totals = require("host.records.totals")

local sql = games.sql

local function thresholds(setup)
  setup.seed = 1
  local session <close> = Session.new(setup)
  local values = {}
  for i, each in
    ipairs(ranks.thresholds(session.info, require("host.replay.category")(session).variant))
  do
    values[i] = each.value
  end
  return values
end

local function info_of(mode)
  local session <close> = Session.new({ mode = mode, seed = 1 })
  return session.info
end

t.test("ranks hold for the mode and the options that they were written for", function()
  local mode = t.write(
    "race.lua",
    [[return { kind = "mode", extends = "sprint",
    ranks = { 50, 40, 30, 20, 10, ["lines=20"] = { 5, 4, 3, 2, 1 } } }]]
  )
  t.equal(thresholds({ mode = mode }), { 50, 40, 30, 20, 10 })
  t.equal(thresholds({ mode = mode, options = { lines = 20 } }), { 5, 4, 3, 2, 1 })
  t.equal(thresholds({ mode = mode, options = { lines = 100 } }), {})
  t.equal(thresholds({ mode = "classic", options = { level = 18 } })[5], 999999)
  t.equal(thresholds({ mode = mode, with = { "big" } }), {})
  local short =
    t.write("short.lua", 'return { kind = "mode", extends = "sprint", goal = { lines = 2 } }')
  t.equal(thresholds({ mode = short }), {})
end)

t.test("ranks that cannot be right are refused with their place", function()
  local grade =
    'rank = "g", fields = { g = { value = print, grades = { "a", "b", "c", "d", "e" } } }, '
  for fields, message in pairs({
    ["ranks = { 1, 2, 3 }"] = "ranks: expected a list of 5 items",
    ["ranks = { 1, 2, 2, 4, 5 }"] = "ranks[3]: ranks go from easiest to hardest, so each must be higher",
    ['rank = "time", ranks = { 1, 2, 3, 4, 5 }'] = "must be lower",
    ['ranks = { 1, 2, "3", 4, 5 }'] = "ranks[3]: expected a number",
    ['rank = "none", ranks = { 1, 2, 3, 4, 5 }'] = "has no ranks",
    ['ranks = { ["size=2"] = { 1, 2, 3, 4, 5 } }'] = "expected options of this mode",
    [grade .. 'ranks = { "a", "b", "c", "d", "z" }'] = "ranks[5]: expected one of the field's `grades`",
    ['rank = "tmie"'] = 'rank: expected "score", "time", "none" or a field',
    ['headline = "grade"'] = "headline: expected",
  }) do
    local ok, problem = fault.catch(info_of, games.short_mode(fields))
    assert(not ok, fields)
    t.contains(problem.message, "short.lua:1:", message)
  end
end)

t.test("a time that reads the same as a threshold earns its rank", function()
  local list =
    ranks.thresholds(info_of(games.short_mode('rank = "time", ranks = { 50, 40, 30, 20, 10 }')), "")
  local earned = {}
  for i, seconds in ipairs({ 50.01, 50.009, 40.5, 40, 9 }) do
    earned[i] = ranks.earned(list, { merit = -seconds })
  end
  t.equal(earned, { 0, 1, 1, 2, 5 })
  t.equal({ ranks.earned(list, {}), ranks.earned(list, nil) }, { 0, 0 })
end)

t.test("a mode ranked by a grade keeps the best grade, and the score settles a tie", function()
  local mode =
    games.short_mode([[rank = "grade", on_lock = function(game) game.score = game.seed % 10 end,
    fields = { grade = { grades = { "C", "B", "A" },
      value = function(game) return ("CBA"):sub(game.seed // 10, game.seed // 10) end } }]])
  local verdicts = {}
  for i, seed in ipairs({ 10, 11, 31, 29, 32 }) do
    local outcome = games.finish({ mode = mode, seed = seed })
    verdicts[i] = outcome.game.headline.value .. (outcome.is_best and "!" or "")
  end
  t.equal(verdicts, { "C", "C!", "A!", "B", "A!" })
end)

t.test("where the lowest is best, only a win counts, and 0 is a best", function()
  local mode = games.short_mode(
    [[rank = "slips", on_lock = function(game) if game.seed == 0 then game:finish("lost") end end,
    fields = { slips = { lowest = true, format = "time", value = function(game) return game.seed // 2 * 60 end } }]]
  )
  local verdicts = {}
  for i, seed in ipairs({ 0, 4, 6, 1 }) do
    local outcome = games.finish({ mode = mode, seed = seed })
    verdicts[i] = { outcome.is_best, outcome.game.headline.value, outcome.game.headline.is_time }
  end
  t.equal(
    verdicts,
    { { false, 0, true }, { true, 2, true }, { false, 3, true }, { true, 0, true } }
  )
end)

t.test("a score of 0 is no best, even one that the first release stored as such", function()
  local mode =
    games.short_mode('scoring = "none", on_lock = function(game) game.score = game.seed end')
  t.equal(games.finish({ mode = mode, seed = 0 }).is_best, false)
  sql("UPDATE games SET merit = 0")
  t.equal(records.games({ best = true, count = 9 }), {})
  local outcome = games.finish({ mode = mode, seed = 1 })
  t.equal({ outcome.is_best, outcome.previous_best }, { true })
end)

t.test("a game that is left counts only where the mode itself says so", function()
  local endless = t.write("endless.lua", 'return { kind = "mode", rank_unfinished = true }')
  local heir = t.write("heir.lua", 'return { kind = "mode", extends = "./endless.lua" }')
  for mode, counts in pairs({ [endless] = true, [heir] = false }) do
    local recorder, press = games.recorded({ mode = mode })
    press("hard"):quit()
    t.equal(recorder.outcome.is_best, counts, mode)
  end
end)

t.test("an average leaves out the best and the worst, and survives one lost race", function()
  local race, lost = info_of("sprint"), false
  local function average(info, count, merits)
    local list = {}
    for i, merit in ipairs(merits) do
      list[i] = { merit = merit or nil }
    end
    local figure = ranks.average(list, count, info)
    return figure and figure.value
  end
  t.equal(average(race, 5, { -1, -30, -90, -40, -20, -35 }), 35)
  t.equal(average(race, 5, { -30, lost, -40, -20, -50 }), 40)
  t.equal(average(race, 5, { -30, lost, -40, lost, -50 }), false)
  t.equal(average(race, 5, { -30, -40, -20, -50 }), nil)
  t.equal(average(race, 12, { -1, -2, -3, -4, -5, -6, -7, -8, -9, -10, -11, -99 }), 6.5)
  t.equal(average(info_of("ultra"), 5, { lost, lost, 300, 600, 9000 }), 300)
end)

t.test("averages pass over games that were restarted or marked, and totals over bots", function()
  local mode = games.short_mode()
  local category = games.finish({ mode = mode }, 60).game.category
  games.finish({ mode = mode }, 60, { "rewound" })
  games.finish({ mode = mode }, 60, { "bot" })
  select(2, games.recorded({ mode = mode }))("hard", 60):quit()
  t.equal(#records.last_finished(category), 1)
  local sums = totals.by_category()[1]
  t.equal({ sums.games, sums.pieces, math.floor(sums.seconds) }, { 3, 7, 7 })
end)

t.test("days are counted back from today, and a streak waits for today's game", function()
  local function noon(day)
    return os.time({ year = 2026, month = 6, day = day, hour = 12 })
  end
  for id, day in ipairs({ 6, 8, 9, 9 }) do
    games.finish({ mode = games.short_mode() })
    sql(("UPDATE games SET played_at = %d WHERE id = %d"):format(noon(day), id))
  end
  local days, streak = totals.by_day(4, noon(10))
  t.equal({ days[1].games, days[2].games, days[3].games, days[4].games, streak }, { 0, 1, 2, 0, 2 })
  t.equal({ days[3].speed // 0.1, days[4].speed }, { 29 })
  t.equal(
    { (select(2, totals.by_day(1, noon(9)))), (select(2, totals.by_day(1, noon(11)))) },
    { 2, 0 }
  )
end)

t.test("the first release's records are read as they are, and upgraded whole by a write", function()
  local kept = t.read(t.root .. "/tests/host/records/kept/0.1.0/records.sqlite")
  local path = t.write("home/records.sqlite", kept)
  local before = records.games({ count = 99 })
  t.equal({ #before, #totals.by_category() }, { 4, 4 })
  t.equal(ranks.earned(ranks.thresholds(info_of("sprint"), ""), before[1]), 4)
  assert(t.read(path) == kept, "reading changed the file")
  games.finish({ mode = games.short_mode('rank = "pieces"') })
  local after = records.games({ count = 99 })
  t.equal(table.remove(after).headline, { value = 3, is_time = false })
  t.equal({ after, sql("PRAGMA user_version")[1].user_version }, { before, 2 })
end)

t.test("every shipped mode that ranks its games has ranks", function()
  local without = {}
  for _, listing in ipairs(require("host.catalog").list("mode")) do
    local info = info_of(listing.id)
    if info.rank ~= "none" and not ranks.thresholds(info, "")[1] then
      table.insert(without, listing.id)
    end
  end
  t.equal(without, {})
end)
