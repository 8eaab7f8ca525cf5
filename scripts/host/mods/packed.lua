--- A mod whose files are all in memory, as one that has come over the network is.
local Mod = require("host.mods.mod")

--- It is read as a zip file is, once that has been unpacked.
---@class luamino.PackedMod: luamino.Mod
local Packed = setmetatable({}, Mod)
Packed.__index = Packed

---@protected
function Packed:unpack()
  return self.unpacked.files
end

---@param key string its name, which may be followed by "~" and a number
---@param contents table<string, string> by path
---@return luamino.Mod
return function(key, contents)
  local name = key:gsub("~%d+$", "")
  local mod = Mod.new("zip", name, name, name)
  mod.key, mod.unpacked = key, { stamp = "", files = contents }
  return setmetatable(mod, Packed)
end
