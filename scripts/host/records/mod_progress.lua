--- What the modes and campaigns of a mod have saved, as that mod's screen is told it.
local Session = require("host.game.session")
local campaigns = require("host.records.campaigns")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local records = require("host.records")

---@param id string
---@param is_new boolean?
---@return luamino.Progress
local function of_mode(id, is_new)
  local definition = catalog.load("mode", id)
  if not (definition.progress or definition.with) then return {} end
  local options = { start = false, is_brief = true, print = function() end }
  local session <close> = Session.new({ mode = id, seed = 1 }, options)
  local values = copy(session.info.first_progress)
  for name, value in pairs(not is_new and records.progress(session.info) or {}) do
    if type(value) == type(values[name]) then values[name] = value end
  end
  return values
end

---@param id string
---@param is_new boolean?
---@return luamino.Progress
local function of_campaign(id, is_new)
  local campaign, values = campaigns.load(id), {}
  local stars = campaigns.standing(campaign, not is_new and campaigns.saved(campaign) or {}).stars
  for number, stage in ipairs(campaign.stages) do
    values[stage.id] = stars[number]
  end
  return values
end

local READERS = { mode = of_mode, campaign = of_campaign }

--- Where the records cannot be read, the values are a new player's. A broken definition has none.
---@param own luamino.Listing[] the mod's definitions
---@param is_new boolean? as for a player who has saved nothing
---@return table<string, luamino.Progress> by id
return function(own, is_new)
  local all = {}
  for _, listing in ipairs(own) do
    local read, id = READERS[listing.kind], "@" .. listing.script
    if read then
      local ok, values = fault.catch(read, id, is_new)
      if not ok then
        ok, values = fault.catch(read, id, true)
      end
      all[listing.id] = ok and values or {}
    end
  end
  return all
end
