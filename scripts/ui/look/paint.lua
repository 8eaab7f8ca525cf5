--- Text and panels in the theme's style.
local draw = require("luamino.draw")
local theme = require("ui.look.theme")
local valid = require("host.base.text").valid

local paint = {
  --- Pixels to a unit, in this frame.
  scale = 1,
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

paint.mix = require("host.base.mix_colors")

--- Rounds a length down to whole pixels.
---@param length number
---@return number
function paint.snap(length)
  return math.floor(length * paint.scale + 1e-6) / paint.scale
end

--- How many bytes of UTF-8 fit in a width; at least one character.
---@param font luamino.Font
---@param text string
---@param size number
---@param width number
---@return integer
local function fitting_bytes(font, text, size, width)
  local low, high = 1, utf8.len(text) or 1
  while low < high do
    local middle = (low + high + 1) // 2
    if font:width(text:sub(1, utf8.offset(text, middle + 1) - 1), size) <= width then
      low = middle
    else
      high = middle - 1
    end
  end
  return (utf8.offset(text, low + 1) or #text + 1) - 1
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
  text, size = valid(text:sub(1, MAX_BYTES)), size * 0.85
  return text:sub(1, fitting_bytes(font, text, size, width - size)) .. "…", size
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

--- Where to end a line that is too long: at a space, or else between any two characters but
--- before no closing mark.
---@param text string
---@param bytes integer how many fit
---@return integer
local function break_after(text, bytes)
  local space = text:sub(1, bytes + 1):match("^.*() ")
  local is_unspaced = text:sub(space or 1, bytes):find("[\xe3-\xe9]")
  if space and space > 1 and not is_unspaced then return space - 1 end
  local following = text:match("^" .. utf8.charpattern, bytes + 1)
  if following and ("、。，）」：；！？ー"):find(following, 1, true) then
    return math.max(utf8.offset(text, 0, bytes) - 1, utf8.offset(text, 2) - 1)
  end
  return bytes
end

--- Breaks text into lines that fit `style.width`.
---@param text string
---@param style luamino.TextStyle
---@return string[]
function paint.wrap(text, style)
  local font, size, lines = theme.font[style.font or "regular"], style.size or SIZE, {}
  for rest in valid(text:sub(1, MAX_BYTES)):gmatch("[^\n]+") do
    while rest ~= "" and font:width(rest, size) > style.width do
      local bytes = break_after(rest, fitting_bytes(font, rest, size, style.width))
      lines[#lines + 1], rest = rest:sub(1, bytes), rest:sub(bytes + 1):gsub("^ +", "")
    end
    if rest ~= "" then lines[#lines + 1] = rest end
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

---@alias luamino.Box { x: number, y: number, w: number, h: number }

return paint
