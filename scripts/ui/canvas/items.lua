--- Paints each type of item that engine/canvas makes. An item may be malformed: then these raise,
--- or draw something harmless, but they never take long.
local blocks = require("ui.canvas.blocks")
local colors = require("host.base.colors")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local mods = require("host.mods")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")
local valid = require("host.base.text").valid

--- What a list is painted with.
---@class luamino.Sheet
---@field way 1|-1 -1 if y runs up
---@field depth integer its pushes that are not yet popped
---@field styles luamino.Style[]
---@field image_of fun(handle: string): luamino.Image
---@field translate? fun(text: string): string

---@type table<string, fun(item: table, sheet: luamino.Sheet)>
local items = {}

local MAX_TEXT, MAX_LINES, MAX_PIECE_CELLS, WHITE = 500, 64, 1024, 0xffffffff
--- Half the height of a capital, as a part of the text's size.
local HALF_CAPITAL = 0.36

---@param name string
---@return luamino.Rgba
local function named(name)
  return theme.color[name] or theme.rgba(name)
end

---@param color luamino.Paint
---@return luamino.Rgba
local function rgba(color)
  if type(color) == "string" then return theme.color[color] or theme.rgba(color) end
  return colors.resolve(color, named)
end

---@param color luamino.Paint?
---@return luamino.Rgba?
local function optional_rgba(color)
  return color and rgba(color) or nil
end

---@param item table
---@param sheet luamino.Sheet
---@param height number?
---@return number y of the item's top, with y running down
local function top(item, sheet, height)
  return sheet.way == 1 and item.y or -item.y - (height or item.height)
end

-- Shapes

function items.rect(item, sheet)
  local x, y, w, h, color = item.x, top(item, sheet), item.width, item.height, rgba(item.color)
  if item.is_round or item.outline or item.glow or item.right then
    local to, across = optional_rgba(item.right or item.bottom), item.right ~= nil
    draw.shape(x, y, w, h, color, item.radius, item.outline, item.glow, to, across, item.is_round)
  else
    draw.rect(x, y, w, h, color, item.radius, optional_rgba(item.bottom))
  end
end

function items.line(item, sheet)
  local way = sheet.way
  draw.line(item.x, item.y * way, item.x2, item.y2 * way, rgba(item.color), item.thickness)
end

function items.polygon(item, sheet)
  draw.polygon(item.points, rgba(item.color), sheet.way)
end

function items.image(item, sheet)
  local image, part = sheet.image_of(item.asset), item.part
  if part then
    local width, height = image:size()
    if part[3] < 1 or part[4] < 1 or part[1] + part[3] > width or part[2] + part[4] > height then
      local message = "%s: it is %d by %d pixels, and has no part { %d, %d, %d, %d }"
      fault.script(message, mods.show(item.asset), width, height, table.unpack(part, 1, 4))
    end
  end
  draw.image(image, item.x, top(item, sheet), item.width, item.height, rgba(item.color), part)
end

-- Text

---@param text string
---@param item table
---@param sheet luamino.Sheet
---@return string
local function worded(text, item, sheet)
  text = text:sub(1, MAX_TEXT)
  if sheet.translate then text = sheet.translate(text) end
  if item.values then
    text = text:gsub("{([%w_]+)}", function(name)
      return item.values[name] and item.values[name]:sub(1, MAX_TEXT)
    end)
  end
  return item.upper and unicode.upper(valid(text:sub(1, 4 * MAX_TEXT))) or text
end

--- Draws a text's suffix, and gives the x at which the text itself is then aligned.
---@param item table
---@param text string
---@param y number
---@param style luamino.TextStyle the text's; its width is lessened
---@param sheet luamino.Sheet
---@return number
local function draw_suffix(item, text, y, style, sheet)
  local suffix, limit = item.suffix, style.width or math.huge
  local words = worded(suffix.text, item, sheet)
  local own =
    { size = suffix.size or style.size, color = optional_rgba(suffix.color) or style.color }
  own.width, own.align = limit / 2, "right"
  local taken, right = math.min(paint.width(words, own), own.width), item.x
  style.width = style.width and style.width - taken
  local whole = style.align ~= "right" and taken + math.min(paint.width(text, style), limit - taken)
  if whole then right = right + (style.align == "center" and whole / 2 or whole) end
  style.align = "right"
  return right - paint.text(words, right, y + (style.size - own.size) * HALF_CAPITAL, own)
end

function items.text(item, sheet)
  local text, x, y = worded(item.text, item, sheet), item.x, item.y
  if sheet.way == -1 then y = -y - item.height / 2 end
  local style = {
    font = item.font or "bold",
    size = item.height,
    color = optional_rgba(item.color),
    align = item.align,
    width = item.width,
  }
  if item.lines then
    local lines = math.floor(math.min(item.lines, MAX_LINES))
    draw.charge(#text * 4096)
    paint.paragraph(text, x, y - paint.leading(style) / 2, style, lines)
    return
  end
  if item.suffix then x = draw_suffix(item, text, y, style, sheet) end
  paint.text(text, x, y, style)
end

-- Cells

function items.block(item, sheet)
  blocks.bare(item.x, top(item, sheet), item.width, rgba(item.color))
end

--- Makes the painter of an item that has a `luamino.CellOptions`.
---@param paint_item fun(item: table, sheet: luamino.Sheet, look: luamino.BlockLook)
---@return fun(item: table, sheet: luamino.Sheet)
local function with_look(paint_item)
  return function(item, sheet)
    local cells = item.cells or item.piece and item.piece.cells
    assert(not cells or #cells <= MAX_PIECE_CELLS, "a piece has too many cells")
    local before = draw.opacity(1)
    draw.opacity(before * (item.opacity or 1))
    paint_item(item, sheet, {
      color = optional_rgba(item.color),
      dim = item.dim,
      light = item.light,
      ghost = item.ghost,
      above = item.above,
      hides_piece = item.hides_piece,
    })
    draw.opacity(before)
  end
end

items.cell = with_look(function(item, sheet, look)
  local styles = item.style and { item.style } or sheet.styles
  blocks.cell(styles, item.cell or 1, item.x, top(item, sheet), item.width, look)
end)

items.piece = with_look(function(item, sheet, look)
  local box = { x = item.x, y = top(item, sheet), w = item.width, h = item.height }
  blocks.piece(item, sheet.styles, box, item.size, look)
end)

items.board = with_look(function(item, sheet, look)
  local y = top(item, sheet, item.height * item.size)
  if item.grid then blocks.grid(item, item.x, y, item.size, rgba(item.grid)) end
  blocks.board(item, sheet.styles, item.x, y, item.size, look)
end)

function items.particles(item, sheet)
  local burst = item.burst
  local color, image =
    optional_rgba(burst.color) or WHITE, item.asset and sheet.image_of(item.asset)
  local last = optional_rgba(burst.end_color) or color & ~255
  draw.particles(burst, item.x, item.y * sheet.way, item.age, item.seed, color, last, image)
end

-- State

function items.push(_, sheet)
  draw.push()
  sheet.depth = sheet.depth + 1
end

function items.pop(_, sheet)
  assert(sheet.depth > 0, "a pop has no push")
  draw.pop()
  sheet.depth = sheet.depth - 1
end

function items.move(item, sheet)
  draw.move(item.x, item.y * sheet.way)
end

function items.scale(item)
  draw.scale(item.amount)
end

function items.rotate(item)
  draw.rotate(item.amount)
end

function items.clip(item, sheet)
  draw.clip(item.x, top(item, sheet), item.width, item.height, true)
end

function items.opacity(item)
  draw.opacity(draw.opacity(1) * math.min(1, item.amount))
end

function items.blend(item)
  draw.blend(item.mode)
end

return { paint = items, rgba = rgba, top = top }
