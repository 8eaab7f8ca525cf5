--- What a terminal can show, and the escape sequences for colours within that.
local pens = {}

---@class luamino.TerminalAbilities
---@field colors "none"|"basic"|"indexed"|"direct" 0, 8, 256 or all colours
---@field unicode boolean

--- A pen is the parameters of an SGR sequence. These three use the terminal's own colours.
pens.plain, pens.bold, pens.faint = "", ";1", ";2"

---@param getenv fun(name: string): string?
---@return luamino.TerminalAbilities
function pens.abilities(getenv)
  local function first(...)
    for _, name in ipairs({ ... }) do
      local value = getenv(name)
      if value and value ~= "" then return value:lower() end
    end
    return ""
  end
  local term, colors = first("TERM"), "basic"
  for _, modern in ipairs({ "256color", "kitty", "foot", "alacritty", "ghostty", "wezterm" }) do
    if term:find(modern, 1, true) then colors = "indexed" end
  end
  if first("COLORTERM") == "truecolor" or first("COLORTERM") == "24bit" then colors = "direct" end
  if first("NO_COLOR") ~= "" or term:find("^vt%d") then colors = "none" end
  return { colors = colors, unicode = first("LC_ALL", "LC_CTYPE", "LANG"):find("utf%-?8") ~= nil }
end

pens.mix = require("host.base.colors").mix

--- The nearest of the levels 0, 95, 135, 175, 215 and 255 in the 256-colour cube.
---@param channel integer
---@return integer
local function cube_level(channel)
  return channel < 48 and 0 or math.max(1, (channel - 35) // 40)
end

---@type table<string, fun(r: integer, g: integer, b: integer): string>
local ENCODE = {
  direct = function(r, g, b)
    return ("8;2;%d;%d;%d"):format(r, g, b)
  end,
  indexed = function(r, g, b)
    if math.max(r, g, b) - math.min(r, g, b) < 24 then
      return "8;5;" .. 232 + math.max(0, math.min(23, (g - 3) // 10))
    end
    return "8;5;" .. 16 + 36 * cube_level(r) + 6 * cube_level(g) + cube_level(b)
  end,
  -- By hue alone, so that no block comes out black.
  basic = function(r, g, b)
    local low, high = math.min(r, g, b), math.max(r, g, b)
    local middle = high - low < 40 and 0 or low + (high - low) * 0.45
    return tostring((r >= middle and 1 or 0) + (g >= middle and 2 or 0) + (b >= middle and 4 or 0))
  end,
}

---@param abilities luamino.TerminalAbilities
---@param foreground integer?
---@param background integer?
---@return string pen
function pens.color(abilities, foreground, background)
  local encode = ENCODE[abilities.colors]
  local function layer(prefix, rgb)
    return encode and rgb and prefix .. encode(rgb >> 16, rgb >> 8 & 255, rgb & 255) or ""
  end
  return layer(";3", foreground) .. layer(";4", background)
end

return pens
