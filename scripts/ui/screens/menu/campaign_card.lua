--- The menu's card for a campaign. It is a mode's card, with the stars in place of the pieces.
local Card = require("ui.screens.menu.card")
local busy = require("host.base.busy")
local campaigns = require("host.records.campaigns")
local fault = require("host.base.fault")
local stars = require("ui.widgets.stars")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.CampaignCard: luamino.ModeCard
local CampaignCard = setmetatable({}, Card)
CampaignCard.__index = CampaignCard

local MOST_COLUMNS = 6

--- Draws the stars of as many stages as fit.
---@param standing luamino.CampaignStanding
---@return table preview
local function picture(standing)
  local function draw(_, box)
    local step = box.w / MOST_COLUMNS
    for number, earned in ipairs(standing.stars) do
      local y = ((number - 1) // MOST_COLUMNS + 0.5) * step * 0.5
      if y + step / 4 > box.h then break end
      stars.row(box.x + ((number - 1) % MOST_COLUMNS + 0.5) * step, box.y + y, step / 4.2, earned)
    end
  end
  return { draw = draw }
end

---@private
function CampaignCard:read()
  local campaign = campaigns.load(self.entry.id)
  local standing, count = campaigns.standing(campaign, campaigns.saved(campaign)), #campaign.stages
  local values = { won = standing.won, count = count, stars = standing.total }
  self.notes, self.preview = { strings.get("campaign.standing", values) }, picture(standing)
end

--- As for a mode, a slow one is put off.
---@private
---@param stop_on luamino.StopOn
function CampaignCard:load(stop_on)
  local finished, ok, problem = busy.attempt(stop_on, fault.catch, self.read, self)
  self.is_stale, self.is_slow = not finished, not finished
  self.problem = finished and not ok and problem.message or nil
end

---@param app luamino.App
---@param entry luamino.Listing
---@return luamino.CampaignCard
function CampaignCard.new(app, entry)
  local self = setmetatable({ app = app, entry = entry, notes = {} }, CampaignCard)
  self.choices, self.list = app.features.named.choices, widgets.list(app, {})
  self.info = { options = {}, translations = entry.translations } --[[@as any]]
  self:load("delay")
  return self
end

---@return boolean has_started
function CampaignCard:play()
  return (self.app:try(self.app.push, self.app, "campaign", self.entry.id))
end

return CampaignCard
