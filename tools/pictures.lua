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
local FRAMES, FRAMES_A_SECOND = 180, 25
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
  convert(name .. " -dither None -colors 255", name)
end

local function render()
  local ui = require("support.ui").open()
  still("menu.png")
  local play = ui.app:push("play", { mode = "marathon", seed = 7 }, { bots = { PLAYER } })
  repeat
    local lines = play.view.lines
    ui:frame(FRAME)
    assert(play.state == "running")
  until play.view.lines > math.max(lines, 12)
    and play.view.back_to_back_count > 0
    and play.view.combo > 0
  ui:wait(1.2)
  still("game.png")
  ui:resize(640, 560)
  for frame = 1, FRAMES do
    ui:frame(FRAME)
    capture(("frame-%03d.png"):format(frame))
  end
  local palette =
    "\\( frame-*0.png -append -dither None -colors 127 -write palette.png \\) -delete 0 "
  local frames = ("-delay %d frame-*.png -crop 520x530+60+0 +repage"):format(100 // FRAMES_A_SECOND)
  convert(palette .. frames .. " -dither None -remap palette.png -layers Optimize", "play.gif")
end

return function()
  t.set_up()
  t.write("home/settings.txt", "language = en\neffects_volume = 0\nmusic_volume = 0")
  assert(window.run("Luamino", 1280, 720, render))
  t.clean_up()
end
