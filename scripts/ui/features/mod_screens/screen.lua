--- Shows a mod's screen. `host.game.mod_screen` runs it, and a fault closes it.
local Painter = require("ui.canvas")
local ModScreen = require("host.game.mod_screen")
local busy = require("host.base.busy")
local campaigns = require("host.records.campaigns")
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local images = require("host.mods.images")
local listings = require("ui.text.listings")
local mod_progress = require("host.records.mod_progress")
local mods = require("host.mods")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")

---@class luamino.ModScreenPage: luamino.Screen
---@field app luamino.App
---@field definition table from `catalog.load`
---@field path string how messages name it
---@field private painter luamino.Painter
---@field private screen luamino.ScreenRun
---@field private opened number
---@field private items table[]
---@field private on_fault fun()
local Mod = {}
Mod.__index = Mod

---@param app luamino.App
---@param definition table
---@param on_fault fun()
---@return luamino.ModScreenPage
function Mod.new(app, definition, on_fault)
  local self =
    setmetatable({ app = app, definition = definition, on_fault = on_fault, items = {} }, Mod)
  self.screen, self.opened = ModScreen.new(definition.script), app.seconds
  self.path = self.screen.path
  self.painter = Painter.new({
    name = self.path,
    image_of = images(mods.asset),
    translate = function(text)
      return strings.translate(text, definition.translations)
    end,
  })
  return self
end

--- Opens one of our own screens, even if a mod has replaced it.
---@private
---@param name string
function Mod:open(name)
  local screen = require("ui.screens." .. name).new(self.app)
  screen.name = name
  self.app:push(screen)
end

--- Starts a stage of a campaign, or with none, opens its map.
---@private
---@param id string
---@param stage string?
function Mod:play_campaign(id, stage)
  local app = self.app
  if not stage then return app:try(app.push, app, "campaign", id) end
  local campaign = campaigns.load(id)
  local number = campaigns.number_of(campaign, stage)
    or fault.script("%s: screen:play: there is no stage '%s'", self.path, stage)
  app:try(app.push, app, "play", campaigns.setup(campaign, number), {})
end

--- Returns whether the hook used its event.
---@private
---@param hook string
---@param facts table<string, any>
---@param event table?
---@return boolean
function Mod:run(hook, facts, event)
  local app = self.app
  facts.width, facts.height, facts.seconds = app.width, app.height, app.seconds - self.opened
  local answer = self.screen:run(hook, facts, event)
  if hook == "on_draw" then self.items = answer.items end
  if answer.animate then app:animate() end
  local request = answer.request or {}
  if request.type == "play" and request.setup.campaign then
    self:play_campaign(request.setup.campaign, request.setup.stage)
  elseif request.type == "play" then
    app:try(app.push, app, "play", request.setup, { seed = request.setup.seed })
  elseif request.type == "open" then
    self:open(request.name)
  elseif request.type == "close" then
    app:pop()
  end
  return answer.used
end

---@private
---@param action function
---@return any
function Mod:guard(action, ...)
  if self.has_failed then return end
  local ok, result = self.app:try(action, ...)
  self.has_failed = not ok
  return ok and result
end

--- Every definition, with the modes in the menu's order and in the player's language.
---@param all luamino.Listing[]
---@return luamino.Listing[]
local function offered(all)
  local shown = {}
  local ids, modes = listings.of_kind(all, "mode")
  for index, id in ipairs(ids) do
    local mode = modes[id]
    shown[index] = { kind = "mode", id = id }
    for _, field in ipairs({ "title", "description", "group" }) do
      shown[index][field] = mode[field] and strings.translate(mode[field], mode.translations)
    end
  end
  for _, listing in ipairs(all) do
    if listing.kind ~= "mode" then table.insert(shown, listing) end
  end
  return shown
end

--- Tells the mod the modes, the date, its progress and the daily challenge anew.
function Mod:refresh()
  local all = catalog.at_hand()
  local facts = self.screen:survey(offered(standalone.offered(all)), strings.language)
  facts.progress = mod_progress(self.screen.own)
  facts.daily = self.app.features.named.daily:today(all)
  self:guard(self.run, self, "on_open", facts)
end

Mod.enter, Mod.relist = Mod.refresh, Mod.refresh

--- Back on a mod that stands in for the menu opens ours, from which it can be switched off.
---@param event luamino.InputEvent
---@return boolean
function Mod:event(event)
  local told = ModScreen.event(event)
  if not told then return false end
  if self:guard(self.run, self, "on_event", {}, told) then return true end
  if event.nav ~= "back" or self.name ~= "menu" then return false end
  self:open("menu")
  return true
end

function Mod:update()
  self:guard(busy.attempt, "request", self.run, self, "on_draw", {})
  if not self.has_failed then return end
  self.on_fault()
  self.app:pop()
end

function Mod:draw()
  self:guard(self.painter.paint, self.painter, self.items, {})
end

function Mod:close()
  self.screen:close()
end

return Mod
