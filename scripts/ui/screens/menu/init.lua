--- The main menu, in three columns: the other screens, the modes, and the chosen mode's card.
local Card = require("ui.screens.menu.card")
local Search = require("ui.widgets.search")
local backdrop = require("ui.screens.menu.backdrop")
local by_order = require("host.base.by_order")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local input = require("ui.input")
local key_hints = require("ui.widgets.key_hints")
local listings = require("ui.text.listings")
local logo = require("ui.screens.menu.logo")
local modes = require("ui.screens.menu.modes")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local widgets = require("ui.widgets")

---@class luamino.Menu: luamino.Screen
---@field app luamino.App
---@field mode string the id of the chosen mode
---@field column 1|2|3 which has the focus
---@field screens luamino.List
---@field modes luamino.List
---@field card? luamino.ModeCard
---@field private card_row? luamino.Row the card's; of a mode's rows, only one offers its variants
---@field search luamino.SearchBox
---@field private choices luamino.Choices
---@field listed luamino.ModeList
---@field private section? string the key of the one in which the mode was chosen
---@field private awaited? string the mode of the last run, while its mod may be yet to be read
---@field private guest? table a game from the command line that no listed mode stands for
local Menu = {}
Menu.__index = Menu

local DEFAULT_MODE = catalog.DEFAULT_MODE
local SCREENS, MODES, CARD = 1, 2, 3
local ROW_HEIGHT = 34
local FAVOURITE = { ["ctrl+d"] = true, ["pad+y"] = true }

function Menu.load_ahead()
  catalog.load_shipped("mode")
  catalog.load_shipped("campaign")
end

---@param app luamino.App
---@param before luamino.Screen? the screen that the program started on, if that was not this
---@return luamino.Menu
function Menu.new(app, before)
  local choices = app.features.named.choices
  local self = setmetatable({ app = app, choices = choices, column = MODES }, Menu)
  self.mode, self.awaited = DEFAULT_MODE, choices:of_screen("menu").mode
  self.screens, self.modes = widgets.list(app, {}), widgets.list(app, {})
  self.search = Search.new(app, function()
    self.column = MODES
    self:fill(self.search.query == "" and self.mode or nil)
    local row = self.modes:focused()
    if row then self:choose_row(row) end
  end)
  function self.modes.on_focus(row)
    self:choose_row(row)
  end
  if before and before.name == "play" then
    local id, guest = modes.entry_of(before --[[@as luamino.Play]])
    self.awaited, self.guest = id or self.awaited, guest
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
  }
  if system.os ~= "web" then
    rows[2] = widgets.button({
      label = strings.get("menu.quit"),
      order = 1000,
      run = function()
        app:quit()
      end,
    })
  end
  for _, name in ipairs(app:screen_names()) do
    local entry = app:menu_entry(name)
    rows[#rows + 1] = entry
      and widgets.button({
        label = entry.text or strings.get(entry.label),
        order = entry.order,
        run = function()
          app:try(app.push, app, name)
        end,
      })
  end
  app.features:call("menu_rows", rows, self)
  for _, row in ipairs(rows) do
    row.height = row.entry and row.height or ROW_HEIGHT - 2
  end
  return by_order(rows)
end

--- Takes a row's mode as the player's choice.
---@package
---@param row luamino.Row
function Menu:choose_row(row)
  self.mode, self.section, self.awaited = row.entry.id, row.section, nil
  if row.entry ~= self.guest then self.choices:of_screen("menu").mode = self.mode end
end

---@private
---@return luamino.Row[]
function Menu:mode_rows()
  local rows, is_search = {}, self.search.query ~= ""
  local sections = is_search and { modes.found(self.listed, self.search) }
    or modes.sections(self.listed, self.choices.modes)
  local function play()
    self:play()
  end
  if self.guest and not is_search then
    local items = { { entry = self.guest, label = listings.title(self.guest) } }
    table.insert(sections, 1, { key = "guest", title = strings.get("menu.opened"), items = items })
  end
  for _, section in ipairs(sections) do
    local title = section.items[1] and section.title or is_search and strings.get("menu.no_match")
    if title then
      table.insert(rows, widgets.heading({ label = title, height = #rows == 0 and 28 or 38 }))
    end
    for _, item in ipairs(section.items) do
      table.insert(
        rows,
        widgets.button(copy(item, { section = section.key, height = ROW_HEIGHT, run = play }))
      )
    end
  end
  return rows
end

---@param row luamino.Row
---@param id string
---@return luamino.Listing? entry the row's mode or variant of that id
local function entry_in(row, id)
  for _, entry in ipairs(row.variants or { row.entry }) do
    if entry.id == id then return entry end
  end
end

--- Lays the modes out anew. The focus goes to the mode in the section where it was chosen, or else
--- to its first row.
---@package
---@param mode string? by default, the first
function Menu:fill(mode)
  local rows, found = self:mode_rows(), nil
  for index, row in ipairs(mode and rows or {}) do
    if
      entry_in(row, mode --[[@as string]]) and (not found or row.section == self.section)
    then
      found = index
    end
  end
  self.modes.index = found or mode and self.modes.index or 1
  self.modes:set_rows(rows)
  local row = self.modes:focused()
  if not row then return end
  row.entry = entry_in(row, mode or "") or row.entry
  self.mode, self.section = row.entry.id, row.section
end

--- Reads the modes and screens anew.
---@param mode string? the id of one to choose
function Menu:refresh(mode)
  local listed, problems = modes.list()
  for _, problem in ipairs(problems) do
    self.app:warn_once(tostring(problem))
  end
  if mode then
    self.search.query, self.awaited = "", nil
  elseif listed.by_id[self.awaited] or self.guest and self.awaited == self.guest.id then
    mode, self.awaited = self.awaited, nil
  end
  self.listed, self.card = listed, nil
  self.screens:set_rows(self:screen_rows())
  self:fill(mode or self.mode)
  self.app:animate()
end

--- Chooses the first entry for a new player, which is the campaign that teaches the game.
function Menu:welcome()
  self.choices:of_screen("menu").mode = self.listed.all[1].id
  self:refresh(self.listed.all[1].id)
end

function Menu:enter()
  self:refresh()
  if self.column == CARD then self.column = MODES end
end

--- The row of a card that chooses among an entry's variants.
---@private
---@param row luamino.Row
---@return luamino.Row
function Menu:variant_row(row)
  return widgets.choice({
    label = strings.get("menu.variant"),
    choices = row.variants,
    show = listings.title,
    get = function()
      return row.entry
    end,
    set = function(entry)
      row.entry, self.choices:of_mode(row.variants[1].id).variant = entry, entry.id
      self:choose_row(row)
    end,
  })
end

--- A row of the first column may have a card of its own. A search that finds nothing has none.
---@private
---@return luamino.ModeCard?
function Menu:current_card()
  local row = self.column == SCREENS and self.screens:focused() or nil
  if not (row and row.entry) then row = self.modes:focused() end
  if row and not (self.card and self.card_row == row and self.card.entry == row.entry) then
    local kind = row.entry.kind == "campaign" and require("ui.screens.menu.campaign_card") or Card
    self.card = kind.new(self.app, row.entry, row.variants and self:variant_row(row))
    self.card_row = row
  end
  return row and self.card
end

--- Plays the game on the card.
function Menu:play()
  local card = self:current_card()
  if not card then return end
  local row = self.modes:focused()
  if row and row.entry == card.entry then self:choose_row(row) end
  -- The search has done its work, so the whole list is there after the game.
  if card:play() then self.search.query = "" end
end

---@private
function Menu:toggle_favourite()
  local card = self:current_card()
  if not (card and card:toggle_favourite()) then return end
  self.app:feedback("move")
  self:fill(self.mode)
  self.card = nil
end

---@private
---@return luamino.List[]
function Menu:lists()
  local card = self:current_card()
  return { self.screens, self.modes, card and card.list }
end

--- The pointer chooses a mode by a click, so that it can cross the list on its way to the card.
--- A click on the chosen mode plays it.
---@private
---@param event luamino.InputEvent
function Menu:point(event)
  local card = event.button == "left" and event.down and self:current_card()
  if card and paint.inside(event, card.star) then return self:toggle_favourite() end
  if card and paint.inside(event, card.button) then
    self.app:feedback("accept")
    return self:play()
  end
  for column, list in ipairs(self:lists()) do
    local is_over = paint.inside(event, list.box)
    if is_over and column == SCREENS and event.down then self.column = SCREENS end
    if column == MODES and event.type ~= "scroll" then
      local index = event.type == "button" and event.down and list:index_at(event)
      if is_over then self.column = MODES end
      if index == list.index then return self:play() end
      if index then list:focus(index) end
    elseif list:event(event) and is_over and self.app:top() == self and event.type == "pointer" then
      self.column = column
    end
  end
end

--- Whether the card's focused row opens something when it is accepted, rather than start the game.
---@private
---@return boolean?
function Menu:opens()
  local list = self:lists()[CARD]
  return (list and list:focused() or {}).opens
end

---@param event luamino.InputEvent
---@return boolean
function Menu:event(event)
  if event.x then
    self:point(event)
    return true
  end
  local column, nav = self.column, event.nav
  local list = self:lists()[column]
  if self.search:event(event) then
    return true
  elseif FAVOURITE[event.shortcut] then
    if not event.repeated then self:toggle_favourite() end
  elseif nav == "accept" and column == CARD and not self:opens() then
    self.app:feedback("accept")
    self:play()
  elseif list and list:event(event) then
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
      self.screens:focused().entry and play or { "accept", strings.get("common.open") },
      { "right", strings.get("menu.modes") },
    }
  elseif self.column == MODES then
    return {
      select,
      play,
      { "right", strings.get("menu.options") },
      self.search.query == "" and { "left", strings.get("menu.more") } or { "back" },
      { "Ctrl D", strings.get("menu.favourite"), button = "Y" },
    }
  end
  return {
    select,
    { "horizontal" },
    self:opens() and { "accept", strings.get("common.open") } or play,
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
  backdrop(w, h)
  logo(area.x + 14, area.y + 26, is_wide and 39 or 30)
  self.screens:draw({ x = area.x, y = area.y + 76, w = rail, h = area.h - 76 })
  local x, width = area.x + rail + gap, area.w - rail - gap
  local list, card
  if is_wide then
    list = { x = x, y = area.y, w = math.min(300, width * 0.38), h = area.h }
    card = { x = x + list.w + gap, y = area.y, w = width - list.w - gap, h = area.h }
  else
    local least = lists[CARD] and self.card:least_height(width) or 0
    local height = math.max(200, least, math.min(520, area.h * 0.45))
    list = { x = x, y = area.y, w = width, h = area.h - height - 8 }
    card = { x = x, y = area.y + area.h - height, w = width, h = height }
  end
  self.modes:draw(self.search:draw(list))
  if lists[CARD] then self.card:draw(card) end
  key_hints.draw(self:hints(), w, h)
end

return Menu
