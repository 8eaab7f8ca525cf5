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
---@field shape? "block"|"flat"|"ball"|"blob"|"capsule"|"gem" default "block", the theme's
---@field symbol? luamino.Symbol
---@field image? string a PNG from `asset`, which is drawn in place of the shape
---@field part? integer[] x, y, width and height of the first tile in the image
---@field frames? integer how many tiles are shown in turn
---@field rate? number frames a second; default 8
--- The neighbours that it runs into: those of the same style, those of its piece until that locks,
--- or always one side.
---@field joins? "same"|"piece"|"up"|"right"|"down"|"left"

local MAX_STYLES = 4096

-- stylua: ignore
styles.SYMBOLS = {
  "dot", "ring", "box", "triangle", "diamond", "star", "heart", "plus", "cross", "moon", "drop",
  "bolt", "eyes", "smile", "angry", "asleep",
}

--- A part of an image.
styles.check_part = schema.list(schema.integer(0, 4096), 4, 4)

local ART = {
  shape = schema.one_of("block", "flat", "ball", "blob", "capsule", "gem"),
  symbol = schema.one_of(table.unpack(styles.SYMBOLS)),
  image = schema.text,
  part = styles.check_part,
  frames = schema.integer(1, 1024),
  rate = schema.number(0, 60),
  joins = schema.one_of("same", "piece", "up", "right", "down", "left"),
}
local ART_NAMES = schema.names(ART)
local check_fields = schema.record(schema.join(ART, {
  color = schema.color,
  mark = schema.text,
  letter = schema.text,
  opacity = schema.number(0, 1),
}))

--- Checks a `luamino.Style`.
---@type luamino.Check
function styles.check(value, place)
  local style = check_fields(value, place)
  if not style then return nil end
  if style.part and (style.part[3] == 0 or style.part[4] == 0) then
    place:at("part"):report("a tile is at least 1 pixel wide and high")
  elseif style.image and not style.part and (style.frames or style.joins) then
    place:report("an image with `frames` or `joins` needs `part`, the place of its first tile")
  elseif not style.image and (style.part or style.frames) then
    place:report("`part` and `frames` need an `image`")
  end
  return style
end

local numbers = {}

--- The first style that has each letter.
---@type table<string, integer?>
styles.lettered = {}

--- The letter of each value but 0.
---@type table<integer, string>
styles.letters = setmetatable({}, {
  __index = function(letters, value)
    return letters[styles.number(value)]
  end,
})

--- In order of first use.
---@type luamino.Style[]
styles.all = {}

--- The value of cells in a style, which is trusted.
---@param color luamino.Color
---@param letter string? anything but one visible ASCII character that is not "." or "_" becomes "#"
---@param mark string?
---@param opacity number?
---@param art table? has the other fields of a style
---@return integer
function styles.intern(color, letter, mark, opacity, art)
  letter = letter and letter:match("^[^._%G]$") or "#"
  opacity = opacity ~= 1 and opacity or nil
  local key = letter .. color .. (opacity and ("*%a "):format(opacity) or " ") .. (mark or "")
  local extras = ""
  for _, name in ipairs(art and ART_NAMES or {}) do
    local value = art and art[name]
    if value then
      value = type(value) == "table" and table.concat(value, " ") or value
      extras = ("%s%s=%q"):format(extras, name, value)
    end
  end
  key = extras .. "\n" .. key
  if not numbers[key] then
    if #styles.all == MAX_STYLES then error(("over %d styles of cell"):format(MAX_STYLES), 0) end
    local style = { color = color, letter = letter, mark = mark, opacity = opacity }
    for _, name in ipairs(art and ART_NAMES or {}) do
      style[name] = art and art[name] or nil
    end
    table.insert(styles.all, style)
    numbers[key], styles.letters[#styles.all] = #styles.all, letter
    styles.lettered[letter] = styles.lettered[letter] or #styles.all
  end
  return numbers[key]
end

styles.GARBAGE = styles.intern("gray")

---@param style luamino.Style
---@return integer
function styles.value(style)
  local place = Location.caller()
  style = styles.check(style, place)
  place:raise()
  local mark, opacity = style.mark or nil, style.opacity or nil
  return styles.intern(style.color or "gray", style.letter, mark, opacity, style)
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
  local style = schema.join(styles.all[styles.number(value)])
  style.part = style.part and schema.join(style.part)
  return style
end

return styles
