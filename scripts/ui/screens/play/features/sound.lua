--- Plays a game's countdown, events and music.
local new_game = require("host.play.new_game")

---@class luamino.GameSounds
---@field private play luamino.Play
---@field private player luamino.SoundPlayer
---@field private followed luamino.Session? whose assets the player has
---@field private of_room table<string, string> what each name of music means in a room
---@field private count integer? the countdown's last number
---@field private danger boolean? the stack is near the top
local Sounds = {}
Sounds.__index = Sounds

local MATCH_MUSIC = "luamino/crossfire"

--- Danger begins when the stack and the waiting garbage fill one share of the well, and ends below
--- a lower one, so that the music does not waver.
local DANGER, SAFETY = 0.75, 0.55

---@param play luamino.Play
---@return luamino.GameSounds
function Sounds.new(play)
  return setmetatable(
    { play = play, player = play.app.features.named.sound.player, of_room = {} },
    Sounds
  )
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
  if event.type == "opponent" then event.seat = assert(self.play.view.match).seat end
  self.player:event(event)
end

--- Whether the game's time is passing, and how fast.
---@private
---@return boolean
---@return number
function Sounds:motion()
  local playback = self.play.game.playback
  if not playback then return self.play.state == "running", 1 end
  local is_on = playback.is_loaded and playback.is_playing and self.play.app:top() == self.play
  return is_on, playback.SPEEDS[playback.speed]
end

---@private
function Sounds:watch_danger()
  local view = self.play.view
  local filled = (
    #view.rows + (view.match and view.match.players[view.match.seat or 1].incoming or 0)
  ) / view.height
  local danger = filled >= (self.danger and SAFETY or DANGER)
  if danger and self.danger == false and self:motion() then self.player:play("danger") end
  self.danger = danger
end

--- Lets the game's music play while its time passes. Music that follows the game waits for time 0.
---@param is_wanted boolean plays it even so
---@return boolean is_loading
function Sounds:music(is_wanted)
  local play, view = self.play, self.play.view
  local is_moving, speed = self:motion()
  local level = math.max(view.level, 1 + view.lines // 10)
  ---@type luamino.MusicMoment
  local moment = { seconds = play.app.seconds, level = level, danger = self.danger }
  if view.tempo and not is_wanted then
    moment.beat, moment.tempo, moment.speed = view.beat, view.tempo, speed
    is_moving = is_moving and view.now >= 0 and play.time >= 0
  end
  local name = play.flags.music or view.music
  if name == nil and view.match then name = MATCH_MUSIC end
  if name and play.game.online then
    local index = play.session.sources.index
    self.of_room[name] = self.of_room[name] or require("host.online.rules").music(index, name)
    name = self.of_room[name]
  end
  return self.player:music(is_moving or is_wanted, name, moment)
end

function Sounds:update()
  self:follow_session()
  self:watch_danger()
  local play = self.play
  if not play.view.tempo then play.view.beat = self.player.conductor.beat end
  if not play.game:is_in_play() then return end
  local count = new_game.count(play.game:countdown(), play.session.info.rate)
  if count ~= self.count then self.player:play(count and "countdown" or "go") end
  self.count = count
end

function Sounds:stop()
  self.followed, self.count, self.danger = nil, nil, nil
  self.player:forget("game")
end

return Sounds
