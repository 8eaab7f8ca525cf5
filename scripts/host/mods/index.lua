--- Which mods there are, and which scripts they hold, as they were when it was first asked. One
--- task keeps one index, so that it walks no folder twice.
local Mod = require("host.mods.mod")
local mods = require("host.mods")
local on_close = require("host.base.on_close")
local unicode = require("luamino.unicode")

---@class luamino.ModIndex
---@field shipped luamino.Mod
---@field only table<string, luamino.Mod>? by key, the mods to which it is confined
---@field private found luamino.Mod[]?
---@field private walks table<luamino.Mod, [string[]?, string?]>
---@field private ids table<luamino.Mod, table<string, string[]>>
local ModIndex = {}
ModIndex.__index = ModIndex

---@type luamino.ModIndex?
local shared

---@return luamino.ModIndex
function ModIndex.new()
  return shared or setmetatable({ walks = {}, ids = {}, shipped = mods.shipped }, ModIndex)
end

--- Has `new` give one and the same index until the result is closed. This is for a task that loads
--- a game for each script of a mod, and would otherwise walk the mod for each.
---@return table
function ModIndex.share()
  local before = shared
  shared = ModIndex.new()
  return on_close(function()
    shared = before
  end)
end

--- An index that knows these mods, and nothing of this machine's.
---@param shipped luamino.Mod in place of the shipped rules
---@param installed luamino.Mod[]
---@param others luamino.Mod[] found only by their paths
---@return luamino.ModIndex
function ModIndex.confined(shipped, installed, others)
  local only = {}
  for _, list in ipairs({ installed, others, { shipped } }) do
    for _, mod in ipairs(list) do
      only[mod.key] = mod
    end
  end
  local self = { walks = {}, ids = {}, shipped = shipped, found = installed, only = only }
  return setmetatable(self, ModIndex)
end

--- As `mods.split`.
---@param name string
---@return luamino.Mod?
---@return string path
function ModIndex:split(name)
  local mod, path = mods.split(name)
  if self.only then mod = self.only[name:match("^[^/]*")] end
  return mod, path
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
  return { self.shipped, table.unpack(self:installed()) }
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
