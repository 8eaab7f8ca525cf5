--- Shows a campaign stage's text beside the game. Its results show the stars and offer the next.
local campaigns = require("host.records.campaigns")
local dialogs = require("ui.screens.play.dialogs")
local fault = require("host.base.fault")
local note = require("ui.screens.play.note")
local paint = require("ui.look.paint")
local progress = require("host.records.progress")
local stars = require("ui.widgets.stars")
local status_line = require("ui.screens.play.status_line")
local strings = require("ui.text.strings")
local words = require("ui.text.campaign")

---@class luamino.CampaignFeature
---@field private play luamino.Play
---@field private ended_at number?
local Campaign = {}
Campaign.__index = Campaign

local STRIP_HEIGHT, SECONDS_A_STAR = 78, 0.25

---@param play luamino.Play
---@return luamino.CampaignFeature?
local function new(play)
  return play.game.saving and setmetatable({ play = play }, Campaign)
end

--- The stage in play. A game that was taken over from a replay has that replay's engine, which may
--- say anything.
---@private
---@return luamino.StageInfo?
function Campaign:stage()
  local session = self.play.session
  return session.sources.has_installed_engine and session.info.stage or nil
end

---@param layout luamino.Layout
---@param w number
---@param h number
function Campaign:draw(layout, w, h)
  local play, stage = self.play, self:stage()
  if not (stage and stage.text) or play.dialog then return end
  local device, translations = play.app.device, play.session.info.translations
  local text = words.text(stage, translations, play.controls.maps[device].keys, device)
  if not stage.opponent then
    note(
      layout,
      w,
      0,
      strings.translate(stage.title, translations),
      "accent",
      text,
      play.view.pieces > 0
    )
  elseif play.view.pieces < 2 then
    -- It lies across the wells, above the stacks and clear of the key hints.
    status_line(text, w, 0.4 * h)
  end
end

function Campaign:finish()
  self.ended_at = nil
end

--- The stars come one after another, each with what it takes.
---@private
---@param stage luamino.StageInfo
---@param box luamino.Box
function Campaign:draw_stars(stage, box)
  local app, earned = self.play.app, self.play.view.stars or 0
  self.ended_at = self.ended_at or app.settings:get("effects") == 0 and -math.huge or app.seconds
  local size, middle = math.min(84, box.h - 34), box.y + box.h / 2 - 12
  for star = 1, 3 do
    local age = (app.seconds - self.ended_at) / SECONDS_A_STAR - star + 1
    local x, is_earned = box.x + (star - 0.5) * box.w / 3, star <= earned
    if is_earned and age < 1 then app:animate() end
    local swell = is_earned and age >= 0 and age < 1 and 1.5 - age / 2 or 1
    stars.one(x, middle, size * swell, is_earned and age >= 0)
    local style = { size = 14, color = is_earned and "text" or "muted", align = "center" }
    style.width = box.w / 3 - 8
    paint.text(
      words.mark(stage, self.play.session.info.translations, star),
      x,
      middle + size / 2 + 14,
      style
    )
  end
end

--- Offers the stage that follows, or else says why not.
---@private
---@param stage luamino.StageInfo
---@param results luamino.Results
function Campaign:offer_next(stage, results)
  local play, app = self.play, self.play.app
  local campaign = campaigns.load(play.session.setup.mode)
  local saved, number = campaigns.saved(campaign), campaigns.number_of(campaign, stage.id)
  if not number then return end
  -- This game may still be on its way to the records.
  saved[stage.key] = play.view.progress[stage.key]
  local standing = campaigns.standing(campaign, saved)
  if standing.won == #campaign.stages and not campaign.stages[number + 1] then
    table.insert(results.notes, 1, strings.get("campaign.complete"))
  end
  if not campaign.stages[number + 1] then return end
  local lock = words.lock(campaign, standing, number + 1)
  if lock then
    results.notes[#results.notes + 1] = strings.get("campaign.next") .. " · " .. lock
    results.plain_notes[results.notes[#results.notes]] = true
    return
  end
  local setup, flags = campaigns.setup(campaign, number + 1), { exit_label = play.flags.exit_label }
  dialogs.add_button(
    results.rows,
    "campaign.next",
    10,
    app.try,
    app,
    app.replace,
    app,
    "play",
    setup,
    flags
  )
end

---@param results luamino.Results
function Campaign:results(results)
  local play, stage = self.play, self:stage()
  if not stage then return end
  if not progress.counts(play.game.saving.recorder.replay) then
    local unsaved = strings.get("campaign.unsaved")
    results.notes[#results.notes + 1], results.plain_notes[unsaved] = unsaved, true
    return
  end
  local function draw(box)
    self:draw_stars(stage, box)
  end
  -- A match keeps its chart. In any other stage the stars take that place.
  if stage.opponent then
    table.insert(results.strips, 1, { height = STRIP_HEIGHT, draw = draw })
  else
    results.chart = draw
  end
  -- Trouble with the records is reported when the game is saved.
  if play.view.stars then fault.catch(self.offer_next, self, stage, results) end
end

return { new = new, order = 80 }
