local Driver = require("support.ui")
local Session = require("host.game.session")
local calendar = require("support.calendar")
local daily = require("host.records.daily")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local DAY = 24 * 60 * 60

--- Noon in UTC on Tuesday, 8 April 2031.
local TUESDAY = 1933416000

--- Stores a won game of the challenge of `time`, as if it had been begun at `played_at`.
local function store(time, score, changes, played_at)
  local setup = daily.challenge(time).game
  for name, value in pairs(changes or {}) do
    setup[name] = value
  end
  local session <close> = Session.new(setup)
  local replay = replays.of(session)
  replay.played_at, replay.marks = played_at or time, setup.marks or { "known_seed" }
  replay.result = { status = "won", seconds = 60, score = score, lines = 1, level = 1, pieces = 1 }
  records.add(("%d %d"):format(time, score), replay)
end

t.test("each day of a week has its game, which changes at midnight in UTC", function()
  local week = {}
  for day = 0, 6 do
    local game = daily.challenge(TUESDAY + day * DAY).game
    local session <close> = Session.new(game)
    t.equal(session.info.progress, {}, "saved progress could make it another game")
    week[day + 1] = ("%d %s %s"):format(game.seed, session.info.id, game.options.lines or "-")
  end
  t.equal(week, {
    "20310408 ultra -",
    "20310409 dig -",
    "20310410 four_wide 40",
    "20310411 sprint 100",
    "20310412 pentomino -",
    "20310413 marathon 50",
    "20310414 sprint -",
  })
  t.equal(daily.challenge(TUESDAY + DAY // 2 - 1).date, "2031-04-08")
  t.equal(daily.challenge(TUESDAY + DAY // 2).date, "2031-04-09")
end)

t.test("neither a mod of the same name nor the player's options change the game", function()
  calendar(TUESDAY - DAY)
  t.write("home/mods/sprint.lua", 'return { kind = "mode", title = "Other" }')
  local ui = Driver.open()
  ui.app.features.named.choices:of_mode("sprint").options = { lines = 20 }
  local play = ui:click("Daily challenge").app:top()
  ui:keys("r")
  local setup = play.session.setup
  t.equal({ play.session.info.title, setup.seed, setup.options }, { "Sprint", 20310407, {} })
end)

t.test("the streak counts days in a row, and today does not break it until it is over", function()
  for _, ago in ipairs({ 0, 1, 2, 3, 4, 5, 6, 8 }) do
    store(TUESDAY - ago * DAY, 100)
  end
  for ahead, streak in pairs({ [0] = 7, [1] = 7, [2] = 0 }) do
    t.equal(select(2, daily.standing(TUESDAY + ahead * DAY)), streak)
  end
end)

t.test("only the day's own game, begun on that day and not rewound, counts", function()
  store(TUESDAY, 1, { mode = "marathon" })
  store(TUESDAY, 2, { with = { "big" } })
  store(TUESDAY, 3, { seed = 5 })
  store(TUESDAY, 4, { marks = { "known_seed", "rewound" } })
  store(TUESDAY, 5, nil, TUESDAY - 7 * DAY)
  store(TUESDAY, 0)
  t.equal({ daily.standing(TUESDAY) }, { nil, 0 })
end)

t.test("the menu shows today's best and the streak, and moves on at midnight", function()
  store(TUESDAY - DAY, 1)
  store(TUESDAY, 700)
  store(TUESDAY, 900)
  store(TUESDAY, 800)
  calendar(TUESDAY)
  local ui = Driver.open():keys("left down")
  t.contains(ui:text(), "Ultra · 900", "2-day streak", "Today's best: 900")
  calendar(TUESDAY + DAY // 2)
  t.contains(ui:wait(0.1):text(), "2031-04-09", "2-day streak")
end)

t.test("a challenge that is played out starts a streak", function()
  calendar(TUESDAY)
  local ui = Driver.open():keys("left down enter"):wait(1.6):keys(("space "):rep(30))
  t.contains(ui:wait(2):click("Back to menu"):text(), "1-day streak", "Today's best")
end)

t.test("the game and its results say that it is the challenge, and how the day stands", function()
  store(TUESDAY - DAY, 1)
  store(TUESDAY, 90000)
  calendar(TUESDAY)
  local ui = Driver.open():keys("left down enter"):wait(1.6)
  t.contains(ui:text(), "Ultra", "Daily challenge")
  ui:keys(("space "):rep(30)):wait(2)
  t.contains(ui:text(), "Daily challenge · 2031-04-08", "Today's best: 90,000 · 2-day streak")
  t.equal(ui.overflows, {})
  assert(not Driver.play({ mode = "ultra" }):find("Daily"))
end)

t.test("a challenge is no personal best, and its result outlasts an undo", function()
  calendar(TUESDAY)
  local ui = Driver.open():keys("left down enter"):wait(1.6):keys(("space "):rep(30)):wait(2)
  local best = daily.standing(TUESDAY)
  t.equal({ best.marks, best.best }, { "known_seed", false })
  ui:keys("ctrl+z enter"):keys(("space "):rep(5)):wait(2)
  t.equal({ #records.games({ count = 9 }), daily.standing(TUESDAY) }, { 2, best, 1 })
end)
