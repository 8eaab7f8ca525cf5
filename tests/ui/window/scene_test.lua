local Window = require("support.window")
local mods = require("support.mods")
local t = require("support.test")

--- A dark cell in the first column of each of 22 rows, and a mode's action that runs some code.
local function open(code, scene, ...)
  local mode = mods.write(
    "tower.lua",
    "mode",
    ([[gravity = 0, scene = "look",
    on_start = function(game)
      for y = 0, 21 do game.board:set(0, y, luamino.cell({ color = "#0000ff" })) end
    end,
    on_press = function(game, action) if action == "flip" then %s end end]]):format(code)
  )
  mods.write("look.lua", "scene", 'extends = "plain", ' .. scene)
  local window = Window.open({ "play", mode, ... })
  window:await("play.time > 0")
  return window, window:ask("play.playfield.layout.well")
end

t.test("the flash of a clear is behind the stack", function()
  local window, well = open(
    "game:award({ lines = 1, rows = { 3 } })",
    'components = { clear_flash = { seconds = 3600, color = "#ff0000" } }'
  )
  window:keys("a")
  Window.await_cell("the flash", well, 5, 3, function(red)
    return red > 100
  end)
  Window.await_cell("the stack in front of it", well, 0, 3, function(red, _, blue)
    return red < 60 and blue > 200
  end)
end)

t.test("the rows above the well dim with the rest", function()
  local match = mods.write("long.lua", "match", "pause = 100000")
  local window, well = open('game:finish("lost")', "", "--match", match)
  Window.await_cell("bright", well, 0, 20, function(_, _, blue)
    return blue > 200
  end)
  window:keys("a")
  for _, row in ipairs({ 3, 20 }) do
    Window.await_cell("dim in row " .. row, well, 0, row, function(_, _, blue)
      return blue > 60 and blue < 120
    end)
  end
end)

t.test("the hints for rewinding have the theme's background, whatever the scene's", function()
  local window = open("", 'components = { backdrop = { color = "#ffffff" } }')
  window:keys("space"):await("play.view.pieces == 1")
  window:keys("ctrl+z"):await("play.dialog ~= nil")
  Window.await_pixel("the scene", 2, 600, { 255, 255, 255 })
  Window.await_pixel("the strip", 2, 700, function(red)
    return red < 60
  end)
end)
