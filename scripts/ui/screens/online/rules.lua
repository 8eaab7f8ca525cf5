--- Where a room's owner chooses its rules: a mode with its options, a match and a modifier.
local Preview = require("ui.playfield.preview")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local listings = require("ui.text.listings")
local option_row = require("ui.widgets.option_row")
local rows = require("ui.widgets.rows")
local setup_page = require("ui.widgets.setup_page")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.RoomRulesScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private chosen table<string, any> the setup, with its one `modifier` apart
---@field private use fun(setup: luamino.Setup)
---@field private ids table<string, string[]> by kind
---@field private listings table<string, table<string, luamino.Listing>> by kind and id
---@field private preview? luamino.Preview
---@field private options luamino.Row[]
---@field private problem? string
---@field private stale? "preview"|"options" what is to be made again; the options need both
local Screen = {}
Screen.__index = Screen

--- No modifier's id starts with a colon.
local NONE = ":none"

---@param app luamino.App
---@param setup luamino.Setup the rules to start from
---@param use fun(setup: luamino.Setup) may raise a fault
---@return luamino.RoomRulesScreen
function Screen.new(app, setup, use)
  local match = setup.match or require("host.sandbox.ids").shipped("match", "race")
  local chosen = { mode = setup.mode, match = match, rounds = setup.rounds or 1 }
  chosen.options, chosen.modifier = copy(setup.options or {}), (setup.with or {})[1] or NONE
  local self = { app = app, chosen = chosen, use = use, options = {}, stale = "options" }
  self.list = widgets.list(app, {})
  setmetatable(self, Screen):relist()
  return self
end

function Screen:relist()
  local all = standalone.offered((catalog.at_hand()))
  self.ids, self.listings = {}, {}
  for _, kind in ipairs({ "mode", "match", "modifier" }) do
    self.ids[kind], self.listings[kind] = listings.of_kind(all, kind)
  end
  table.insert(self.ids.modifier, 1, NONE)
  self:refresh()
end

---@private
---@return luamino.Setup
function Screen:setup()
  local chosen = self.chosen
  return {
    mode = chosen.mode,
    match = chosen.match,
    rounds = chosen.rounds,
    with = chosen.modifier ~= NONE and { chosen.modifier } or nil,
    options = next(chosen.options) and copy(chosen.options) or nil,
  }
end

---@private
---@param kind string
---@param id string
---@param field "title"|"description"
---@return string
function Screen:about(kind, id, field)
  if id == NONE then return field == "title" and strings.get("online.none") or "" end
  local listing = self.listings[kind][id]
  if not listing then return field == "title" and id:match("[^/]*$") or "" end
  return strings.translate(listing[field], listing.translations)
end

---@private
---@param kind string
---@param key string of its label
---@return luamino.Row
function Screen:definition_choice(kind, key)
  local row = { label = strings.get(key), choices = self.ids[kind] }
  function row.show(id)
    return self:about(kind, id, "title")
  end
  function row.help()
    return self:about(kind, self.chosen[kind], "description")
  end
  return widgets.choice(rows.bind(row, self.chosen, kind, function()
    local usual = kind == "mode" and catalog.match_of(self.listings.mode[self.chosen.mode])
    self.chosen.match, self.chosen.options, self.stale = usual or self.chosen.match, {}, "options"
  end))
end

---@private
function Screen:refresh()
  local rounds = { label = strings.get("versus.rounds"), choices = setup_page.ROUNDS }
  self.list:set_rows({
    rows.primary("online.use_rules", function()
      self.use(self:setup())
      self.app:pop()
    end),
    self:definition_choice("mode", "versus.mode"),
    self:definition_choice("match", "versus.match"),
    widgets.choice(rows.bind(rounds, self.chosen, "rounds")),
    self:definition_choice("modifier", "online.modifier"),
    table.unpack(self.options),
  })
end

--- Only a game knows its options, so one is started whenever the choice has changed.
function Screen:update()
  local stale, app = self.stale, self.app
  if not stale then return end
  local session
  local ok, result = fault.catch(app.attempt, app, function()
    self.preview, session = Preview.new(copy(self:setup(), { seed = 1 }))
  end)
  self.stale, self.problem = nil, not ok and result.message or nil
  if not ok then self.preview = nil end
  if stale ~= "options" then return end
  self.options = {}
  for index, option in ipairs(ok and session.info.options or {}) do
    self.options[index] = option_row(option, self.chosen.options, function(text)
      return strings.translate(text, session.info.translations)
    end, function()
      self.stale = self.stale or "preview"
    end)
  end
  self:refresh()
end

---@param event luamino.InputEvent
---@return boolean
function Screen:event(event)
  return self.list:event(event)
end

---@param w number
---@param h number
function Screen:draw(w, h)
  setup_page.draw(self.list, {
    title = strings.get("online.rules"),
    accept = "online.use_rules",
    problem = self.problem,
    card = {
      title = self:about("mode", self.chosen.mode, "title"),
      text = self:about("mode", self.chosen.mode, "description"),
      preview = self.preview,
    },
  }, w, h)
end

return Screen
