local Driver = require("support.ui")
local t = require("support.test")

local function pack()
  return t.write(
    "pack.lua",
    [[local function puzzle(title)
      return { title = title, board = { "####..####" }, queue = { "O" }, clears = { { lines = 1 } } }
    end
    return { kind = "mode", extends = "puzzle", options = { puzzle = { max = 3 } },
      vars = { puzzles = { puzzle("First"), puzzle("Second"), puzzle("Third") } } }]]
  )
end

local function solve(ui)
  return ui:wait(2):keys("space"):wait(2)
end

t.test("Play again repeats a solved puzzle, and Next goes on to one that is unsolved", function()
  local ui = Driver.play({ mode = pack() })
  t.contains(solve(ui):click("Play again"):text(), "First")
  t.contains(solve(ui):keys("enter"):text(), "Second")
  t.contains(ui:keys("r"):text(), "Second")
  t.contains(solve(ui):keys("r"):text(), "Second")
  ui = Driver.play({ mode = pack(), options = { puzzle = 1 } })
  t.contains(solve(ui):keys("enter"):text(), "Third")
  t.contains(solve(ui):keys("enter"):text(), "First")
end)

t.test("a failed puzzle is tried again", function()
  local ui, play = Driver.play({ mode = pack() })
  ui:keys("left left space"):wait(2)
  t.equal(play.view.status, "lost")
  t.contains(ui:keys("enter"):text(), "First")
end)

t.test("a sequel with a bad option is a warning, and the game can still be played again", function()
  local mode = t.write(
    "bad.lua",
    [[return { kind = "mode", goal = { pieces = 1 }, on_finish = function(game)
      game:emit("sequel", { again = 3, next = { stage = 2 } })
    end }]]
  )
  local ui, play = Driver.play({ mode = mode })
  t.contains(solve(ui):keys("enter"):text(), "no option 'stage'")
  ui:keys("r")
  t.equal(play.state, "running")
end)
