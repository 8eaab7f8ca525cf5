local Driver = require("support.ui")
local games = require("support.games")
local strings = require("ui.text.strings")
local t = require("support.test")

local ROW = '"####..####"'
local DASH = ([[return { kind = "mode", title = "Dash", extends = "sprint", goal = { lines = 4 },
  ranks = { 20, 10, 5, 1, 0.5 }, start = { queue = { "O", "O" }, board = { %s, %s, %s, %s } } }]]):format(
  ROW,
  ROW,
  ROW,
  ROW
)

local function dash(...)
  t.write("home/mods/dash.lua", DASH)
  for _, seconds in ipairs({ ... }) do
    select(2, games.recorded({ mode = "dash" }))("hard hard", seconds * 30)
  end
end

t.test("the results cheer a new rank once, and show the next, averages and splits", function()
  dash(12, 14, 16, 30)
  local ui = Driver.play({ mode = "dash" })
  ui:wait(1):keys("space"):wait(1):keys("space"):wait(3)
  t.contains(ui:text(), "New rank: Gold!", "Next: Platinum at 0:01.00", "Average of 5", "0:14.00")
  t.contains(ui:text(), "2 lines", "−4.9", "4 lines", "−9.9", "100.0%")
  ui:keys("r"):wait(5):keys("space"):wait(1):keys("space"):wait(3)
  t.contains(ui:text(), "Next: Platinum")
  assert(not ui:text():find("New rank"))
  t.contains(ui:resize(640, 480):frame():text(), "Average of 5", "4 lines")
end)

t.test("a mode's card has its best, its rank and the next one", function()
  dash(8)
  local ui, notes = Driver.open(), {}
  ui.app.features:call(
    "mode_notes",
    notes,
    require("host.game.session").new({ mode = "dash", seed = 1 })
  )
  t.equal(notes, { "Best 0:08.00 · Silver", "Next: Gold at 0:05.00" })
end)

t.test("the profile shows ranks, time played and trends, and starts a game", function()
  t.contains(Driver.open("profile"):text(), "0 min 0 s", "Sprint")
  dash(38, 30, 34, 26, 8)
  local ui = Driver.open("profile")
  t.contains(ui:text(), "2 min 16 s", "0 Bronze 1 Silver", "Days in a row", "Dash", "0:08.00")
  t.equal(select(2, ui:text():gsub("Dash", "")), 1)
  t.contains(ui:keys("down"):text(), "Platinum", "Average of 5", "0:30.00", "0.05 → 0.25")
  t.equal(ui:keys("enter").app:top().session.info.title, "Dash")
  t.write("home/mods/dash.lua", DASH:gsub("lines = 4", "lines = 2") .. "")
  ui = Driver.open("profile"):keys("down")
  assert(not ui:text():find("Platinum"), "games under other rules earn no rank")
end)

t.test("Master's results are headed by its grade", function()
  local ui, play = Driver.play({ mode = "master" })
  play.game:advance(60 * 60 * 20 * 1024)
  t.equal(ui:wait(3) and play.dialog.results.headline, { "Grade", "9" })
  assert(not ui:text():find("personal best"))
end)

t.test("one of a thing is named in the singular", function()
  local function lines(count)
    return strings.get("history.lines", { count = count })
  end
  t.equal(
    { lines(0), lines(1), lines("1"), lines(21) },
    { "0 lines", "1 line", "1 line", "21 lines" }
  )
end)

t.test("the profile tells a shipped mode from an installed one that has its id", function()
  t.write("home/mods/blitz.lua", 'return { kind = "mode", title = "Mine" }')
  local entries, titles = require("ui.screens.profile.entries"), {}
  for _, entry in ipairs(entries.list({})) do
    if entry.mode:find("blitz") then
      entries.examine(entry)
      titles[entry.mode] = entry.info.title
    end
  end
  t.equal(titles, { blitz = "Blitz", ["blitz/blitz"] = "Mine" })
end)
