--- The inputs of the people at this machine, from the moment of a key until the game reaches it.
local core = require("luamino.core")
local sorted_keys = require("host.base.sorted_keys")

---@class luamino.KeySource: luamino.InputSource
---@field private info luamino.Info
---@field private queue { time: integer, action: string, down: boolean }[] in order of time
---@field private held table<string, true> the actions that are down once the queue has been sent
---@field private free_at integer when the next tap can begin
local KeySource = {}
KeySource.__index = KeySource

--- Long enough to drop a row, and to last until a terminal's next repeat.
local SOFT_TAP_SECONDS = 0.07

--- Key repeat can outrun a mode that takes a tap every second frame. It may lag only this far.
local MOST_LAG = 20 * core.FRAME

---@param info luamino.Info
---@return luamino.KeySource
function KeySource.new(info)
  local self = { info = info, queue = {}, held = {}, due = core.NEVER, free_at = -core.NEVER }
  return setmetatable(self, KeySource)
end

---@private
---@param time integer
---@param action string
---@param down boolean
function KeySource:push(time, action, down)
  time = math.max(time, (self.queue[#self.queue] or { time = time }).time)
  table.insert(self.queue, { time = time, action = action, down = down })
  self.due, self.held[action] = self.queue[1].time, down or nil
end

--- In a mode that reads keys once a frame, a tap is a frame down and a frame up, or longer for a
--- soft drop. Elsewhere it takes no time, and so cannot set off auto-repeat.
---@param time integer
---@param player integer
---@param name string
---@param down boolean? nil for a tap
function KeySource:add(time, player, name, down)
  local action = player == 1 and name or player .. ":" .. name
  if down ~= nil then return self:push(time, action, down) end
  local info, last = self.info, self.queue[#self.queue]
  local gap, start = info.sampled and core.FRAME or 0, math.max(time, self.free_at)
  local length = name == "soft" and gap * math.ceil(SOFT_TAP_SECONDS * info.rate) or gap
  if length > 0 and name == "soft" and last and last.action == action and last.time > time then
    last.time = math.max(last.time, time + length)
    self.due = self.queue[1].time
  elseif start - time <= MOST_LAG then
    self:push(start, action, true)
    self:push(start + length, action, false)
  end
  self.free_at = self.queue[1] and self.queue[#self.queue].time + gap or self.free_at
end

--- Sends the inputs up to and including a time. None comes later than the game has reached.
---@param time integer
---@param reached integer
---@param inputs luamino.Inputs
function KeySource:flush(time, reached, inputs)
  while self.due <= time do
    local input = self.queue[1]
    inputs:send(math.min(input.time, reached), input.action, input.down)
    table.remove(self.queue, 1)
    self.due = self.queue[1] and self.queue[1].time or core.NEVER
  end
end

function KeySource:play_until(time, inputs)
  self:flush(time - 1, time, inputs)
end

--- Lets go of every action, and forgets the taps that have not begun.
---@param time integer
function KeySource:release_all(time)
  local queue = self.queue
  while queue[1] and queue[#queue].time > time do
    local input = table.remove(queue)
    self.held[input.action] = not input.down or nil
  end
  self.due, self.free_at = queue[1] and queue[1].time or core.NEVER, time
  for _, action in ipairs(sorted_keys(self.held)) do
    self:push(time, action, false)
  end
end

return KeySource
