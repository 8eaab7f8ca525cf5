--- What cell values look like. The low 16 bits of a value are the number of its style, and the
--- rest are free for mods, so cells that look alike can still differ.
local Location = require("engine.util.location")
local schema = require("engine.util.schema")

local styles = {}

--- How a cell looks.
---@class luamino.Style
---@field color luamino.Color
---@field mark? string a character or two drawn on the cell
---@field opacity? number how visible the cell is, from 0 for hidden to 1; default 1
---@field letter? string stands for the cell in boards written as text; "#" if left out

local MAX_STYLES = 4096
local check = schema.record({
  color = schema.color,
  mark = schema.text,
  letter = schema.text,
  opacity = schema.number(0, 1),
})
local numbers = {}

--- The first style that has each letter.
---@type table<string, integer?>
styles.lettered = {}

--- In order of first use.
---@type luamino.Style[]
styles.all = {}

--- The value of cells in a style, which is trusted.
---@param color luamino.Color
---@param letter string? anything but one visible ASCII character that is not "." or "_" becomes "#"
---@param mark string?
---@param opacity number?
---@return integer
function styles.intern(color, letter, mark, opacity)
  letter = letter and letter:match("^[^._%G]$") or "#"
  opacity = opacity ~= 1 and opacity or nil
  local key = letter .. color .. (opacity and ("*%a "):format(opacity) or " ") .. (mark or "")
  if not numbers[key] then
    if #styles.all == MAX_STYLES then error(("over %d styles of cell"):format(MAX_STYLES), 0) end
    table.insert(styles.all, { color = color, letter = letter, mark = mark, opacity = opacity })
    numbers[key] = #styles.all
    styles.lettered[letter] = styles.lettered[letter] or #styles.all
  end
  return numbers[key]
end

styles.GARBAGE = styles.intern("gray")

---@param style luamino.Style
---@return integer
function styles.value(style)
  local place = Location.caller()
  style = check(style, place)
  place:raise()
  return styles.intern(style.color or "gray", style.letter, style.mark or nil, style.opacity or nil)
end

--- The number of a value's style. One that was never given a style looks like garbage.
---@param value integer not 0
---@return integer
function styles.number(value)
  return styles.all[value & 0xffff] and value & 0xffff or styles.GARBAGE
end

---@param value integer?
---@return luamino.Style?
function styles.of(value)
  if not value or value == 0 then return nil end
  return schema.join(styles.all[styles.number(value)])
end

return styles
