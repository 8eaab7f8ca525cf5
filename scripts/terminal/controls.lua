--- Turns keys into a game's inputs. Where the terminal reports no releases, each key that it sends
--- is a tap, and its own key repeat stands in for holding.
local core = require("luamino.core")

---@class luamino.TerminalControls
---@field private driver luamino.Driver
---@field private info luamino.Info
---@field private held table<string, string> the action of each key that is down
---@field private due { time: integer, action: string, down: boolean }[] in order of time
---@field private free_at integer when the next tap can begin
local Controls = {}
Controls.__index = Controls

--- Long enough to drop a row, and to last until a terminal's next repeat.
local SOFT_TAP_SECONDS = 0.07

--- Key repeat can outrun a mode that takes a tap every second frame. It may lag only this far.
local MOST_LAG = 20 * core.FRAME

---@param driver luamino.Driver
---@param info luamino.Info
---@return luamino.TerminalControls
function Controls.new(driver, info)
  return setmetatable(
    { driver = driver, info = info, held = {}, due = {}, free_at = -core.NEVER },
    Controls
  )
end

---@private
---@param action string
---@return boolean
function Controls:is_held(action)
  for _, held in pairs(self.held) do
    if held == action then return true end
  end
  return false
end

--- Sends the inputs of earlier taps that fall due by `time`.
---@param time integer
function Controls:catch_up(time)
  while self.due[1] and self.due[1].time <= time do
    local input = table.remove(self.due, 1)
    self.driver:input(input.time, input.action, input.down)
  end
end

---@param time integer
---@param key string
---@param action string
function Controls:press(time, key, action)
  self:catch_up(time)
  if self:is_held(action) then self.driver:input(time, action, false) end
  self.held[key] = action
  self.driver:input(time, action, true)
end

---@param time integer
---@param key string
function Controls:release(time, key)
  local action = self.held[key]
  self:catch_up(time)
  self.held[key] = nil
  if action and not self:is_held(action) then self.driver:input(time, action, false) end
end

--- In a mode that reads keys once a frame, a tap is a frame down and a frame up, or longer for a
--- soft drop. Elsewhere it takes no time, and so cannot set off auto-repeat.
---@param time integer
---@param action string
function Controls:tap(time, action)
  self:catch_up(time)
  local info, last = self.info, self.due[#self.due]
  local gap = info.sampled and core.FRAME or 0
  local length = gap
  if action == "soft" and info.sampled then
    length = math.ceil(math.max(1, SOFT_TAP_SECONDS * info.rate)) * core.FRAME
  end
  if action == "soft" and last and last.action == "soft" then
    last.time = math.max(last.time, time + length)
  else
    local start = math.max(time, self.free_at)
    if start - time > MOST_LAG then return end
    last = { time = start + length, action = action, down = false }
    table.insert(self.due, { time = start, action = action, down = true })
    table.insert(self.due, last)
  end
  self.free_at = last.time + gap
  self:catch_up(time)
end

--- Lets go of every key, and forgets the taps that have not begun.
---@param time integer
function Controls:release_all(time)
  self:catch_up(time)
  for key in pairs(self.held) do
    self:release(time, key)
  end
  if self.due[1] and not self.due[1].down then
    self.driver:input(time, self.due[1].action, false)
  end
  self.due, self.free_at = {}, time
end

return Controls
