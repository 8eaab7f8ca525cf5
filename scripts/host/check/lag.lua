--- Tells when some work that a game does in every frame cannot keep up with real time.
local system = require("luamino.system")

--- In nanoseconds. One call into a script is stopped well before this, so it takes several.
local MAX_LAG = 2e9

---@class luamino.Lag
---@field is_growing boolean? whether the last frame took longer than it lasts
---@field private before number `behind` as this frame began
---@field private allowed number the nanoseconds that a frame lasts
---@field private behind number in nanoseconds
---@field private frames integer since it was last up to time
---@field private spent number in those
local Lag = {}
Lag.__index = Lag

---@param rate number frames a second
---@return luamino.Lag
function Lag.new(rate)
  return setmetatable({ allowed = 1e9 / rate, behind = 0, before = 0, frames = 0, spent = 0 }, Lag)
end

--- Calls a function, and counts its CPU time towards the present frame.
---@param work function
---@return any result
function Lag:measure(work, ...)
  local start = system.cpu_time()
  local result = work(...)
  local spent = system.cpu_time() - start
  self.behind, self.spent = self.behind + spent, self.spent + spent
  return result
end

--- Ends a frame.
---@return string? problem once it has fallen far behind
function Lag:end_frame()
  self.behind, self.frames = self.behind - self.allowed, self.frames + 1
  if self.behind <= 0 then
    self.behind, self.frames, self.spent = 0, 0, 0
  end
  self.is_growing, self.before = self.behind > self.before, self.behind
  if self.behind <= MAX_LAG then return nil end
  local message = "a frame takes %.0f ms of CPU time, but lasts only %.1f ms"
  return message:format(self.spent / self.frames / 1e6, self.allowed / 1e6)
end

return Lag
