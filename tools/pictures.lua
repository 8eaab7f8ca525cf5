--- Renders the pictures in docs/images. It needs a display and ImageMagick:
---
---     xvfb-run -s '-screen 0 1280x720x24' build/tests/run-lua tools/pictures.lua
local draw = require("luamino.draw")
local files = require("luamino.files")
local system = require("luamino.system")
local window = require("luamino.window")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local t = require("support.test")

local IMAGES = system.data_folder .. "/docs/images/"
local PLAYER = { id = "beam", options = { style = "attack", speed = 2.5 } }
local RIVAL = { id = "beam", options = { style = "attack", speed = 1.5 } }
local FRAMES, FRAMES_A_SECOND = 80, 20
local FRAME = 1000000000 // FRAMES_A_SECOND

---@param arguments string
---@param name string
local function convert(arguments, name)
  local result = t.shell(("convert %s -strip %s"):format(arguments, t.quote(IMAGES .. name)))
  assert(result.status == 0, result.err)
end

---@param name string
local function capture(name)
  assert(files.replace(t.folder .. "/" .. name, assert(draw.capture())))
end

---@param name string
local function still(name)
  capture(name)
  convert(name, name)
end

--- Plays on until the first board has just made a long back-to-back chain longer.
---@param ui table
---@param play luamino.Play
local function await_attack(ui, play)
  repeat
    local lines, count = play.view.lines, play.view.back_to_back_count
    ui:frame(FRAME)
    assert(play.state == "running")
  until play.view.lines > math.max(lines + 1, 12)
    and play.view.back_to_back_count > math.max(count, 1)
end

local function render()
  local ui = require("support.ui").open()
  still("menu.png")
  local setup = { mode = "marathon", match = "versus", seed = 7 }
  await_attack(ui, ui.app:push("play", setup, { bots = { PLAYER, RIVAL } }))
  ui:wait(0.24)
  still("versus.png")
  ui.app:pop()
  await_attack(ui, ui.app:push("play", { mode = "marathon", seed = 7 }, { bots = { PLAYER } }))
  ui:wait(0.12)
  still("game.png")
  ui.app:pop()
  ui:resize(720, 480)
  await_attack(ui, ui.app:push("play", { mode = "marathon", seed = 7 }, { bots = { PLAYER } }))
  for frame = 1, FRAMES do
    ui:frame(FRAME)
    capture(("frame-%03d.png"):format(frame))
  end
  local palette =
    "\\( frame-*0.png -append -dither None -colors 191 -write palette.png \\) -delete 0 "
  local frames = ("-delay %d frame-*.png"):format(100 // FRAMES_A_SECOND)
  convert(
    palette .. frames .. " -dither None -remap palette.png -fuzz 2% -layers Optimize",
    "play.gif"
  )
end

return function()
  t.set_up()
  t.write("home/settings.txt", "language = en\neffects_volume = 0\nmusic_volume = 0")
  assert(window.run("Luamino", 1280, 720, render))
  t.clean_up()
end
