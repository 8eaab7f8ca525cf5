--- Undo, redo and scrubbing. What followed the time that the game is put at is kept until the game
--- goes on from there.
local Timeline = require("host.replay.timeline")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")

---@class luamino.Rewind
---@field timeline luamino.Timeline?
---@field private game luamino.LiveGame
---@field private is_away boolean whether the session has been moved from where the game had got to
local Rewind = {}
Rewind.__index = Rewind

---@param game luamino.LiveGame
---@return luamino.Rewind
function Rewind.new(game)
  return setmetatable({ game = game }, Rewind)
end

--- A game that is already under way gets its timeline only if it is ever rewound.
function Rewind:start()
  local session = self.game.session
  local is_fresh = session.time < 0 and not session.inputs[1]
  self.is_away, self.timeline = false, is_fresh and Timeline.new(session) or nil
  -- The timeline has its own copy of the start, and a restart opens another session.
  if self.timeline then session:forgo_restarts() end
end

---@param event luamino.Event
function Rewind:observe(event)
  if self.timeline and not self.is_away then self.timeline:note(event) end
end

--- Follows the game. Returns whether that is where it had got to, and not in its past.
---@return boolean
function Rewind:update()
  if self.timeline then self.timeline:update() end
  return not self.is_away
end

--- Pauses the game and moves it. If the player stops that, the game is back where it had got to.
---@param method "undo"|"redo"|"seek"
---@param time number?
function Rewind:move(method, time)
  local game = self.game
  game:pause()
  game:guard(function()
    self:update()
    local finished, moved = busy.attempt("request", function()
      self.timeline = self.timeline or Timeline.new(game.session)
      return self.timeline[method](self.timeline, time) ~= false
    end)
    if not finished and self.timeline then self.timeline:seek(self.timeline.time) end
    if not (finished or self.is_away) then return self.timeline and self.timeline:branch() end
    self.is_away = self.is_away or moved
    game:jump()
  end)
end

--- The game goes on from where it was put, and what had followed is forgotten.
function Rewind:branch()
  local game, timeline = self.game, self.timeline
  if not (timeline and self.is_away) or game.session.status ~= "playing" then return end
  self.is_away = false
  timeline:branch()
  game.saving.recorder:rewind(timeline.time)
  input_log.release_all(game.session)
  game.notify("rewound")
end

--- Puts the session back where the game had got to.
function Rewind:come_back()
  local timeline = self.timeline
  if not (timeline and self.is_away) then return end
  self.is_away = false
  local ok, problem = fault.catch(timeline.seek, timeline, timeline.time)
  if not ok then self.game.notify("problem", problem.message) end
end

return Rewind
