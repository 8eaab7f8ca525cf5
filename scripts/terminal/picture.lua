--- Coloured cells in the board's units, and how they become characters. At full size a cell is
--- two columns by one row; at half size it is one column by half a row.
local pens = require("terminal.pens")

--- Where the board's bottom left cell is on the screen, and how large cells are.
---@class luamino.TerminalPlace
---@field column integer
---@field row integer
---@field half boolean

--- `mark` is what it shows at full size, so that it can be told apart with no colour.
---@class luamino.TerminalCell
---@field x integer
---@field y integer
---@field kind "empty"|"ghost"|"block"|"paint"
---@field rgb integer
---@field mark string

---@class luamino.TerminalPicture
---@field private cells table<integer, luamino.TerminalCell>
---@field private covered integer
local Picture = {}
Picture.__index = Picture

local BLACK, WELL = 0x000000, 0x202020
local MARKS = { empty = " .", ghost = "::", block = "[]", paint = "##" }

--- A mode may draw this many cells from the board's corner.
local REACH = 140

--- Rectangles after those that cover this many cells are left out, so that a frame stays quick.
local MOST_COVERED = 20000

---@param x integer
---@param y integer
---@return integer
local function key(x, y)
  return y * 1024 + x
end

---@return luamino.TerminalPicture
function Picture.new()
  return setmetatable({ cells = {}, covered = 0 }, Picture)
end

---@param x integer
---@param y integer
---@param kind "empty"|"ghost"|"block"|"paint"
---@param rgb integer?
---@param mark string?
function Picture:set(x, y, kind, rgb, mark)
  self.cells[key(x, y)] =
    { x = x, y = y, kind = kind, rgb = rgb or WELL, mark = mark or MARKS[kind] }
end

--- The cells that a span covers by half or more. A thin one covers the cell that its middle is in.
---@param from number
---@param length number
---@return integer first
---@return integer last
local function covered(from, length)
  local function cell(at)
    return math.floor(math.max(-REACH, math.min(REACH, at)))
  end
  local first, last = cell(from + 0.5), cell(from + length - 0.5)
  if first <= last then return first, last end
  return cell(from + length / 2), cell(from + length / 2)
end

--- Lays a mode's rectangle over what is there. A thin one counts as that much more transparent.
---@param item luamino.DrawItem
---@param rgb integer
---@param opacity number
function Picture:cover(item, rgb, opacity)
  opacity = opacity * math.min(1, 2 * item.width) * math.min(1, 2 * item.height)
  if opacity < 0.05 or item.width <= 0 or self.covered > MOST_COVERED then return end
  local left, right = covered(item.x, item.width)
  local bottom, top = covered(item.y, item.height)
  self.covered = self.covered + (right - left + 1) * (top - bottom + 1)
  for y = bottom, top do
    for x = left, right do
      local under = self.cells[key(x, y)] or { kind = "empty", rgb = WELL, mark = "  " }
      local kind = under.kind == "block" and opacity < 0.9 and "block" or "paint"
      self:set(x, y, kind, pens.mix(under.rgb, rgb, opacity), opacity < 0.9 and under.mark or nil)
    end
  end
end

---@param screen luamino.TerminalScreen
---@param cell luamino.TerminalCell
---@return string
local function pen_of(screen, cell)
  if cell.kind == "empty" then return pens.faint end
  if cell.kind == "ghost" then return pens.color(screen.abilities, cell.rgb) end
  return pens.color(screen.abilities, pens.mix(cell.rgb, BLACK, 0.3), cell.rgb)
end

--- The colour of a cell at half size, or nil if it shows nothing.
---@param screen luamino.TerminalScreen
---@param cell luamino.TerminalCell?
---@return integer?
local function half_color(screen, cell)
  if not cell or cell.kind == "empty" then return nil end
  local colors = screen.abilities.colors
  if colors == "none" or colors == "basic" then
    return (cell.kind == "block" or cell.mark == MARKS.paint) and cell.rgb or nil
  end
  return cell.kind == "ghost" and pens.mix(cell.rgb, WELL, 0.6) or cell.rgb
end

---@param screen luamino.TerminalScreen
---@param upper integer?
---@param lower integer?
---@return string glyph
---@return string pen
local function half_glyph(screen, upper, lower)
  local abilities = screen.abilities
  if not upper then return "▄", pens.color(abilities, lower) end
  if lower and abilities.colors == "none" then return "█", pens.plain end
  return "▀", pens.color(abilities, upper, lower)
end

---@param screen luamino.TerminalScreen
---@param place luamino.TerminalPlace
function Picture:show(screen, place)
  for _, cell in pairs(self.cells) do
    if place.half then
      local y = cell.y - cell.y % 2
      local upper = half_color(screen, self.cells[key(cell.x, y + 1)])
      local lower = half_color(screen, self.cells[key(cell.x, y)])
      if upper or lower then
        screen:put(place.column + cell.x, place.row - y // 2, half_glyph(screen, upper, lower))
      end
    else
      local column, row, pen = place.column + 2 * cell.x, place.row - cell.y, pen_of(screen, cell)
      screen:put(column, row, cell.mark:sub(1, 1), pen)
      screen:put(column + 1, row, cell.mark:sub(2, 2), pen)
    end
  end
end

return Picture
