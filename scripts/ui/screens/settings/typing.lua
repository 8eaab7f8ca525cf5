--- Lets a slider's value be typed. Enter or a move to elsewhere takes it, and Esc drops it.
local strings = require("ui.text.strings")

--- A row that can be typed in has this as its `exact`. It may reach past the slider's ends.
---@class luamino.ExactValue
---@field min number
---@field max number
---@field set fun(value: number)

---@class luamino.Typing
---@field app luamino.App
---@field row luamino.Row? that is being typed in
---@field text string
local Typing = {}
Typing.__index = Typing

local MAX_LENGTH = 6

---@param app luamino.App
---@return luamino.Typing
function Typing.new(app)
  return setmetatable({ app = app, text = "" }, Typing)
end

--- What may be typed.
---@return string
function Typing:help()
  return strings.get("settings.type_range", { min = self.row.exact.min, max = self.row.exact.max })
end

--- What a row shows in the place of its value, if it is being typed in.
---@param name string of the row
---@return string?
function Typing:shown(name)
  return self.row and self.row.name == name and self.text .. "_" or nil
end

---@private
function Typing:finish()
  local exact, value = self.row.exact, tonumber(self.text)
  if value and value >= exact.min and value <= exact.max then
    exact.set(value)
  elseif self.text ~= "" then
    self.app:warn(self:help())
  end
  self.row = nil
end

---@param event luamino.InputEvent
---@param focused luamino.Row?
---@return boolean used
function Typing:event(event, focused)
  if event.type == "text" and event.text:find("^[%d.,]$") then
    if not self.row and focused and focused.exact then
      self.row, self.text = focused, ""
    end
    self.text = (self.text .. event.text:gsub(",", ".")):sub(1, MAX_LENGTH)
    return self.row ~= nil
  end
  if not (self.row and event.down) then return false end
  if event.key == "backspace" then
    self.text = self.text:sub(1, -2)
  elseif event.nav == "back" then
    self.row = nil
  elseif event.nav or event.type ~= "key" then
    self:finish()
    return event.nav == "accept"
  end
  return true
end

return Typing
