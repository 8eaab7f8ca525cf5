--- Decides how cells of a style are drawn, under the theme and the skin in use.
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local images = require("host.mods.images")
local mods = require("host.mods")
local theme = require("ui.look.theme")

local art = {}

---@class luamino.Art
---@field native luamino.NativeArt
---@field color luamino.Rgba without the style's opacity
---@field opacity number
---@field ink luamino.Rgba
---@field is_block boolean whether it has no art of its own, so that its ghost is an outline
---@field is_animated boolean
---@field joins string?
---@field mark string?
---@field pattern integer? which of the patterns for colour-blind players it has

--- The arts of a list of styles, each made when it is first asked for.
---@class luamino.Palette
---@field arts table<integer, luamino.Art>
---@field natives table<integer, luamino.NativeArt>
---@field has_marks boolean whether an art so far has a mark or a pattern
---@field is_animated boolean

local SIDES = { up = 1, right = 2, down = 4, left = 8 }
local PATTERN_OF =
  { cyan = 1, yellow = 2, purple = 3, green = 4, red = 5, blue = 6, orange = 7, gray = 0 }
local NAMED_PATTERNS, PATTERNS, MAX_MARK_BYTES, MAX_KEPT, RATE = 7, 11, 12, 8192, 8

local image_of, loaded, kept, kept_count, palettes
local made_for = {}

--- Forgets what was made, so that images are read again.
function art.forget()
  image_of, loaded, kept, kept_count = images(mods.asset), {}, {}, 0
  palettes = setmetatable({}, { __mode = "k" })
end

--- A replay has no images, so a cell whose image cannot be read falls back on its shape.
--- `luamino check` reports a damaged one.
---@param handle any
---@return luamino.Image?
local function find_image(handle)
  if type(handle) ~= "string" then return nil end
  if loaded[handle] == nil then
    local ok, image = fault.catch(image_of, handle)
    loaded[handle] = ok and image
  end
  return loaded[handle] or nil
end

--- Black or white, whichever shows on a colour.
---@param color luamino.Rgba
---@return luamino.Rgba
local function ink_on(color)
  local lightness = 0.3 * (color >> 24) + 0.59 * (color >> 16 & 255) + 0.11 * (color >> 8 & 255)
  return (lightness > 110 and 0 or 0xffffff00) | (color & 255) * 3 // 4
end

---@param part any
---@return integer[]?
local function checked_part(part)
  for i = 1, 4 do
    local value = type(part) == "table" and part[i]
    if math.type(value) ~= "integer" or value < 0 or value > 4096 then return nil end
  end
  return part
end

--- Gives a plain block the look of the player's skin, or else of the theme's.
---@param fields table
---@param color luamino.Rgba
local function apply_skin(fields, color)
  local sheet = theme.sheet
  for _, name in ipairs(sheet and sheet.colors or {}) do
    if sheet and theme.rgba(name) == color then
      fields.image, fields.part, fields.is_smooth = sheet.image, sheet.tiles[name], true
      fields.color = fields.color | 0xffffff00
      return
    end
  end
  fields.image = theme.skin
end

---@param style luamino.Style it may be from a stranger's engine, with any values in its art
---@param pattern integer?
---@param own luamino.Rgba? in place of the style's colour
---@return luamino.Art
local function make(style, pattern, own)
  local color, image = own or theme.rgba(style.color), find_image(style.image)
  local opacity = math.max(0, math.min(1, style.opacity or 1))
  local function faded(rgba)
    return rgba & ~255 | math.floor((rgba & 255) * opacity)
  end
  local fields = {
    color = faded(color),
    ink = faded(ink_on(color)),
    shape = style.shape,
    symbol = style.symbol,
    joins = SIDES[style.joins],
    can_join = style.joins,
    joins_same = style.joins == "same",
  }
  local is_block = not (image or style.joins) and (style.shape or "block") == "block"
  if image then
    fields.image, fields.part = image, checked_part(style.part)
    fields.frames, fields.rate = style.frames, style.rate or RATE
    if not own then fields.color = fields.color | 0xffffff00 end
  elseif is_block then
    apply_skin(fields, color)
  end
  return {
    native = draw.cell_art(fields),
    color = color,
    opacity = opacity,
    ink = ink_on(color),
    is_block = is_block and not style.symbol,
    is_animated = image ~= nil and (style.frames or 1) ~= 1,
    joins = style.joins or nil,
    mark = style.mark and style.mark:sub(1, MAX_MARK_BYTES) or nil,
    pattern = pattern,
  }
end

local FIELDS = { "opacity", "mark", "shape", "symbol", "image", "frames", "rate", "joins" }

local function check_theme()
  local is_same = made_for.colors == theme.color and made_for.patterns == theme.patterns
  if is_same and made_for.sheet == theme.sheet then return end
  made_for = { colors = theme.color, patterns = theme.patterns, sheet = theme.sheet }
  art.forget()
end

---@param style luamino.Style
---@param index integer its place in the view. Colours with no pattern of their own take one by it
---@param color luamino.Rgba? in place of its own
---@return luamino.Art
function art.of(style, index, color)
  check_theme()
  local pattern
  if theme.patterns and not (style.mark or style.symbol or style.shape == "flat") then
    pattern = PATTERN_OF[style.color] or (index + NAMED_PATTERNS) % PATTERNS + 1
  end
  local key = style.color
  for i = 1, #FIELDS do
    local value = style[FIELDS[i]]
    if value then key = ("%s\0%d%s"):format(key, i, value) end
  end
  if checked_part(style.part) then key = key .. "\0p" .. table.concat(style.part, " ", 1, 4) end
  if pattern or color then key = ("%s\0%s %s"):format(key, pattern, color) end
  if not kept[key] then
    if kept_count == MAX_KEPT then
      kept, kept_count = {}, 0
    end
    kept[key], kept_count = make(style, pattern, color), kept_count + 1
  end
  return kept[key]
end

local GARBAGE = { color = "gray" }

---@param styles luamino.Style[] a number that is not in it looks like garbage
---@param color luamino.Rgba? in place of their own
---@return luamino.Palette
function art.palette(styles, color)
  check_theme()
  if not color and palettes[styles] then return palettes[styles] end
  local palette = { has_marks = false, is_animated = false }
  palette.arts = setmetatable({}, {
    __index = function(arts, index)
      local found = art.of(styles[index] or GARBAGE, index, color)
      palette.has_marks = palette.has_marks or (found.mark or found.pattern) ~= nil
      palette.is_animated = palette.is_animated or found.is_animated
      arts[index] = found
      return found
    end,
  })
  palette.natives = setmetatable({}, {
    __index = function(natives, index)
      natives[index] = palette.arts[index].native
      return natives[index]
    end,
  })
  if not color then palettes[styles] = palette end
  return palette
end

return art
