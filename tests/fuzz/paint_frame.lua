--- Paints a canvas's list into a frame that is never shown.
local Painter = require("ui.canvas")
local draw = require("luamino.draw")
local images = require("host.mods.images")
local mods = require("host.mods")
local theme = require("ui.look.theme")

local paint_frame = { IMAGE = "luamino/themes/pixel.png" }

local CONTEXT = { styles = { { color = "red", joins = "piece" }, { color = "cyan", mark = "x" } } }

function CONTEXT.drawing()
  local rect = { type = "rect", x = 0, y = 0, width = 1, height = 1, color = "red" }
  return { rect, { type = "layer", layer = "under" }, rect }, { id = "fuzz" }
end

local image_of

function paint_frame.painter()
  if not theme.definition then theme.use("default") end
  image_of = image_of or images(mods.asset)
  return Painter.new({ name = "fuzz", image_of = image_of })
end

function paint_frame.paint(painter, list)
  draw.begin(640, 480, 1, 255)
  painter:paint(list, CONTEXT)
end

return paint_frame
