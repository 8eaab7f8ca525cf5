--- Which mods there are, and which scripts they hold, as they were when it was first asked. One
--- task keeps one index, so that it walks no folder twice.
local Mod = require("host.mods.mod")
local mods = require("host.mods")
local unicode = require("luamino.unicode")

---@class luamino.ModIndex
---@field private found luamino.Mod[]?
---@field private walks table<luamino.Mod, [string[]?, string?]>
---@field private ids table<luamino.Mod, table<string, string[]>>
local ModIndex = {}
ModIndex.__index = ModIndex

---@return luamino.ModIndex
function ModIndex.new()
  return setmetatable({ walks = {}, ids = {} }, ModIndex)
end

--- As `mods.installed`. The list must not be changed.
---@return luamino.Mod[]
function ModIndex:installed()
  self.found = self.found or mods.installed()
  return self.found
end

--- The shipped rules, and then the installed mods.
---@return luamino.Mod[]
function ModIndex:all()
  return { mods.shipped, table.unpack(self:installed()) }
end

--- As `Mod:scripts`. The list must not be changed.
---@param mod luamino.Mod
---@return string[]? paths
---@return string? cause
function ModIndex:scripts(mod)
  self.walks[mod] = self.walks[mod] or { mod:scripts() }
  return self.walks[mod][1], self.walks[mod][2]
end

--- The folder that holds all of a mod's scripts, with its slash, or "" if there is none. Packing or
--- unpacking a mod often adds such a folder around it.
---@param mod luamino.Mod
---@return string
function ModIndex:wrapper(mod)
  local paths = self:scripts(mod) or {}
  local folder = (paths[1] or ""):match("^[^/]*/") or ""
  return (paths[#paths] or ""):sub(1, #folder) == folder and folder or ""
end

--- The paths of a mod's scripts that an id means: as a file's name, or as its whole path, from
--- which the wrapper may be left out.
---@param mod luamino.Mod
---@param id string
---@return string[]
function ModIndex:named(mod, id)
  local ids = self.ids[mod]
  if not ids then
    ids = {}
    for _, path in ipairs(self:scripts(mod) or {}) do
      local composed = unicode.compose(path)
      for name in pairs({ [Mod.id_of(composed)] = true, [composed:sub(1, -5)] = true }) do
        ids[name] = ids[name] or {}
        table.insert(ids[name], path)
      end
    end
    self.ids[mod] = ids
  end
  return ids[unicode.compose(id)] or ids[unicode.compose(self:wrapper(mod) .. id)] or {}
end

return ModIndex
