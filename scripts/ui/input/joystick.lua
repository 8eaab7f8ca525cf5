--- Turns a joystick's numbered buttons, axes and hats into a gamepad's controls, by a mapping.
--- What the mapping leaves out keeps its number, as in "button_7", so that it can still be bound.

---@class luamino.Joystick
---@field private wires table<string, luamino.PadWire[]> by kind and index
---@field private values table<string, number> the last of each control that was reported
---@field private ways table<string, table<integer, number>> a stick's two halves
---@field private resting table<integer, number> where each axis began, until it has left there
local Joystick = {}
Joystick.__index = Joystick

--- Sideways before up; see gamepad.lua.
local HAT_BITS = { { "left", 8 }, { "right", 2 }, { "down", 4 }, { "up", 1 } }

---@param wires luamino.PadWire[]
---@return luamino.Joystick
function Joystick.new(wires)
  local self = setmetatable({ wires = {}, values = {}, ways = {}, resting = {} }, Joystick)
  for _, wire in ipairs(wires) do
    local source = wire.kind .. "_" .. wire.index
    self.wires[source] = self.wires[source] or {}
    table.insert(
      self.wires[source],
      wire.control == "dpad_up" and #self.wires[source] + 1 or 1,
      wire
    )
  end
  return self
end

--- The wires of a control that has no mapping. The first hat is always a D-pad.
---@param event luamino.InputEvent
---@param source string
---@return table[]
local function plain_wires(event, source)
  if event.kind == "button" then return { { control = source } } end
  if event.kind == "axis" then
    local minus = { control = source .. "_minus", half = -1 }
    return { minus, { control = source .. "_plus", half = 1 } }
  end
  local wires = {}
  for i, side in ipairs(HAT_BITS) do
    local hat = event.index == 0 and "dpad" or source
    wires[i] = { control = hat .. "_" .. side[1], bit = side[2] }
  end
  return wires
end

--- How far a wire is pressed, from 0 to 1.
---@param wire luamino.PadWire
---@param kind string
---@param value number
---@return number
local function pressure(wire, kind, value)
  if kind == "hat" then return value & wire.bit ~= 0 and 1 or 0 end
  if kind == "button" then return value end
  local amount = wire.half and math.max(0, value * wire.half) or (value + 1) / 2
  return wire.is_inverted and 1 - amount or amount
end

--- A trigger or a throttle rests at one end of its axis, which is no press of that end.
---@private
---@param event luamino.InputEvent
---@return boolean
function Joystick:is_at_rest(event)
  if event.kind ~= "axis" then return false end
  local rest = self.resting[event.index] or event.value
  local is_near = math.abs(event.value - rest) < (math.abs(rest) > 0.5 and 0.6 or 0.01)
  self.resting[event.index] = is_near and rest or math.huge
  return is_near
end

--- Takes a `joystick` event, and reports the controls that it changes.
---@param event luamino.InputEvent
---@param report fun(control: string, value: number)
function Joystick:move(event, report)
  if self:is_at_rest(event) then return end
  local source = event.kind .. "_" .. event.index
  self.wires[source] = self.wires[source] or plain_wires(event, source)
  for _, wire in ipairs(self.wires[source]) do
    local control, value = wire.control, pressure(wire, event.kind, event.value)
    if wire.way then
      local ways = self.ways[control] or { [-1] = 0, [1] = 0 }
      self.ways[control], ways[wire.way] = ways, value
      value = ways[1] - ways[-1]
    elseif control:find("_[xy]$") then
      value = value * 2 - 1
    end
    if value ~= (self.values[control] or 0) then
      self.values[control] = value
      report(control, value)
    end
  end
end

return Joystick
