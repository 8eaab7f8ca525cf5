--- A campaign's map, with a card for the stage that has the focus.
local Card = require("ui.screens.campaign.card")
local background = require("host.base.background")
local campaigns = require("host.records.campaigns")
local draw = require("luamino.draw")
local map = require("ui.screens.campaign.map")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local stars = require("ui.widgets.stars")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local words = require("ui.text.campaign")

---@class luamino.CampaignScreen: luamino.Screen
---@field app luamino.App
---@field campaign luamino.CampaignInfo
---@field standing luamino.CampaignStanding
---@field index integer of the stage that has the focus
---@field box? luamino.Box the map's
---@field layout? luamino.MapLayout
---@field scroll number
---@field private card? luamino.StageCard
---@field private follows boolean whether to scroll to the focus
---@field private press? { y: number, scroll: number, is_drag: boolean? }
local Screen = {}
Screen.__index = Screen

local WHEEL_STEP, DRAG, ROWS_A_PAGE = 60, 8, 4
local WAYS = { up = true, down = true, left = true, right = true }
local PAGES = { page_up = "up", page_down = "down" }

--- Raises a fault if the campaign is broken.
---@param app luamino.App
---@param id string
---@return luamino.CampaignScreen
function Screen.new(app, id)
  local campaign = campaigns.load(id)
  local self = { app = app, campaign = campaign, index = 1, scroll = 0, follows = true }
  self.standing = campaigns.standing(campaign, {})
  return setmetatable(self, Screen)
end

--- Reads the campaign and its stars anew. Once more stages are won, the focus moves on.
function Screen:refresh()
  local app, before = self.app, self.standing
  local loads, campaign = app:try(campaigns.load, self.campaign.id)
  campaign = loads and campaign or self.campaign
  local ok, saved = app:try(campaigns.saved, campaign)
  self.campaign, self.standing = campaign, campaigns.standing(campaign, ok and saved or {})
  self.card, self.layout, self.follows = nil, nil, true
  if self.standing.won ~= before.won or not campaign.stages[self.index] then
    self.index = self.standing.current
  end
  app:animate()
end

--- The game that has just been left may still be on its way to the records.
function Screen:enter()
  background.add(function()
    if self.app:top() == self then self:refresh() end
  end)
end

---@param index integer
function Screen:focus(index)
  if index ~= self.index then self.app:feedback("move") end
  self.index, self.follows = index, true
end

---@private
function Screen:play()
  local app, lock = self.app, words.lock(self.campaign, self.standing, self.index)
  if lock then return app:toast(lock) end
  app:feedback("accept")
  app:try(
    app.push,
    app,
    "play",
    campaigns.setup(self.campaign, self.index),
    { exit_label = "campaign.to_map" }
  )
end

--- A click or a tap chooses a stage, and another plays it. Dragging scrolls.
---@private
---@param event luamino.InputEvent
function Screen:point(event)
  local box, press = self.box, self.press
  if not (box and self.layout) then return end
  if event.type == "scroll" then
    self.scroll, self.follows = self.scroll - event.amount * WHEEL_STEP, false
  elseif event.type == "pointer" and press then
    press.is_drag = press.is_drag or math.abs(event.y - press.y) > DRAG
    if press.is_drag then
      self.scroll, self.follows = press.scroll + press.y - event.y, false
    end
  elseif event.button == "left" and event.down then
    if self.card and paint.inside(event, self.card.button) then return self:play() end
    self.press = paint.inside(event, box) and { y = event.y, scroll = self.scroll } or nil
  elseif event.button == "left" and press then
    self.press = nil
    local index = not press.is_drag
      and map.stage_at(self.layout, event.x - box.x, event.y - box.y + self.scroll)
    if index == self.index then return self:play() end
    if index then
      self:focus(index)
      self.follows = false
    end
  end
end

---@param event luamino.InputEvent
---@return boolean
function Screen:event(event)
  local nav, index = event.nav, self.index
  if nav == "accept" then
    self:play()
  elseif self.layout and (WAYS[nav] or PAGES[nav]) then
    for _ = 1, PAGES[nav] and ROWS_A_PAGE or 1 do
      index = map.neighbour(self.layout, index, PAGES[nav] or nav)
    end
    self:focus(index)
  elseif event.x and not nav then
    self:point(event)
  else
    return false
  end
  return true
end

---@private
---@param box luamino.Box
function Screen:draw_map(box)
  local width = box.w - 12
  if not (self.layout and self.box and self.box.w == box.w) then
    self.layout = map.lay_out(self.campaign.stages, width)
  end
  local layout = self.layout --[[@as luamino.MapLayout]]
  local y, margin = layout.spots[self.index].y, math.min(150, box.h / 2)
  if self.follows then
    self.scroll = math.min(math.max(self.scroll, y + margin - box.h), y - margin)
  end
  self.box, self.scroll = box, math.max(0, math.min(self.scroll, layout.height - box.h))
  draw.push()
  draw.clip(box.x, box.y, box.w, box.h)
  draw.move(box.x, box.y - self.scroll)
  map.draw(
    layout,
    self.campaign,
    self.standing,
    self.index,
    { x = 0, y = self.scroll, w = width, h = box.h }
  )
  draw.pop()
  if layout.height <= box.h then return end
  local thumb = math.max(24, box.h * box.h / layout.height)
  local top = box.y + (box.h - thumb) * self.scroll / (layout.height - box.h)
  draw.rect(box.x + box.w - 4, top, 4, thumb, theme.color.line, 2)
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local campaign = self.campaign
  local hints = {
    { "← ↑ ↓ →", strings.get("common.select"), button = "← ↑ ↓ →" },
    { "accept", strings.get("menu.play") },
    { "back" },
  }
  local area = page.draw("", hints, w, h)
  local total = ("%d / %d"):format(self.standing.total, 3 * #campaign.stages)
  local right, middle = page.title_right(w, h), area.y - 42
  right = right - paint.text(total, right, middle, { font = "bold", size = 20, align = "right" })
  stars.one(right - 18, middle, 22, true)
  local title = strings.translate(campaign.title, campaign.translations)
  paint.text(title, area.x, middle, { font = "heading", size = 32, width = right - area.x - 44 })
  if not (self.card and self.card.number == self.index) then
    self.card = Card.new(self.app, campaign, self.index)
  end
  local is_tall = area.h > 1.2 * area.w
  local card = is_tall and { x = area.x, y = area.y + area.h - 340, w = area.w, h = 340 }
    or { y = area.y, w = math.min(400, area.w * 0.44), h = area.h }
  card.x = card.x or area.x + area.w - card.w
  self:draw_map({
    x = area.x,
    y = area.y,
    w = is_tall and area.w or area.w - card.w - 12,
    h = is_tall and area.h - card.h - 12 or area.h,
  })
  self.card:draw(card, self.standing)
end

return Screen
