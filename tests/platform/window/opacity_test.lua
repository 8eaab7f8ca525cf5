local Window = require("support.window")
local t = require("support.test")

t.test("a cell is drawn with its style's opacity", function()
  local mode = t.write(
    "faint.lua",
    [[return { kind = "mode", gravity = 0, on_start = function(game)
      for x, opacity in ipairs({ 0, 0.5, 1 }) do
        game.board:set(x, 0, luamino.cell({ color = "#ffffff", opacity = opacity }))
      end
    end }]]
  )
  local window = Window.open({ "play", mode })
  window:await("play.time > 0")
  local well = window:ask("play.playfield.layout.well")
  for _, case in ipairs({ { 3, 200, 255 }, { 2, 90, 170 }, { 1, 0, 40 } }) do
    Window.await_cell("column " .. case[1], well, case[1], 0, function(red)
      return red >= case[2] and red <= case[3]
    end)
  end
end)
