--- Lets an installed mod keep its id when a later release ships a definition of that name.
local ModIndex = require("host.mods.index")
local reserved_ids = require("host.mods.reserved_ids")
local resolve = require("host.mods.resolve")

local ids = {}

local SHIPPED_TIER, INSTALLED_TIERS = 2, { 3, 4 }

--- Says what kind of definition a script returns. That takes a rules state, which may in turn ask
--- for an id, so `host.sandbox` supplies it.
---@type fun(index: luamino.ModIndex, script: string): string?
ids.kind_of = nil

--- Whether a bare id means an installed definition, though a shipped one may have it too.
---@param index luamino.ModIndex
---@param kind string or "" for any
---@param id string
---@param from string the script that names it, or "" for the user
---@return boolean
function ids.is_taken(index, kind, id, from)
  if reserved_ids.has(kind, id) then return false end
  for _, tier in ipairs(INSTALLED_TIERS) do
    for _, script in ipairs(resolve.find(index, kind, id, from, tier) or {}) do
      local found = script ~= from and ids.kind_of(index, script)
      if found and (found == kind or kind == "") then return true end
    end
  end
  return false
end

--- As `resolve.find`, but with no shipped scripts where the id is taken.
---@param index luamino.ModIndex
---@param kind string
---@param id string
---@param from string
---@param tier integer
---@return string[]? scripts
---@return string? cause
function ids.find(index, kind, id, from, tier)
  local scripts, cause = resolve.find(index, kind, id, from, tier)
  local is_shipped = tier == SHIPPED_TIER and scripts and scripts[1] and not id:find("^@")
  if is_shipped and ids.is_taken(index, kind, id, from) then return {} end
  return scripts, cause
end

--- The shortest id that means a shipped definition on this machine.
---@param kind string
---@param id string
---@return string
function ids.shipped(kind, id)
  local index = ModIndex.new()
  return ids.is_taken(index, kind, id, "") and index.shipped.key .. "/" .. id or id
end

return ids
