--- Custom game: combines definitions and settings, plays them, and saves them as a mod.
local Preview = require("ui.playfield.preview")
local catalog = require("host.catalog")
local custom = require("host.editors.custom")
local fault = require("host.base.fault")
local form = require("ui.screens.custom.form")
local input = require("ui.input")
local mods_folder = require("host.editors.mods_folder")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local save_dialog = require("ui.widgets.save_dialog")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Custom: luamino.Screen
---@field app luamino.App
---@field choices luamino.CustomChoices
---@field size { width: integer, height: integer } of the board, as last loaded
---@field is_stale boolean the choices have changed since then
---@field preview? luamino.Preview
---@field problem? string why they cannot be played
---@field form luamino.List
---@field actions luamino.List
local Custom = {}
Custom.__index = Custom

---@return luamino.CustomChoices
local function first_choices()
  return { mode = "marathon", with = {} }
end

---@param app luamino.App
---@return luamino.Custom
function Custom.new(app)
  app.remembered.custom = app.remembered.custom or first_choices()
  local self = setmetatable({ app = app, choices = app.remembered.custom }, Custom)
  self.size, self.form, self.actions =
    { width = 10, height = 20 }, widgets.list(app, {}), widgets.list(app, {})
  self.actions.active = false
  return self
end

--- Reads the definitions anew.
function Custom:refresh()
  self.form:set_rows(form(self, (catalog.at_hand())))
  self.actions:set_rows({
    rows.primary("menu.start", self.play, self),
    rows.button("tools.save_as_mod", self.save, self),
    rows.button("tools.reset", function()
      self.choices = first_choices()
      self.app.remembered.custom = self.choices
      self:refresh()
    end),
  })
  self.is_stale = true
end

Custom.enter = Custom.refresh

--- Puts a definition into the game, as when it is dropped on the window.
---@param listing luamino.Listing
function Custom:choose(listing)
  local id = custom.id_of(listing)
  if listing.kind == "modifier" then
    self.choices.with[id] = true
  else
    self.choices[listing.kind] = id
  end
  self:refresh()
end

--- Writes the script of the choices, and returns its path.
---@private
---@return string
function Custom:draft()
  return mods_folder.draft("custom", custom.script(self.choices, strings.get("tools.custom_game")))
end

--- Starts a game to see what it looks like, or why there can be none.
---@private
function Custom:load()
  if not self.is_stale then return end
  local ok, problem = fault.catch(function()
    self.preview = Preview.new({ mode = self:draft(), seed = 1 })
    self.size = { width = self.preview.view.width, height = self.preview.view.height }
  end)
  -- The player chose from lists, and has no use for the file, line and field.
  self.problem = not ok and problem.message:gsub("^[^\n]-%.lua:%d+: ", ""):gsub("^%S+: ", "") or nil
  self.is_stale = false
end

--- Whether the choices make a game. If not, it says why.
---@private
---@return boolean
function Custom:is_playable()
  self:load()
  if self.problem then self.app:warn(self.problem) end
  return not self.problem
end

function Custom:play()
  if self:is_playable() then self.app:push("play", { mode = self:draft() }) end
end

function Custom:save()
  if not self:is_playable() then return end
  self.app:push(save_dialog(self.app, strings.get("tools.custom_game"), function(title)
    return custom.save(self.choices, title)
  end))
end

---@private
---@param list luamino.List
function Custom:activate(list)
  self.form.active, self.actions.active = list == self.form, list == self.actions
end

--- Up and down run on from the end of one list into the other, so a gamepad reaches both.
---@private
---@param nav string?
---@return boolean
function Custom:cross(nav)
  local from, to = self.form, self.actions
  if to.active then
    from, to = to, from
  end
  local is_past_end = nav == "down" and from.index == #from.rows or nav == "up" and from.index == 1
  if not (is_past_end or input.TABS[nav]) then return false end
  if is_past_end then to:focus(nav == "down" and 1 or #to.rows) end
  self:activate(to)
  self.app:feedback("move")
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Custom:event(event)
  local is_enter = event.type == "key" and event.nav == "accept" and event.key ~= "space"
  if event.x then
    for _, list in ipairs({ self.form, self.actions }) do
      if list:event(event) and event.type ~= "scroll" then self:activate(list) end
    end
  elseif event.shortcut == "ctrl+s" or event.shortcut == "pad+y" then
    self:save()
  elseif is_enter and self.form.active or event.shortcut == "pad+start" then
    self:play()
  elseif not self:cross(event.nav) then
    return (self.form.active and self.form or self.actions):event(event)
  end
  return true
end

Custom.update = Custom.load

---@private
---@param box luamino.Box
function Custom:draw_card(box)
  local padding = box.h < 400 and 10 or 22
  local x, width, height = box.x + padding, box.w - 2 * padding, self.actions:height()
  local top = box.y + box.h - padding - height
  local room =
    { x = x + 14, y = box.y + padding + 8, w = width - 28, h = top - box.y - padding - 28 }
  paint.panel(box.x, box.y, box.w, box.h)
  if self.problem then
    local style = { size = 15, width = room.w }
    local title = { font = "bold", color = "danger", width = room.w }
    paint.text(strings.get("tools.cannot_play"), room.x, room.y + 10, title)
    paint.paragraph(self.problem, room.x, room.y + 32, style, (room.h - 24) // paint.leading(style))
  elseif self.preview then
    self.preview:draw(room)
  end
  self.actions:draw({ x = x, y = top, w = width, h = height })
end

---@param w number
---@param h number
function Custom:draw(w, h)
  local is_long = self.form.active and self.form:focused().opens
  local box = page.draw(strings.get("tools.custom_game"), {
    is_long and { "Space", strings.get("menu.list"), button = "A" } or { "vertical" },
    { "horizontal" },
    { "Enter", strings.get("menu.start"), button = "Start" },
    { "Ctrl S", strings.get("tools.save"), button = "Y" },
    { "back" },
  }, w, h)
  local gap, card = box.w < 860 and 14 or 32, math.min(480, box.w * 0.38)
  self.form:draw({ x = box.x, y = box.y, w = box.w - card - gap, h = box.h })
  self:draw_card({ x = box.x + box.w - card, y = box.y, w = card, h = box.h })
end

return { new = Custom.new }
