--- The inputs of an online match. Each is one integer, and each seat's are kept in order. Every
--- side plays them by time, then by seat, then in the order in which that seat made them.
local NEVER = require("luamino.core").NEVER

local input_queues = {}

local TIME_UNIT = 1 << 24

---@param time integer
---@param seat integer
---@param key integer twice the action's number, plus 1 for a press; action 0 is "forfeit"
---@return integer input
function input_queues.join(time, seat, key)
  return time * TIME_UNIT | seat << 16 | key
end

---@param input integer
---@return integer time
---@return integer seat
---@return integer key
function input_queues.split(input)
  return input // TIME_UNIT, input >> 16 & 0xff, input & 0xffff
end

--- The actions of a seat's mode, in the order of their numbers.
---@param info luamino.Info of a match
---@param seat integer
---@return luamino.ActionInfo[]
function input_queues.actions_of(info, seat)
  return ((info.match.boards or {})[seat] or info).actions
end

local join, split = input_queues.join, input_queues.split

---@class luamino.InputQueues
---@field [integer] integer[] by seat
---@field package actions string[][] by seat and by number, as a session takes them
---@field package keys table<string, integer> by such a name, its release at time 0
local Queues = {}
Queues.__index = Queues

---@param info luamino.Info of a match
---@return luamino.InputQueues
function input_queues.new(info)
  local self = setmetatable({ actions = {}, keys = {} }, Queues)
  for seat = 1, info.match.players do
    self[seat], self.actions[seat] = {}, {}
    local actions = input_queues.actions_of(info, seat)
    for number = 0, #actions do
      local name = number == 0 and "forfeit" or actions[number].name
      name = seat > 1 and seat .. ":" .. name or name
      self.actions[seat][number], self.keys[name] = name, join(0, seat, 2 * number)
    end
  end
  return self
end

--- One of a session's inputs as an integer, or nil if the mode has no such action.
---@param time integer
---@param action string
---@param down boolean
---@return integer?
function Queues:encode(time, action, down)
  local key = self.keys[action]
  return key and time * TIME_UNIT | key | (down and 1 or 0)
end

--- Encodes one input of a session's list.
---@param inputs any[] three items for each input: time, action, down
---@param at integer the index of its time
---@return integer?
function Queues:encode_at(inputs, at)
  return self:encode(inputs[at], inputs[at + 1], inputs[at + 2])
end

--- Whether an input is of a seat and an action that the match has.
---@param input integer
---@return boolean
function Queues:fits(input)
  local _, seat, key = split(input)
  return (self.actions[seat] or {})[key >> 1] ~= nil
end

--- A place in the queues: for each seat, how many of its inputs have been played.
---@param from? integer[] by default, the start
---@return integer[]
function Queues:cursor(from)
  local cursor = {}
  for seat = 1, #self do
    cursor[seat] = from and from[seat] or 0
  end
  return cursor
end

--- Plays the inputs from a cursor up to a time, and moves the cursor on.
---@param session luamino.Session
---@param cursor integer[]
---@param before integer
---@return integer due the time of the next input
function Queues:play(session, cursor, before)
  while true do
    local first
    for seat = 1, #self do
      local input = self[seat][cursor[seat] + 1]
      if input and (not first or input < first) then first = input end
    end
    if not first then return NEVER end
    local time, seat, key = split(first)
    if time >= before then return time end
    cursor[seat] = cursor[seat] + 1
    session:input(time, self.actions[seat][key >> 1], key & 1 == 1)
  end
end

return input_queues
