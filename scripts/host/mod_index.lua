--- Which mods there are, and which scripts they hold, as they were when it was first asked. One
--- task keeps one index, so that it walks no folder twice.
local Mod = require("host.mod")
local mods = require("host.mods")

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

--- The paths of a mod's scripts that an id means: as a file's name, or as its whole path.
---@param mod luamino.Mod
---@param id string
---@return string[]
function ModIndex:named(mod, id)
  local ids = self.ids[mod]
  if not ids then
    ids = {}
    for _, path in ipairs(self:scripts(mod) or {}) do
      for name in pairs({ [Mod.id_of(path)] = true, [path:sub(1, -5)] = true }) do
        ids[name] = ids[name] or {}
        table.insert(ids[name], path)
      end
    end
    self.ids[mod] = ids
  end
  return ids[id] or {}
end

return ModIndex
