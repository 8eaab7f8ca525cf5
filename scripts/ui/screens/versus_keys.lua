--- Binds the keys of two people who share the keyboard.
local Binding = require("ui.screens.settings.binding")
local Seats = require("ui.screens.play.seats")
local Session = require("host.game.session")
local page = require("ui.widgets.page")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.VersusKeysScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field package map luamino.Keymap
---@field package info luamino.Info
local Screen = { captures = true }
Screen.__index = Screen

local WIDEST_LIST, HELP_HEIGHT = 620, 52

---@param app luamino.App
---@param mode string whose actions to list
---@return luamino.VersusKeysScreen
function Screen.new(app, mode)
  local session <close> = Session.new({ mode = mode, seed = 1 }, { start = false })
  local self, rows, titles = setmetatable({ app = app, info = session.info }, Screen), {}, {}
  self.map = Seats.shared_keymap(self.info.actions, app.settings)
  local function map()
    return self.map
  end
  local function title_of(action)
    return titles[action] or Binding.title(action, self.info)
  end
  for player = 1, 2 do
    table.insert(
      rows,
      widgets.heading({ label = strings.get("versus.player", { number = player }) })
    )
    for _, action in ipairs(self.info.actions) do
      local name = Seats.action(player, action.name)
      titles[name] = Binding.title(action.name, self.info)
      local row = { screen = self, device = "keys", action = name, map = map, title_of = title_of }
      table.insert(rows, Binding.new(row))
    end
  end
  self.list = widgets.list(app, rows)
  return self
end

--- Called by the rows.
---@param name string
---@param keys string[]
function Screen:set(name, keys)
  self.app:set(name, keys)
  self.map = Seats.shared_keymap(self.info.actions, self.app.settings)
end

---@param event luamino.InputEvent
---@return boolean?
function Screen:event(event)
  local row = self.list:focused() --[[@as luamino.BindingRow]]
  if row.waits_until then return row:capture(event) end
  return self.list:event(event)
end

function Screen:update()
  local row = self.list:focused() --[[@as luamino.BindingRow]]
  if row.waits_until then row:wait() end
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local area = page.draw(strings.get("versus.keys"), {
    { "accept", strings.get("settings.add") },
    { "left", strings.get("settings.remove") },
    { "back" },
  }, w, h)
  area.w, area.h = math.min(area.w, WIDEST_LIST), area.h - HELP_HEIGHT
  self.list:draw(area)
  page.help(area.x, area.y + area.h + 10, area.w, self.list:focused():help())
end

return Screen
