--- The card beside a campaign's map: what one stage is, what its stars take, and a button to play.
local Controls = require("host.play.controls")
local Preview = require("ui.playfield.preview")
local busy = require("host.base.busy")
local campaigns = require("host.records.campaigns")
local copy = require("host.base.copy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local paint = require("ui.look.paint")
local stars = require("ui.widgets.stars")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local words = require("ui.text.campaign")

---@class luamino.StageCard
---@field number integer
---@field button? luamino.Box
---@field private app luamino.App
---@field private campaign luamino.CampaignInfo
---@field private preview? luamino.Preview
---@field private is_slow? boolean
---@field private maps table the keymaps of the stage's actions
---@field private problem? string why it cannot be played
local Card = {}
Card.__index = Card

local MARK_HEIGHT, BUTTON = 24, 44

---@param app luamino.App
---@param campaign luamino.CampaignInfo
---@param number integer
---@return luamino.StageCard
function Card.new(app, campaign, number)
  local self = { app = app, campaign = campaign, number = number }
  self.maps = Controls.keymaps({}, app.settings)
  return setmetatable(self, Card)
end

--- Only a game knows its board and its actions, so the card starts one. If that is slow, the card
--- shows without them, and any input puts it off again.
---@private
function Card:load()
  local setup = copy(campaigns.setup(self.campaign, self.number), { seed = 1 })
  setup.match, setup.rounds, setup.players = nil, nil, nil
  local stop_on = self.is_slow and "input" or "delay"
  local finished, ok, result, session = busy.attempt(stop_on, fault.catch, Preview.new, setup)
  self.is_slow = not finished
  if not finished then return self.app:animate() end
  if ok then
    self.preview, self.maps = result, Controls.keymaps(session.info.actions, self.app.settings)
  else
    self.problem = result.message
  end
end

---@private
---@param box luamino.Box
---@param lock string?
function Card:draw_button(box, lock)
  local color = lock and theme.color.raised or theme.color.accent
  if not lock and paint.inside(self.app.pointer, box) then
    color = paint.mix(color, 0xffffffff, 0.2)
  end
  draw.rect(box.x, box.y, box.w, box.h, color, theme.radius)
  local style = { font = "bold", size = lock and 15 or 18, align = "center", width = box.w - 16 }
  style.color, self.button = lock and "text" or "on_accent", box
  paint.text(lock or strings.get("menu.start"), box.x + box.w / 2, box.y + box.h / 2, style)
end

---@param box luamino.Box
---@param standing luamino.CampaignStanding
function Card:draw(box, standing)
  if not (self.preview or self.problem) then self:load() end
  local campaign, number, device = self.campaign, self.number, self.app.device
  local stage, translations = campaign.stages[number], campaign.translations
  local margin = box.w < 320 and 16 or 26
  local x, width, bottom = box.x + margin, box.w - 2 * margin, box.y + box.h - margin - BUTTON
  paint.panel(box.x, box.y, box.w, box.h)
  local label = strings.get("campaign.stage", { number = number })
  paint.text(label, x, box.y + margin + 4, { size = 14, color = "muted", width = width })
  local title = strings.translate(stage.title, translations)
  paint.text(title, x, box.y + margin + 34, { font = "heading", size = 28, width = width })
  self:draw_button(
    { x = x, y = bottom, w = width, h = BUTTON },
    words.lock(campaign, standing, number)
  )
  for star = 3, stage.stars and 1 or 3, -1 do
    bottom = bottom - MARK_HEIGHT
    for each = 1, star do
      stars.one(x + 16 * each - 8, bottom, 15, standing.stars[number] >= star)
    end
    paint.text(
      words.mark(stage, translations, star),
      x + 60,
      bottom,
      { size = 15, width = width - 60 }
    )
  end
  local style =
    { size = box.w < 320 and 14 or 16, color = self.problem and "danger" or "muted", width = width }
  local text = self.problem or words.text(stage, translations, self.maps[device].keys, device)
  local y = box.y + margin + 58
  y = y + paint.paragraph(text, x, y, style, math.floor((bottom - 14 - y) / paint.leading(style)))
  if self.preview then self.preview:draw({ x = x, y = y + 12, w = width, h = bottom - y - 38 }) end
end

return Card
