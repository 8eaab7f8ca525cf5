--- Decides what is heard: a game's own sounds, else the theme's, else the synthesized ones.
local Conductor = require("ui.sound.music")
local SoundBank = require("host.mods.sounds")
local Tracks = require("ui.sound.tracks")
local audio = require("luamino.audio")
local cues = require("ui.sound.cues")

---@class luamino.SoundPlayer
---@field private settings luamino.Settings
---@field private theme luamino.Theme
---@field private banks { theme: luamino.SoundBank, game: luamino.SoundBank }
---@field private own table<string, luamino.Sound> the synthesized ones
---@field private tracks { theme: luamino.Tracks, game: luamino.Tracks }
---@field conductor luamino.Conductor
local SoundPlayer = {}
SoundPlayer.__index = SoundPlayer

local USUAL_MUSIC = "luamino/lantern"

---@param settings luamino.Settings
---@param read luamino.AssetReader
---@param warn fun(message: string)
---@return luamino.SoundPlayer
function SoundPlayer.new(settings, read, warn)
  local banks = { theme = SoundBank.new(read, warn), game = SoundBank.new(read, warn) }
  return setmetatable({
    settings = settings,
    theme = {},
    banks = banks,
    own = {},
    tracks = { theme = Tracks.new(banks.theme, warn), game = Tracks.new(banks.game, warn) },
    conductor = Conductor.new(),
  }, SoundPlayer)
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
  if self.tracks[owner]:forget(self.conductor.track) then self.conductor:drop() end
  self.banks[owner]:free()
end

---@param theme luamino.Theme
function SoundPlayer:set_theme(theme)
  if theme == self.theme then return end
  self:forget("theme")
  self.theme = theme
end

---@private
---@param sound luamino.Sound?
---@param semitones number
function SoundPlayer:start(sound, semitones)
  local gain = self:gain("effects_volume")
  if not sound or gain == 0 then return end
  audio.open()
  audio.play(sound, gain, 2 ^ (math.max(-36, math.min(36, semitones)) / 12))
end

--- Plays one of Luamino's effects, or the theme's in its place. Ours are in the key of the music.
---@param name string
---@param semitones number?
---@return boolean is_known
function SoundPlayer:play(name, semitones)
  local effects, asset = require("ui.sound.effects"), (self.theme.sounds or {})[name]
  self.own[name] = self.own[name] or effects.synthesize(name)
  if asset == false or not self.own[name] then return self.own[name] ~= nil end
  local file = asset and self.banks.theme:get(asset, "effect")
  local key = not (file or effects.UNTUNED[name]) and (self.conductor.track or {}).key or 0
  self:start(file or self.own[name], (semitones or 0) + key)
  return true
end

--- Plays what a script asks for.
---@param name string an effect's, or an asset
---@param semitones any
function SoundPlayer:sound(name, semitones)
  semitones = math.type(semitones) and semitones == semitones and semitones or 0
  if not self:play(name, semitones) then
    self:start(self.banks.game:get(name, "effect"), semitones)
  end
end

--- Plays what goes with an event of the game.
---@param event luamino.Event
function SoundPlayer:event(event)
  if event.type == "sound" then return self:sound(event.asset, event.pitch) end
  cues.of(event, function(name, semitones)
    self:play(name, semitones)
  end)
end

--- A mod's own music comes before the theme's, and that before any of Luamino's pieces.
---@private
---@param name string|false|nil
---@return luamino.TrackEntry
---@return boolean is_themes
function SoundPlayer:choose(name)
  if name == false then return {}, false end
  local own, themes = name and self.tracks.game:get(name) or {}, self.theme.music
  local is_playable = own.track or own.is_loading
  if is_playable and (themes == nil or not own.is_shipped) then return own, false end
  if themes == false then return {}, true end
  local themed = themes and self.tracks.theme:get(themes) or {}
  if themed.track or themed.is_loading then return themed, true end
  return is_playable and own or self.tracks.game:get(USUAL_MUSIC), false
end

--- Lets the music play, or fades it out. It costs little to call this every frame.
---@param playing boolean
---@param name string|false|nil the game's own music; false for none, nil for the theme's
---@param moment luamino.MusicMoment
---@return boolean is_loading it should be called again soon
function SoundPlayer:music(playing, name, moment)
  local gain, conductor = playing and self:gain("music_volume") or 0, self.conductor
  if gain == 0 then
    conductor:play(conductor.track, 0, moment)
    return false
  end
  audio.open()
  local entry, is_themes = self:choose(name)
  -- A theme's recording was not made for this game's tempo.
  if is_themes and entry.track and not entry.track.tempo then
    moment = { seconds = moment.seconds }
  end
  conductor:play(entry.track, gain, moment)
  return entry.is_loading or false
end

return SoundPlayer
