--- Turns one gamepad's sticks, triggers and buttons into presses and releases.
---
--- Up is a hard drop, which cannot be taken back. So an up that begins as part of a diagonal, or as
--- a stick springs back from down, is no press for as long as it lasts.

---@class luamino.Gamepad
---@field private values table<string, number> by control
---@field private held table<string, "down"|"ignored"> by button
---@field private released_at table<string, integer> by button
local Gamepad = {}
Gamepad.__index = Gamepad

---@alias luamino.ButtonListener fun(button: string, down: boolean)

local SPRING_BACK = 60 * 1000 * 1000

--- A held control lets go only this far below where it took hold, so that it cannot chatter.
local RELEASE = 0.75

--- How far a stick must lean in a direction, over how far it leans across it.
local AIM = { left = 0.6, right = 0.6, down = 0.6, up = 2 }

---@return luamino.Gamepad
function Gamepad.new()
  return setmetatable({ values = {}, held = {}, released_at = {} }, Gamepad)
end

--- Follows one button, which is pressed by `amount` parts of its threshold.
---@private
---@param button string
---@param amount number
---@param verdict ("down"|"ignored")? what a new press counts as; nil to wait
---@param at integer
---@param emit luamino.ButtonListener
function Gamepad:follow(button, amount, verdict, at, emit)
  local held = self.held[button]
  if held and amount < RELEASE then
    self.held[button], self.released_at[button] = nil, at
    if held == "down" then emit(button, false) end
  elseif not held and amount >= 1 then
    self.held[button] = verdict
    if verdict == "down" then emit(button, true) end
  end
end

---@private
---@param stick "left"|"right"
---@param dead_zone number
---@param at integer
---@param emit luamino.ButtonListener
function Gamepad:follow_stick(stick, dead_zone, at, emit)
  local x, y = self.values[stick .. "_x"] or 0, self.values[stick .. "_y"] or 0
  local prefix = stick .. "_stick_"
  ---@type [string, number, number][]
  local leans = { { "left", -x, y }, { "right", x, y }, { "down", y, x }, { "up", -y, x } }
  for _, lean in ipairs(leans) do
    local direction, along, across = lean[1], lean[2], lean[3]
    local verdict = along >= AIM[direction] * math.abs(across) and "down" or nil
    if direction == "up" then
      local down_at = self.released_at[prefix .. "down"]
      local sideways = self.held[prefix .. "left"] or self.held[prefix .. "right"]
      if not verdict or sideways or (down_at and at - down_at < SPRING_BACK) then
        verdict = "ignored"
      end
    end
    self:follow(prefix .. direction, along / dead_zone, verdict, at, emit)
  end
end

--- Takes a control's new value.
---@param control string as in a `pad` event
---@param value number
---@param dead_zone number from 0 to 1
---@param at integer nanoseconds
---@param emit luamino.ButtonListener
function Gamepad:move(control, value, dead_zone, at, emit)
  self.values[control] = value
  local stick = control:match("^(%l+)_[xy]$")
  if stick then return self:follow_stick(stick, dead_zone, at, emit) end
  local brushed = control == "dpad_up" and (self.held.dpad_left or self.held.dpad_right)
  self:follow(control, value / dead_zone, brushed and "ignored" or "down", at, emit)
end

--- Lets go of everything, as when the gamepad is unplugged.
---@param emit luamino.ButtonListener
function Gamepad:release_all(emit)
  local held = self.held
  self.values, self.held = {}, {}
  for button, state in pairs(held) do
    if state == "down" then emit(button, false) end
  end
end

return Gamepad
