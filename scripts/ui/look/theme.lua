--- The theme in use: colours, fonts, and the look of a block.
local catalog = require("host.catalog")
local colors = require("host.base.colors")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local images = require("host.mods.images")
local mods = require("host.mods")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local text = require("host.base.text")

---@alias luamino.FontName "regular"|"bold"|"heading"

---@class luamino.ThemeInUse
---@field definition luamino.Theme laid over the default theme
---@field color table<string, luamino.Rgba> by the names in `luamino.Theme.colors`
---@field font table<luamino.FontName, luamino.Font>
---@field radius number
---@field track luamino.Rgba what a switch's knob, or the filled part of a bar, is drawn on
---@field skin luamino.Image?
---@field sheet luamino.SkinSheet? the skin that the player has chosen
---@field patterns boolean whether blocks carry patterns for colour-blind players
---@field reduced_motion boolean
local theme = { patterns = false, reduced_motion = false }

local MAX_SHADER_BYTES, LEAST_LIGHTNESS_APART = 64 * 1024, 48
local PROGRAMS = { "flat", "quad", "gradient", "glow", "smooth", "surface", "triangle" }
local GENERIC = { serif = true, monospace = true, ["sans-serif"] = true }
local FONT_LANGUAGES = { zh = "zh-cn" }

---@type table<luamino.Color, luamino.Rgba>
local resolved = {}
---@type table<string, luamino.Font>
local fonts = setmetatable({}, { __mode = "v" })
local resolved_count, shaders_in_use = 0, {}

---@param name luamino.Color
---@return luamino.Rgba
local function pack(name)
  return colors.pack(name) or 0
end

--- A colour of the rules, as the theme repaints it.
---@param name luamino.Color
---@return luamino.Rgba
function theme.rgba(name)
  if not resolved[name] then
    if resolved_count > 4096 then
      resolved, resolved_count = {}, 0
    end
    resolved[name] = pack(theme.definition.blocks[name == "grey" and "gray" or name] or name)
    resolved_count = resolved_count + 1
  end
  return resolved[name]
end

---@param family string
---@param weight string
---@return luamino.Font
local function load_font(family, weight)
  local language = FONT_LANGUAGES[strings.language] or strings.language
  local pattern = family:gsub("[\\:,-]", "\\%0")
    .. (GENERIC[family] and ":" or ",Inter,sans\\-serif:")
    .. weight
  if language ~= "en" then pattern = pattern .. ":lang=" .. language end
  local font = fonts[pattern] or draw.load_font(pattern)
  fonts[pattern] = font
  return font or fault.usage("no font is installed; install the package fonts-inter")
end

---@param name string
---@return string
local function read_shader(name)
  return text.read(system.data_folder .. "/shaders/" .. name, MAX_SHADER_BYTES)
end

--- Compiles the shaders if they changed. If that fails, those in use stay.
---@param id string
---@param block string? the theme's own block function
local function load_shaders(id, block)
  local shared = read_shader("quad.vert")
  for _, name in ipairs(PROGRAMS) do
    local vertex = name == "triangle" and read_shader("triangle.vert") or shared
    local fragment = read_shader(name .. ".frag")
    if name == "quad" then
      fragment = fragment .. "\n#line 1 1\n" .. (block or read_shader("block.glsl"))
    end
    if shaders_in_use[name] ~= vertex .. fragment then
      local compiled, log = draw.set_program(name, vertex, fragment)
      if not compiled then fault.script("theme %s: the shader is faulty: %s", id, log) end
      shaders_in_use[name] = vertex .. fragment
    end
  end
end

---@param id string
---@return luamino.Theme
local function load_definition(id)
  -- Ours is plain data, and starting a rules state to read it would slow every launch.
  local merged = dofile(system.data_folder .. "/scripts/rules/themes/default.lua")
  for key, value in pairs(id ~= "default" and catalog.load("theme", id) or {}) do
    if key == "colors" or key == "blocks" then
      for name, entry in pairs(value or {}) do
        name = name == "grey" and "gray" or name
        merged[key][name] = entry or merged[key][name]
      end
    else
      merged[key] = value or key ~= "music" and merged[key]
    end
  end
  return merged
end

--- The colour of lines, unless what is drawn on a track would be lost on that.
---@param palette table<string, luamino.Rgba>
---@return luamino.Rgba
local function track_color(palette)
  local function lightness(rgba)
    return 0.3 * (rgba >> 24) + 0.59 * (rgba >> 16 & 255) + 0.11 * (rgba >> 8 & 255)
  end
  for _, name in ipairs({ "muted", "accent" }) do
    if math.abs(lightness(palette[name]) - lightness(palette.line)) < LEAST_LIGHTNESS_APART then
      return colors.mix(palette.surface, palette.text, 0.35)
    end
  end
  return palette.line
end

--- Loads a theme, or loads it again. On a fault, the theme in use stays.
---@param id string
function theme.use(id)
  local definition = load_definition(id)
  local skin = definition.skin and images(mods.asset)(definition.skin) or nil
  load_shaders(id, definition.block_shader)
  theme.font = {
    regular = load_font(definition.font, "regular"),
    bold = load_font(definition.font, "semibold"),
    heading = load_font(definition.heading_font, "bold"),
  }
  theme.definition, theme.skin, theme.radius = definition, skin, definition.radius
  theme.color, resolved, resolved_count = {}, {}, 0
  for name, value in pairs(definition.colors) do
    theme.color[name] = pack(value)
  end
  theme.track = track_color(theme.color)
end

--- Has the next `use` open the fonts again, as when there is a new one to fall back on.
function theme.forget_fonts()
  fonts = setmetatable({}, { __mode = "v" })
end

--- Forgets what belonged to an OpenGL context.
function theme.forget_shaders()
  shaders_in_use = {}
end

return theme
