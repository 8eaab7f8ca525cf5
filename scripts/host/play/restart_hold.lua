--- With the setting `restart_hold`, a game in play restarts only once the key is held so long.
local values = require("host.settings.values")

---@class luamino.RestartHold
---@field private game luamino.LiveGame
---@field private since? integer when the key went down
---@field private tapped_at? integer the last of a run of taps that stands for a held key
---@field private is_repeating? boolean whether that came as soon after the one before as a repeat
local RestartHold = {}
RestartHold.__index = RestartHold

--- In nanoseconds: the longest wait for a keyboard's first repeat, and for each later one.
local FIRST_REPEAT, NEXT_REPEAT = 700000000, 120000000

---@param game luamino.LiveGame
---@return luamino.RestartHold
function RestartHold.new(game)
  return setmetatable({ game = game }, RestartHold)
end

---@private
---@return number nanoseconds
function RestartHold:length()
  local duration = self.game.settings:get("restart_hold")
  return duration.amount * 1e9 / values.per_second[duration.unit]
end

--- Takes a press of the restart key.
---@param is_tap boolean? it is from a keyboard that reports no releases, and repeats as more taps
---@return boolean must_hold false if the game is to restart at once
function RestartHold:press(is_tap)
  if self:length() == 0 or not self.game:is_in_play() then return false end
  local now = self.game.now()
  self.is_repeating = self.tapped_at and now - self.tapped_at <= NEXT_REPEAT
  self.since, self.tapped_at = self.since or now, is_tap and now or nil
  return true
end

function RestartHold:release()
  self.since, self.tapped_at = nil, nil
end

--- How far the hold has got, from 0 to 1; nil if there is none.
---@return number?
function RestartHold:progress()
  return self.since and math.min(1, (self.game.now() - self.since + 1) / self:length())
end

--- To be called in each frame. A hold goes on through the end of the game, but not a pause.
---@return boolean is_complete
function RestartHold:update()
  local game, tapped_at = self.game, self.tapped_at
  local has_lapsed = tapped_at
    and game.now() - tapped_at > (self.is_repeating and NEXT_REPEAT or FIRST_REPEAT)
  if has_lapsed or not (game:is_in_play() or game.state == "over") then self:release() end
  if self:progress() ~= 1 or tapped_at and not self.is_repeating then return false end
  self:release()
  return true
end

return RestartHold
