--- The main menu, in three columns: the other screens, the modes, and the chosen mode's card.
local Card = require("ui.screens.menu.card")
local by_order = require("host.base.by_order")
local catalog = require("host.catalog")
local input = require("ui.input")
local key_hints = require("ui.widgets.key_hints")
local logo = require("ui.screens.menu.logo")
local modes = require("ui.screens.menu.modes")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Menu: luamino.Screen
---@field app luamino.App
---@field mode string the id of the chosen mode
---@field column 1|2|3 which has the focus
---@field screens luamino.List
---@field modes luamino.List
---@field card? luamino.ModeCard
---@field private options table<string, table<string, luamino.OptionValue>> for each mode
---@field private guest? table a game from the command line that no listed mode stands for
local Menu = {}
Menu.__index = Menu

local DEFAULT_MODE = catalog.DEFAULT_MODE
local SCREENS, MODES, CARD = 1, 2, 3

---@param app luamino.App
---@param before luamino.Screen? the screen that the program started on, if that was not this
---@return luamino.Menu
function Menu.new(app, before)
  local self = setmetatable({ app = app, mode = DEFAULT_MODE, column = MODES, options = {} }, Menu)
  self.screens, self.modes = widgets.list(app, {}), widgets.list(app, {})
  function self.modes.on_focus(row)
    self.mode = row.entry.id
  end
  if before and before.name == "play" then
    local id, guest = modes.entry_of(before --[[@as luamino.Play]])
    self.mode, self.guest = id or self.mode, guest
  end
  return self
end

---@private
---@return luamino.Row[]
function Menu:screen_rows()
  local app = self.app
  local rows = {
    widgets.button({
      label = strings.get("menu.play"),
      order = 0,
      run = function()
        self.column = MODES
      end,
    }),
    widgets.button({
      label = strings.get("menu.quit"),
      order = 1000,
      run = function()
        app:quit()
      end,
    }),
  }
  for _, name in ipairs(app:screen_names()) do
    local entry = app:screen_module(name).menu
    rows[#rows + 1] = entry
      and widgets.button({
        label = entry.text or strings.get(entry.label),
        order = entry.order,
        run = function()
          app:try(app.push, app, name)
        end,
      })
  end
  app.features:call("menu_rows", rows)
  return by_order(rows)
end

---@private
---@return luamino.Row[]
function Menu:mode_rows()
  local rows, groups, problems = {}, modes.grouped()
  local function play()
    self:current_card():play()
  end
  if self.guest then
    table.insert(groups, 1, { title = strings.get("menu.opened"), modes = { self.guest } })
  end
  for _, group in ipairs(groups) do
    table.insert(rows, widgets.heading({ label = group.title, height = #rows == 0 and 30 or 46 }))
    for _, entry in ipairs(group.modes) do
      local label = strings.translate(entry.title, entry.translations)
      table.insert(rows, widgets.button({ label = label, entry = entry, height = 40, run = play }))
    end
  end
  for _, problem in ipairs(problems) do
    self.app:warn_once(tostring(problem))
  end
  return rows
end

--- Reads the modes and screens anew.
---@param mode string? the id of one to choose
function Menu:refresh(mode)
  mode = mode or self.mode
  self.screens:set_rows(self:screen_rows())
  self.modes:set_rows(self:mode_rows())
  for index, row in ipairs(self.modes.rows) do
    if row.entry and row.entry.id == mode then self.modes:focus(index) end
  end
  self.mode, self.card = self.modes:focused().entry.id, nil
  self.app:animate()
end

function Menu:enter()
  self:refresh()
  if self.column == CARD then self.column = MODES end
end

---@private
---@return luamino.ModeCard
function Menu:current_card()
  local entry = self.modes:focused().entry
  if not (self.card and self.card.entry == entry) then
    self.options[entry.id] = self.options[entry.id] or {}
    self.card = Card.new(self.app, entry, self.options[entry.id])
  end
  return self.card
end

---@private
---@return luamino.List[]
function Menu:lists()
  return { self.screens, self.modes, self:current_card().list }
end

--- The pointer chooses a mode by a click, so that it can cross the list on its way to the card.
--- A click on the chosen mode plays it.
---@private
---@param event luamino.InputEvent
function Menu:point(event)
  local card = self:current_card()
  if event.button == "left" and event.down and paint.inside(event, card.button) then
    self.app:feedback("accept")
    return card:play()
  end
  for column, list in ipairs(self:lists()) do
    local is_over = paint.inside(event, list.box)
    if column == MODES and event.type ~= "scroll" then
      local index = event.type == "button" and event.down and list:index_at(event)
      if is_over then self.column = MODES end
      if index == list.index then return self:current_card():play() end
      if index then list:focus(index) end
    elseif list:event(event) and is_over and self.app:top() == self and event.type == "pointer" then
      self.column = column
    end
  end
end

---@param event luamino.InputEvent
---@return boolean
function Menu:event(event)
  if event.x then
    self:point(event)
    return true
  end
  local column, nav = self.column, event.nav
  if nav == "accept" and column == CARD then
    self.app:feedback("accept")
    self:current_card():play()
  elseif self:lists()[column]:event(event) then
    return true
  elseif nav == "back" and column == SCREENS then
    return #self.app.stack == 1
  elseif nav == "right" or nav == "left" or nav == "back" then
    self.column = math.max(SCREENS, math.min(CARD, column + (nav == "right" and 1 or -1)))
    self.app:feedback("move")
  elseif input.TABS[nav] then
    self.column = (column + input.TABS[nav] - 1) % CARD + 1
    self.app:feedback("move")
  end
  return true
end

---@private
---@return luamino.KeyHint[]
function Menu:hints()
  local select = { "vertical" }
  local play = { "accept", strings.get("menu.play") }
  if self.column == SCREENS then
    return {
      select,
      { "accept", strings.get("common.open") },
      { "right", strings.get("menu.modes") },
    }
  elseif self.column == MODES then
    return {
      select,
      play,
      { "right", strings.get("menu.options") },
      { "left", strings.get("menu.more") },
    }
  end
  return {
    select,
    { "horizontal" },
    play,
    { "back" },
  }
end

---@param w number
---@param h number
function Menu:draw(w, h)
  local area, lists = page.area(w, h), self:lists()
  for column, list in ipairs(lists) do
    list.active = column == self.column
  end
  local is_wide = area.w >= 860
  local rail, gap = is_wide and 220 or 180, is_wide and 28 or 16
  logo(area.x + 14, area.y + 26, is_wide and 39 or 30)
  self.screens:draw({ x = area.x, y = area.y + 76, w = rail, h = area.h - 76 })
  local x, width = area.x + rail + gap, area.w - rail - gap
  if is_wide then
    local list = math.min(300, width * 0.38)
    self.modes:draw({ x = x, y = area.y, w = list, h = area.h })
    self.card:draw({ x = x + list + gap, y = area.y, w = width - list - gap, h = area.h })
  else
    local card = math.max(220, math.min(520, area.h * 0.5))
    self.modes:draw({ x = x, y = area.y, w = width, h = area.h - card - 12 })
    self.card:draw({ x = x, y = area.y + area.h - card, w = width, h = card })
  end
  key_hints.draw(self:hints(), w, h)
end

return Menu
