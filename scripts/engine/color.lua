--- Colours as scripts write them: a name, which a theme may repaint, or hexadecimal digits.
local color = {}

--- A name from `color.names`, "#rgb", "#rrggbb" or "#rrggbbaa".
---@alias luamino.Color string

---@type table<string, integer>
local NAMED = {
  red = 0xf0566a,
  orange = 0xf79a4b,
  yellow = 0xf5d04c,
  lime = 0xb1e04e,
  green = 0x56d47c,
  teal = 0x2fbfa7,
  cyan = 0x45cdea,
  blue = 0x5a85f5,
  purple = 0xab6ff0,
  magenta = 0xe65fd0,
  pink = 0xf99cbf,
  brown = 0xa9795a,
  white = 0xf2f4f8,
  gray = 0x7d8597,
  grey = 0x7d8597,
  black = 0x14161d,
  aqua = 0x6ee7e0,
  coral = 0xfa8672,
  crimson = 0xd6304f,
  gold = 0xe8b923,
  indigo = 0x6b5fd8,
  maroon = 0xa33c4f,
  navy = 0x3852a8,
  olive = 0x94993d,
  silver = 0xbcc2cf,
  violet = 0xc58af5,
}

---@type string[]
color.names = {}
for name in pairs(NAMED) do
  color.names[#color.names + 1] = name
end
table.sort(color.names)

--- The names of a theme's own colours.
-- stylua: ignore
color.roles = {
  "background", "surface", "raised", "line", "text", "muted", "accent", "on_accent", "danger",
  "good", "well", "grid",
}

-- stylua: ignore
local DISTINCT = {
  "cyan", "orange", "purple", "green", "red", "yellow", "blue", "pink", "lime", "magenta", "teal",
  "brown",
}

--- The colour of the nth piece of a set that gives none.
---@param n integer
---@return luamino.Color
function color.nth(n)
  return DISTINCT[(n - 1) % #DISTINCT + 1]
end

--- The parts of a colour, from 0 to 1; nil if it is not one.
---@param value any
---@return number? red
---@return number green
---@return number blue
---@return number alpha
function color.rgba(value)
  local digits = type(value) == "string" and value:match("^#(%x+)$") or ""
  if #digits == 3 then digits = digits:gsub(".", "%0%0") end
  if #digits == 6 then digits = digits .. "ff" end
  local named = type(value) == "string" and NAMED[value:lower()]
  local bits = named and named << 8 | 255 or #digits == 8 and tonumber(digits, 16)
  if not bits then return nil, 0, 0, 0 end
  return (bits >> 24) / 255, (bits >> 16 & 255) / 255, (bits >> 8 & 255) / 255, (bits & 255) / 255
end

return color
