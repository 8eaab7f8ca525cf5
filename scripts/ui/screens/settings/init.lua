--- The settings, in pages. A change applies at once, and is saved when the player stops changing.
local Trial = require("ui.screens.settings.trial")
local Typing = require("ui.screens.settings.typing")
local catalog = require("host.catalog")
local draw = require("luamino.draw")
local format = require("ui.text.format")
local input = require("ui.input")
local listings = require("ui.text.listings")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local tabs = require("ui.screens.settings.tabs")
local values = require("host.settings.values")
local widgets = require("ui.widgets")

---@class luamino.SettingsScreen: luamino.Screen
---@field app luamino.App
---@field page integer
---@field prefix string "p2." on the page of the second person's handling, and otherwise empty
---@field list luamino.List it is not `active` while the tabs have the focus
---@field trial luamino.TrialBoard
---@field typing luamino.Typing
---@field unit "ms"|"frames" in which times are shown
---@field mode string the id of the mode whose actions are listed
---@field info luamino.Info of that mode
---@field wants_music boolean
---@field tabs luamino.Box[]
---@field private listings? luamino.Listing[]
---@field private save_at? number
local Screen = { captures = true }
Screen.__index = Screen

local SAVE_DELAY = 0.5
local ROW_HEIGHT, HELP_HEIGHT, WIDEST_LIST, GAP = 40, 48, 760, 24

--- `rows` names a file in ui/settings.
local PAGES = {
  { name = "handling", rows = "handling" },
  { name = "keyboard", rows = "bindings", device = "keys" },
  { name = "gamepad", rows = "bindings", device = "buttons" },
  { name = "sound", rows = "sound" },
  { name = "display", rows = "display" },
  { name = "second", rows = "handling", prefix = "p2." },
}

---@param app luamino.App
---@return luamino.SettingsScreen
function Screen.new(app)
  local play, trial = app:find("play"), Trial.new(app)
  local info = play and play.session.info or trial:info()
  local self =
    setmetatable({ app = app, trial = trial, info = info, mode = info.id, tabs = {} }, Screen)
  local unit = app.settings:get("time_unit")
  self.unit, self.typing = unit == "auto" and app.settings:get("das").unit or unit, Typing.new(app)
  self:turn_to(1)
  return self
end

--- The definitions of a kind: their ids, and a function that gives each one's title.
---@param kind string
---@return string[] ids
---@return fun(id: string): string title_of
function Screen:definitions(kind)
  self.listings = self.listings or catalog.at_hand()
  local ids, all, found = {}, listings.of_kind(self.listings, kind)
  for _, id in ipairs(all) do
    if kind == "mode" or values.id.read(id) then ids[#ids + 1] = id end
  end
  return ids,
    function(id)
      return listings.title(found[id] or { title = id == self.info.id and self.info.title or id })
    end
end

--- Makes the page's rows anew.
function Screen:refresh()
  local current = PAGES[self.page]
  local rows = require("ui.screens.settings." .. current.rows)(self, current.device)
  for _, row in ipairs(rows) do
    row.height = math.min(row.height, ROW_HEIGHT)
  end
  self.list:set_rows(rows)
end

function Screen:relist()
  self.listings = nil
  self:refresh()
end

---@param index integer it wraps round
function Screen:turn_to(index)
  local active = self.list and self.list.active or false
  self.page, self.list = (index - 1) % #PAGES + 1, widgets.list(self.app, {})
  self.prefix = PAGES[self.page].prefix or ""
  self.trial.player = self.prefix == "" and 1 or 2
  self.list.active, self.wants_music = active, PAGES[self.page].name == "sound"
  self:refresh()
end

---@param name string
---@param value any nil for the default
function Screen:set(name, value)
  self.app.settings:set(name, value)
  self.save_at = self.app.seconds + SAVE_DELAY
end

function Screen:leave()
  if not self.save_at then return end
  self.save_at = nil
  local _, problem = self.app.settings:save()
  if problem then self.app:warn(problem) end
end

--- How many pages an event turns.
---@private
---@param event luamino.InputEvent
---@return integer?
function Screen:pages_turned(event)
  if input.TABS[event.nav] then return input.TABS[event.nav] end
  if not self.list.active and event.nav then return ({ left = -1, right = 1 })[event.nav] end
  if not event.down then return nil end
  for index, box in ipairs(event.type == "button" and self.tabs or {}) do
    if paint.inside(event, box) then return index - self.page end
  end
end

--- Moves the focus between the tabs and the list.
---@private
---@param event luamino.InputEvent
---@return boolean used
function Screen:move_focus(event)
  local list = self.list
  local first = list.rows[1].inert and 2 or 1
  if event.x and list:index_at(event) then list.active = true end
  local leaves = list.active and event.nav == "up" and list.index == first and not event.repeated
  local enters = not list.active and (event.nav == "down" or event.nav == "accept")
  if not (leaves or enters) then return false end
  list.active = enters
  list:focus(first)
  self.app:feedback("move")
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Screen:event(event)
  local row, on_handling = self.list:focused(), PAGES[self.page].rows == "handling"
  if row and row.waits_until then return row:capture(event) end
  if self.trial.active then
    local used = self.trial:event(event)
    if used or self.trial.active then return used end
  end
  if self.typing:event(event, self.list.active and row or nil) then return true end
  local turned = self:pages_turned(event)
  if turned then
    self:turn_to(self.page + turned)
    self.app:feedback("move")
    return true
  end
  if self:move_focus(event) or (self.list.active or event.x) and self.list:event(event) then
    return true
  end
  local is_click = event.type == "button" and event.down and paint.inside(event, self.trial.well)
  if not (is_click or on_handling and event.nav == "accept") then return false end
  self.trial:start()
  return true
end

function Screen:update()
  local app, row = self.app, self.list:focused() or {}
  self.trial:update()
  if row.waits_until then row:wait() end
  if self.save_at and app.seconds >= self.save_at then self:leave() end
  if self.save_at then app:animate(0.25) end
end

---@private
---@return luamino.KeyHint[]
function Screen:hints()
  if self.trial.active then
    local device = self.app.device
    local pause = self.app.keymaps[device].keys.pause[1]
    local label = pause and format.input(device, pause) or "back"
    return { { label, strings.get("settings.done"), button = label } }
  end
  local row, back = self.list:focused() or {}, { "back" }
  local select, turn = { "vertical" }, strings.get("settings.next_page")
  if not self.list.active then return { select, { "horizontal", turn }, back } end
  if self.typing.row then return { { "accept", strings.get("settings.done") }, back } end
  -- Any key would be bound, so none has a hint.
  if row.waits_until then return {} end
  if row.caps then
    return {
      { "accept", strings.get("settings.add") },
      { "left", strings.get("settings.remove") },
      { "next", turn },
      back,
    }
  end
  local hints = { { "horizontal" }, { "next", turn }, back }
  if row.run then
    hints[1] = { "accept", strings.get("common.select") }
  elseif row.exact then
    hints[1] = { "← → 0–9", strings.get("common.change"), button = "← →" }
    table.insert(hints, 2, { "accept", strings.get("settings.try") })
  end
  return hints
end

--- The line below the list, and whether it tells of a problem.
---@return string
---@return boolean?
function Screen:help()
  local row, play = self.list:focused(), self.app:find("play")
  if self.trial.active then return strings.get("settings.trying") end
  if self.typing.row then return self.typing:help() end
  local on_handling = PAGES[self.page].rows == "handling"
  if on_handling and play and play.session.info.fixed_handling then
    return strings.get("settings.fixed"), true
  end
  if row and self.list.active then return row:help() end
  if self.prefix ~= "" then return strings.get("settings.second_help") end
  return on_handling and strings.get("settings.handling_help") or ""
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local area = page.draw(strings.get("settings.title"), self:hints(), w, h)
  local list = self.list
  self.tabs = tabs.draw(PAGES, self.page, not list.active and not self.trial.active, area)
  local top = area.y + tabs.HEIGHT + 12
  local height = area.y + area.h - top
  local side = math.min(area.w * 0.22, 300) + GAP
  local width = math.min(area.w - side, WIDEST_LIST)
  local rows = math.min(height - HELP_HEIGHT, list:height())
  local opacity = draw.opacity(self.trial.active and 0.4 or 1)
  list:draw({ x = area.x, y = top, w = width, h = rows })
  draw.opacity(opacity)
  page.help(area.x, top + rows + 8, width, self:help())
  self.trial:draw({
    x = area.x + width + GAP,
    y = top,
    w = area.w - width - GAP - 4,
    h = math.min(height - 16, 520),
  })
end

return Screen
