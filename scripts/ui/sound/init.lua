--- Decides what is heard: a game's own sounds, else the theme's, else the synthesized ones.
local SoundBank = require("host.mods.sounds")
local audio = require("luamino.audio")
local cues = require("ui.sound.cues")

---@class luamino.SoundPlayer
---@field private settings luamino.Settings
---@field private theme luamino.Theme
---@field private banks { theme: luamino.SoundBank, game: luamino.SoundBank }
---@field private own table<string, luamino.Sound> the synthesized ones
---@field private track luamino.Sound?
---@field private track_gain number
local SoundPlayer = {}
SoundPlayer.__index = SoundPlayer

---@param settings luamino.Settings
---@param read luamino.AssetReader
---@param warn fun(message: string)
---@return luamino.SoundPlayer
function SoundPlayer.new(settings, read, warn)
  local banks = { theme = SoundBank.new(read, warn), game = SoundBank.new(read, warn) }
  return setmetatable(
    { settings = settings, theme = {}, banks = banks, own = {}, track_gain = 0 },
    SoundPlayer
  )
end

--- The ear hears loudness by ratios, so half the slider is a quarter of the amplitude.
---@private
---@param setting string
---@return number
function SoundPlayer:gain(setting)
  return self.settings:get(setting) ^ 2
end

--- Stops the sounds of the theme's files or the game's. They are read anew when next played.
---@param owner "theme"|"game"
function SoundPlayer:forget(owner)
  if self.banks[owner]:holds(self.track) then self.track = nil end
  self.banks[owner]:free()
end

---@param theme luamino.Theme
function SoundPlayer:set_theme(theme)
  if theme == self.theme then return end
  self:forget("theme")
  self.theme = theme
end

---@private
---@param owner "theme"|"game"
---@param asset any
---@param role "effect"|"music"
---@return luamino.Sound?
function SoundPlayer:file(owner, asset, role)
  return type(asset) == "string" and self.banks[owner]:get(asset, role) or nil
end

---@param name string an effect's, or "music"
---@return luamino.Sound
function SoundPlayer.synthesize(name)
  if name == "music" then
    local music = require("ui.sound.music")
    return audio.synthesize(music.notes, music.seconds)
  end
  local notes, seconds = require("ui.sound.effects")[name], 0
  for _, note in ipairs(notes) do
    seconds = math.max(seconds, note.at + note.length)
  end
  return audio.synthesize(notes, seconds)
end

--- The theme's sound. Ours stands in for one that it lacks, or that is broken.
---@private
---@param name string
---@param asset string|false|nil
---@param role "effect"|"music"
---@return luamino.Sound?
function SoundPlayer:themed(name, asset, role)
  if asset == false then return nil end
  self.own[name] = self.own[name] or SoundPlayer.synthesize(name)
  return self:file("theme", asset, role) or self.own[name]
end

---@private
---@param sound luamino.Sound?
---@param semitones integer?
function SoundPlayer:start(sound, semitones)
  local gain = self:gain("effects_volume")
  if not sound or gain == 0 then return end
  audio.open()
  audio.play(sound, gain, 2 ^ ((semitones or 0) / 12))
end

---@param name string one of those in effects.lua
---@param semitones integer?
function SoundPlayer:play(name, semitones)
  self:start(self:themed(name, (self.theme.sounds or {})[name], "effect"), semitones)
end

--- Plays what goes with an event of the game.
---@param event luamino.Event
function SoundPlayer:event(event)
  if event.type == "sound" then return self:start(self:file("game", event.asset, "effect")) end
  cues.of(event, function(name, semitones)
    self:play(name, semitones)
  end)
end

--- Lets the music play, or fades it out. It costs little to call this every frame.
---@param playing boolean
---@param asset string|false|nil the game's own music; false for none, nil for the theme's
function SoundPlayer:music(playing, asset)
  local gain, track = playing and self:gain("music_volume") or 0, self.track
  if gain > 0 then
    audio.open()
    track = self:file("game", asset, "music")
    if not track and asset ~= false then track = self:themed("music", self.theme.music, "music") end
  end
  if track == self.track and gain == self.track_gain then return end
  self.track, self.track_gain = track, gain
  audio.music(track, gain)
end

return SoundPlayer
