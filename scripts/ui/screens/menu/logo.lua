--- The name, beside an L with a moon. An exported game has its own title and picture.
local blocks = require("ui.canvas.blocks")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local standalone = require("host.base.standalone")
local text = require("host.base.text")
local theme = require("ui.look.theme")

local CELLS = { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 1, 2 } }

local MAX_PICTURE = 1024 * 1024

---@type (luamino.Image|false)? false if there is none
local picture

---@param game luamino.StandaloneGame
---@param box luamino.Box
local function draw_title(game, box)
  if picture == nil then
    local bytes = game.has_picture
      and text.read_bytes(standalone.folder .. "/picture.png", MAX_PICTURE)
    picture = bytes and draw.load_image(bytes) or false
  end
  if picture then draw.image(picture, box.x, box.y, box.h, box.h, 0xffffffff) end
  local indent = picture and box.h * 1.25 or 0
  local style = { font = "heading", size = box.h * 0.7, width = box.w - indent }
  local lines = paint.wrap(game.title, style)
  if lines[2] then
    style.size = box.h * 0.48
    lines = paint.wrap(game.title, style)
    lines = { lines[1], lines[2] and table.concat(lines, " ", 2) }
  end
  for index, line in ipairs(lines) do
    local down = (index - (#lines + 1) / 2) * style.size * 1.15
    paint.text(line, box.x + indent, box.y + box.h / 2 + down, style)
  end
end

---@param x number
---@param y number its middle
---@param height number
return function(x, y, height)
  if standalone.game then
    return draw_title(standalone.game, { x = x, y = y - height / 2, w = height * 5.4, h = height })
  end
  local cell = paint.snap(height / 3)
  local left, top = paint.snap(x), paint.snap(y - cell * 1.5)
  for _, at in ipairs(CELLS) do
    blocks.bare(left + at[1] * cell, top + at[2] * cell, cell, theme.color.accent)
  end
  draw.rect(left + cell * 1.4, top, cell, cell, theme.color.text, cell)
  paint.text("Luamino", x + height * 1.08, y, { font = "heading", size = height * 0.86 })
end
