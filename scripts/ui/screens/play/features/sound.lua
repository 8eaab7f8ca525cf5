--- Plays a game's countdown and events.
local new_game = require("host.play.new_game")

---@class luamino.GameSounds
---@field private play luamino.Play
---@field private player luamino.SoundPlayer
---@field private followed luamino.Session? whose assets the player has
---@field private count integer? the countdown's last number
local Sounds = {}
Sounds.__index = Sounds

---@param play luamino.Play
---@return luamino.GameSounds
function Sounds.new(play)
  return setmetatable({ play = play, player = play.app.features.named.sound.player }, Sounds)
end

--- A new session may have been made because the mod's files changed.
---@private
function Sounds:follow_session()
  if self.play.session ~= self.followed then self.player:forget("game") end
  self.followed = self.play.session
end

---@param event luamino.Event
function Sounds:game_event(event)
  self:follow_session()
  self.player:event(event)
end

function Sounds:update()
  self:follow_session()
  local play = self.play
  if not play.game:is_in_play() then return end
  local count = new_game.count(play.game:countdown(), play.session.info.rate)
  if count ~= self.count then self.player:play(count and "countdown" or "go") end
  self.count = count
end

function Sounds:stop()
  self.followed, self.count = nil, nil
  self.player:forget("game")
end

return Sounds
