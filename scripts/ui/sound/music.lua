--- Plays one piece of music at a time, and keeps it in time: with the game's beat if it has one,
--- and otherwise with a beat of its own.
local audio = require("luamino.audio")
local music = require("host.music")

--- What the music answers.
---@class luamino.MusicMoment
---@field seconds number the real time
---@field beat? number the game's, if it has a tempo
---@field tempo? number the game's, as it is written
---@field speed? number of the game's time, over the real time
---@field level? integer
---@field danger? boolean

--- A recording has only a `sound`.
---@alias luamino.Track luamino.Song|{ sound: luamino.Sound }

---@class luamino.Conductor
---@field track luamino.Track?
---@field beat number? what is being heard, if that has a beat
---@field tempo number? beats a minute of real time
---@field private gain number
---@field private cue { place: number, speed: number, muted: integer, seconds: number }?
---@field private seconds number? when it last played
local Conductor = {}
Conductor.__index = Conductor

--- How many seconds the music may be out before the mixer is told again.
local TOLERANCE = 0.015

--- Beyond these speeds, music that follows a replay is only noise.
local SLOWEST, FASTEST = 0.5, 2

---@return luamino.Conductor
function Conductor.new()
  return setmetatable({ gain = 0 }, Conductor)
end

--- Forgets the track, whose sound is about to be freed.
function Conductor:drop()
  self.track, self.beat, self.tempo, self.cue, self.seconds = nil, nil, nil, nil, nil
end

---@private
---@param moment luamino.MusicMoment
---@param track luamino.Track
function Conductor:count(moment, track)
  if moment.beat then
    self.beat, self.tempo = moment.beat, moment.tempo * (moment.speed or 1)
  elseif track.tempo then
    local passed = moment.seconds - (self.seconds or moment.seconds)
    self.beat = (self.beat or 0) + passed * (self.tempo or 0) / 60
    self.tempo = track.tempo * (moment.danger and track.hurry or 1)
  end
  self.seconds = moment.seconds
end

---@private
---@param moment luamino.MusicMoment
---@param track luamino.Track
function Conductor:give_cue(moment, track)
  local written, cue = track.tempo or moment.tempo, self.cue
  if not (written and self.beat) then return end
  local place, speed = self.beat * 60 / written, self.tempo / written
  local muted = track.parts
      and music.muted(
        track --[[@as luamino.Song]],
        moment.level or 1,
        moment.danger or false
      )
    or 0
  if cue and cue.speed == speed and cue.muted == muted then
    local expected = cue.place + (moment.seconds - cue.seconds) * speed
    if math.abs(place - expected) < TOLERANCE then return end
  end
  self.cue = { place = place, speed = speed, muted = muted, seconds = moment.seconds }
  audio.conduct(place, speed, muted)
end

--- To be called every frame. At a gain of 0 the track fades out and keeps its place.
---@param track luamino.Track?
---@param gain number
---@param moment luamino.MusicMoment
function Conductor:play(track, gain, moment)
  local speed = moment.beat and moment.speed or 1
  if speed < SLOWEST or speed > FASTEST then gain = 0 end
  local is_new = track ~= self.track
  if is_new then self:drop() end
  if is_new or gain ~= self.gain then audio.music(track and track.sound, gain) end
  self.track, self.gain = track, gain
  if not track or gain == 0 then
    self.seconds, self.cue = nil, nil
    return
  end
  self:count(moment, track)
  self:give_cue(moment, track)
end

return Conductor
