--- Campaigns: their stages, which of those the player has won or may play, and the game that each
--- one is. The stars are saved by the games themselves, as progress; see engine/game/stage.lua.
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local records = require("host.records")

local campaigns = {}

--- Internal. A campaign as the host knows it.
---@class luamino.CampaignInfo
---@field id string as it was asked for
---@field script string
---@field title string
---@field description string?
---@field translations table<string, table<string, string>>
---@field stages luamino.StageInfo[]

--- Internal. How the player stands in a campaign.
---@class luamino.CampaignStanding
---@field stars integer[] for each stage, from 0 to 3
---@field waits (integer|"stars"|false)[] for each, the stage that it waits for; false if it is open
---@field total integer the stars of all stages
---@field won integer how many stages have any
---@field current integer the first open stage with no star, or else with the fewest

--- Raises a fault if it is broken or unknown.
---@param id string or a path
---@param sources? luamino.Sources learns what was read
---@return luamino.CampaignInfo
function campaigns.load(id, sources)
  return copy(catalog.campaign(id, sources), { id = id })
end

--- What the player has saved. Raises a usage fault if the records cannot be read.
---@param campaign luamino.CampaignInfo
---@return luamino.Progress
function campaigns.saved(campaign)
  local declared = {}
  for _, stage in ipairs(campaign.stages) do
    declared[stage.key] = campaign.script
  end
  return records.progress({ id = "", script = campaign.script, progress = declared } --[[@as any]])
end

--- Stars go by a stage's id, and a stage that has any stays open, so an author may add stages and
--- move them.
---@param campaign luamino.CampaignInfo
---@param saved luamino.Progress
---@return luamino.CampaignStanding
function campaigns.standing(campaign, saved)
  local stars, waits, numbers, total, won, current = {}, {}, {}, 0, 0, 1
  for number, stage in ipairs(campaign.stages) do
    stars[number] = math.max(0, math.min(3, math.tointeger(saved[stage.key]) or 0))
    total, won = total + stars[number], won + math.min(1, stars[number])
    numbers[stage.id] = number
  end
  for number, stage in ipairs(campaign.stages) do
    local awaited ---@type integer|"stars"|nil
    for _, id in ipairs(stage.after or { (campaign.stages[number - 1] or {}).id }) do
      if stars[numbers[id]] == 0 then awaited = awaited or numbers[id] end
    end
    if total < (stage.needs_stars or 0) then awaited = awaited or "stars" end
    waits[number] = stars[number] == 0 and awaited or false
    if not waits[number] and stars[number] < stars[current] then current = number end
  end
  return { stars = stars, waits = waits, total = total, won = won, current = current }
end

---@param campaign luamino.CampaignInfo
---@param id string a stage's
---@return integer?
function campaigns.number_of(campaign, id)
  for number, stage in ipairs(campaign.stages) do
    if stage.id == id then return number end
  end
end

--- The game that a stage is. Its seed is left to the caller.
---@param campaign luamino.CampaignInfo
---@param number integer
---@return luamino.Setup
function campaigns.setup(campaign, number)
  local stage = campaign.stages[number]
  local setup, opponent = { mode = campaign.id, stage = stage.id }, stage.opponent
  if opponent then
    setup.match, setup.rounds = opponent.match, opponent.rounds
    setup.players = { {}, { name = opponent.name, mode = opponent.mode } }
  end
  return setup
end

return campaigns
