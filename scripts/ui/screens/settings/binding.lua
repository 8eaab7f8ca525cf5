--- A row that shows one action's keys or buttons, and adds and removes them.
local draw = require("luamino.draw")
local format = require("ui.text.format")
local paint = require("ui.look.paint")
local schema = require("host.settings.schema")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.BindingRow: luamino.Row
---@field name string the setting's
---@field screen luamino.SettingsScreen
---@field device luamino.Device
---@field action string
---@field map fun(): luamino.Keymap
---@field title_of fun(action: string): string
---@field caps { key: string, box: luamino.Box }[] as they were last drawn
---@field waits_until? number in seconds, while it waits for a key
local Binding = { height = 42 }
Binding.__index = Binding

local PADDING, WAIT_SECONDS, MOST_KEYS = 14, 5, 6
local MODIFIERS = { control = true, alt = true, shift = true, super = true }

---@param row table with `screen`, `device`, `action`, `map` and `title_of`
---@return luamino.BindingRow
function Binding.new(row)
  row.name, row.caps = schema.binding(row.device, row.action), {}
  return setmetatable(row, Binding)
end

--- The title that a mode gives an action, or else the usual one.
---@param action string
---@param info luamino.Info
---@return string
function Binding.title(action, info)
  for _, own in ipairs(info.actions) do
    if own.name == action and own.title then
      return strings.translate(own.title, info.translations)
    end
  end
  local shortcut = action:match("^shortcut%.(.*)")
  return strings.find(shortcut and "settings.shortcut_" .. shortcut or "settings.action_" .. action)
    or action
end

---@param key string
---@return string
function Binding:key_name(key)
  local side = key:match("^(%l+)_shift$")
    or key:match("^(%l+)_control$")
    or key:match("^(%l+)_alt$")
  if not side then return format.input(self.device, key) end
  return strings.get("settings.key_" .. side, { key = format.key(key:sub(#side + 2)) })
end

--- The conflict over one of its keys, or over any if `key` is nil.
---@param key string?
---@return luamino.KeyConflict?
function Binding:conflict(key)
  for _, conflict in ipairs(self.map().conflicts) do
    local is_ours = conflict.winner == self.action or conflict.loser == self.action
    if is_ours and conflict.key == (key or conflict.key) then return conflict end
  end
end

---@return string text
---@return boolean? is_problem
function Binding:help()
  local conflict = self:conflict()
  if self.waits_until then return strings.get("settings.waiting_help") end
  if not conflict then return strings.get("settings.binding_help") end
  local names = {
    key = self:key_name(conflict.key),
    winner = self.title_of(conflict.winner),
    loser = self.title_of(conflict.loser),
  }
  return strings.get("settings.conflict", names), true
end

--- Gives the action a key, or takes it away if it has it.
---@param key string
function Binding:toggle(key)
  local map, kept = self.map(), {}
  local wanted, before = map.wanted[self.action], map.owner[key]
  for _, other in ipairs(wanted) do
    if other ~= key then kept[#kept + 1] = other end
  end
  if #kept == #wanted then kept[math.min(#kept + 1, MOST_KEYS)] = key end
  self.screen:set(self.name, kept)
  if
    before
    and before ~= self.action
    and self.map().owner[key] == self.action
    and not self:conflict(key)
  then
    local names = { key = self:key_name(key), action = self.title_of(before) }
    self.screen.app:toast(strings.get("settings.taken", names))
  end
end

--- To be called each frame while it waits for a key, which it does only for a time.
function Binding:wait()
  local app = self.screen.app
  app:animate(0.25)
  if app.seconds >= self.waits_until then self.waits_until = nil end
end

--- Takes every press while it waits. Escape cancels, unless this is the pause key's row.
--- For a shortcut, a modifier counts with the key that follows, or else when it is let go.
---@param event luamino.InputEvent
---@return boolean used
function Binding:capture(event)
  local takes_chords = self.device == "keys" and self.action:find("^shortcut%.") ~= nil
  local is_modifier = takes_chords and MODIFIERS[(event.key or ""):match("_(%l+)$")]
  if is_modifier and event.down then return true end
  if not (event.down or is_modifier) or event.repeated then return event.nav ~= nil end
  local key = event.type == "key"
      and self.device == "keys"
      and (takes_chords and event.chord or event.key)
    or event.type == "pad_button" and self.device == "buttons" and event.button
  self.waits_until = nil
  local is_taken = key
    and (key ~= "escape" or self.action == "pause")
    and schema.find(self.name).type.read(key)
  if is_taken then self:toggle(key) end
  self.screen.app:feedback(is_taken and "accept" or "back")
  return true
end

---@param event luamino.InputEvent
---@param app luamino.App
---@return boolean
function Binding:event(event, app)
  local wanted = self.map().wanted[self.action]
  local erases = event.nav == "left"
    or event.down and (event.key == "backspace" or event.key == "delete")
  local doomed = erases and not event.repeated and wanted[#wanted] or nil ---@type string?
  for _, cap in ipairs(event.type == "button" and self.caps or {}) do
    if paint.inside(event, cap.box) then doomed = cap.key end
  end
  if doomed then
    self:toggle(doomed)
    app:feedback("back")
  elseif event.nav == "accept" or event.type == "button" then
    self.waits_until = app.seconds + WAIT_SECONDS
    app:feedback("accept")
  else
    return false
  end
  return true
end

--- Draws the keys up to `right`, narrower if they would take more than `room`.
---@param right number
---@param y number
---@param room number
function Binding:draw_caps(right, y, room)
  local keys = self.map().wanted[self.action]
  local style =
    { size = 14, font = "bold", align = "center", width = room / math.max(1, #keys) - 16 }
  for index = #keys, 1, -1 do
    local name, clashes = self:key_name(keys[index]), self:conflict(keys[index])
    local width = math.max(28, math.min(style.width, paint.width(name, style)) + 12)
    local box = { x = right - width, y = y - 13, w = width, h = 26 }
    draw.rect(box.x, box.y, box.w, box.h, theme.color.well, theme.radius / 2)
    draw.outline(
      box.x,
      box.y,
      box.w,
      box.h,
      theme.color[clashes and "danger" or "line"],
      theme.radius / 2,
      clashes and 2 or 1
    )
    style.color = clashes and "danger" or "text"
    paint.text(name, box.x + width / 2, y, style)
    table.insert(self.caps, { key = keys[index], box = box })
    right = right - width - 4
  end
end

---@param box luamino.Box
---@param focused boolean
function Binding:draw(box, focused)
  local middle, right, room = box.y + box.h / 2, box.x + box.w - PADDING, box.w * 0.55
  local label = { font = focused and "bold" or "regular", width = box.w - room - 2 * PADDING }
  paint.text(self.title_of(self.action), box.x + PADDING, middle, label)
  self.caps = {}
  local note =
    { size = 15, color = self.waits_until and "accent" or "muted", align = "right", width = room }
  if self.waits_until then
    paint.text(strings.get("settings.press_" .. self.device), right, middle, note)
  elseif #self.map().wanted[self.action] == 0 then
    paint.text(strings.get("settings.unbound"), right, middle, note)
  else
    self:draw_caps(right, middle, room)
  end
end

return Binding
