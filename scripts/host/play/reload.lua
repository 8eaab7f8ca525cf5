--- Puts a saved script in force in a live game. `host.reload` plays the game again under it.
local Reloader = require("host.reload")

---@class luamino.Reload
---@field reloader luamino.Reloader
---@field is_under_way boolean?
---@field private game luamino.LiveGame
local Reload = {}
Reload.__index = Reload

---@param game luamino.LiveGame
---@return luamino.Reload
function Reload.new(game)
  return setmetatable({ game = game }, Reload)
end

---@param is_reloaded boolean?
function Reload:start(is_reloaded)
  self.is_under_way = false
  if not is_reloaded then self.reloader = Reloader.new(self.game.session, self.game.flags.bots) end
end

--- Looks at the files, and pauses the game if one has been saved. Call it every
--- `Reloader.LOOK_EVERY`, and once it has returned true, call `step` in each frame.
---@return boolean has_begun
function Reload:poll()
  local game = self.game
  if self.is_under_way or not self.reloader:poll() then return false end
  self.is_under_way, game.is_interrupted = true, game.is_interrupted or game:is_in_play()
  game:pause()
  return true
end

--- Works for a frame or two. A reloaded game starts as a new one, and runs if the old one did.
--- After a `problem`, the old game stays as it is until the next save.
---@param gives_up boolean?
---@return luamino.Reloaded? outcome nil while there is more to do
function Reload:step(gives_up)
  local game, outcome = self.game, gives_up and self.reloader:stop() or self.reloader:step()
  if not outcome then return nil end
  self.is_under_way = false
  if outcome.stopped then game.is_interrupted = false end
  if outcome.problem then return outcome end
  local goes_on = game.is_interrupted
  if not game:guard(game.start, game, game.session.setup.seed, "again", outcome) then return nil end
  if not goes_on then game:pause() end
  return outcome
end

return Reload
