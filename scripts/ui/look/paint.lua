--- Text and panels in the theme's style.
local draw = require("luamino.draw")
local line_ends = require("ui.look.line_ends")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")
local valid = require("host.base.text").valid

local paint = {
  --- Pixels to a unit, in this frame.
  scale = 1,
  --- This frame's time, for what moves by itself, such as an animated cell.
  seconds = 0,
  --- Whether this frame has drawn any such thing, so that another frame must follow.
  is_moving = false,
  --- If set, it is called with any text that had to be cut.
  ---@type fun(text: string)?
  on_overflow = nil,
}

---@class luamino.TextStyle
---@field size? number 17 if nil
---@field font? luamino.FontName
---@field color? luamino.Rgba|string a colour, or a name in the theme; "text" if nil
---@field align? "left"|"center"|"right"
---@field width? number text that is wider shrinks a little, and then ends in an ellipsis

local ANCHORS = { left = 0, center = 0.5, right = 1 }
local SIZE, LEAST_SHRINK, LEADING, MAX_BYTES = 17, 0.7, 1.45, 1500
local PLAIN = {}

--- A colour with its opacity multiplied.
---@param color luamino.Rgba
---@param opacity number
---@return luamino.Rgba
function paint.fade(color, opacity)
  return color & ~255 | math.floor((color & 255) * math.max(0, math.min(1, opacity)))
end

paint.mix = require("host.base.colors").mix

--- Rounds a length down to whole pixels.
---@param length number
---@return number
function paint.snap(length)
  return math.floor(length * paint.scale + 1e-6) / paint.scale
end

--- The last of the characters from `first` on that fits in a width. One always does.
---@param font luamino.Font
---@param characters string[]
---@param first integer
---@param size number
---@param width number
---@return integer
local function last_fitting(font, characters, first, size, width)
  local low, high = first, #characters
  while low < high do
    local middle = (low + high + 1) // 2
    if font:width(table.concat(characters, "", first, middle), size) <= width then
      low = middle
    else
      high = middle - 1
    end
  end
  return low
end

---@param font luamino.Font
---@param text string
---@param size number
---@param width number
---@return string text
---@return number size
local function fit(font, text, size, width)
  local natural = font:width(text, size)
  if natural <= width then return text, size end
  if natural * LEAST_SHRINK <= width then return text, size * width / natural end
  if paint.on_overflow then paint.on_overflow(text) end
  local characters = unicode.graphemes(valid(text:sub(1, MAX_BYTES)))
  size = size * 0.85
  local last = math.min(#characters, last_fitting(font, characters, 1, size, width - size))
  return table.concat(characters, "", 1, last) .. "…", size
end

---@param text string
---@param style luamino.TextStyle?
---@return number
function paint.width(text, style)
  style = style or PLAIN
  return theme.font[style.font or "regular"]:width(text, style.size or SIZE)
end

--- Draws one line, with the middle of its capitals at `y`.
---@param text string
---@param x number
---@param y number
---@param style luamino.TextStyle?
---@return number width
function paint.text(text, x, y, style)
  style = style or PLAIN
  local font, size, color = theme.font[style.font or "regular"], style.size or SIZE, style.color
  if style.width then
    text, size = fit(font, text, size, style.width)
  end
  color = theme.color[color or "text"] or color --[[@as luamino.Rgba]]
  return draw.text(font, text, x, y, size, color, ANCHORS[style.align])
end

--- The characters of recent paragraphs and where their lines may end, as each frame wraps them.
---@type table<string, [string[], table<integer, boolean?>]>
local splits = setmetatable({}, { __mode = "v" })

--- Adds the lines of a paragraph that is too wide. A word wider than a line is cut anywhere.
---@param lines string[]
---@param paragraph string
---@param font luamino.Font
---@param size number
---@param width number
local function add_wrapped(lines, paragraph, font, size, width)
  local split = splits[paragraph]
  if not split then
    local characters = unicode.graphemes(paragraph)
    split = { characters, line_ends(characters) }
    splits[paragraph] = split
  end
  local characters, may_end, first = split[1], split[2], 1
  while characters[first] do
    local fitting = last_fitting(font, characters, first, size, width)
    while characters[fitting + 1] == " " do
      fitting = fitting + 1
    end
    local last = fitting
    while last >= first and not may_end[last] do
      last = last - 1
    end
    if last < first then last = fitting end
    lines[#lines + 1] = table.concat(characters, "", first, last):match("^.*[^ ]")
    first = last + 1
  end
end

--- Breaks text into lines that fit `style.width`.
---@param text string
---@param style luamino.TextStyle
---@return string[]
function paint.wrap(text, style)
  local font, size, lines = theme.font[style.font or "regular"], style.size or SIZE, {}
  for paragraph in valid(text:sub(1, MAX_BYTES)):gmatch("[^\n]+") do
    if font:width(paragraph, size) <= style.width then
      lines[#lines + 1] = paragraph
    else
      add_wrapped(lines, paragraph, font, size, style.width)
    end
  end
  return lines
end

--- The distance between lines.
---@param style luamino.TextStyle
---@return number
function paint.leading(style)
  return (style.size or SIZE) * LEADING
end

--- Draws wrapped text, with its top at `y`.
---@param text string
---@param x number
---@param y number
---@param style luamino.TextStyle with a `width`
---@param max_lines integer?
---@return number height
function paint.paragraph(text, x, y, style, max_lines)
  local lines, leading = paint.wrap(text, style), paint.leading(style)
  local count = math.min(#lines, math.max(1, max_lines or #lines))
  if count < #lines then lines[count] = table.concat(lines, " ", count) end
  for i = 1, count do
    paint.text(lines[i], x, y + (i - 0.5) * leading, style)
  end
  return count * leading
end

--- A card to put things on.
---@param x number
---@param y number
---@param w number
---@param h number
function paint.panel(x, y, w, h)
  draw.rect(x, y, w, h, theme.color.surface, theme.radius * 1.4)
  if theme.definition.outlines then
    draw.outline(x, y, w, h, theme.color.line, theme.radius * 1.4, 2)
  end
end

--- An arrowhead.
---@param x number its centre
---@param y number
---@param direction integer -1 points left, 1 right
---@param color luamino.Rgba
function paint.chevron(x, y, direction, color)
  draw.line(x - 2.5 * direction, y - 5, x + 2.5 * direction, y, color, 2)
  draw.line(x - 2.5 * direction, y + 5, x + 2.5 * direction, y, color, 2)
end

--- Whether a point, such as a pointer event, lies in a rectangle.
---@param point { x: number, y: number }|luamino.InputEvent
---@param box luamino.Box?
---@return boolean
function paint.inside(point, box)
  if not (box and point.x) then return false end
  return point.x >= box.x
    and point.x < box.x + box.w
    and point.y >= box.y
    and point.y < box.y + box.h
end

return paint
