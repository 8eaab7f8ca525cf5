--- Finds the piece of music that a mode or a theme names, and makes it ready to play.
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local mods = require("host.mods")

local music = {}

---@class luamino.Song
---@field sound luamino.Sound
---@field tempo number
---@field hurry number
---@field key integer semitones from C major
---@field parts luamino.Part[]

--- Whether a value of the setting `music` is a sound file. Any other names a piece of music.
---@param name string
---@return boolean
function music.is_recording(name)
  return name:find("%.%w+$") ~= nil and not name:find("%.lua$")
    or name:find("/") ~= nil and not name:find("%.lua$") and mods.asset(name) ~= nil
end

--- Raises a fault if the piece is broken or unknown.
---@param name string an id, or the full name of a script
---@return luamino.Music|{ script: string }
function music.read(name)
  local is_script = name:find("^[^@].*%.lua$") and mods.split(name)
  return catalog.load("music", is_script and "@" .. name or name)
end

--- Raises a fault if the piece has too many notes.
---@param definition luamino.Music|{ script: string }
---@param pause? fun() called after each short piece of the work
---@return luamino.Score
function music.write(definition, pause)
  local score = require("engine.music.score")
  return score.write(definition, pause)
    or fault.script("%s: it has over %d notes", mods.show(definition.script), score.MAX_NOTES)
end

--- As `write`, for a build that has sound.
---@param definition luamino.Music|{ script: string }
---@param pause? fun()
---@return luamino.Song
function music.song(definition, pause)
  local written, tempo = music.write(definition, pause), assert(definition.tempo)
  local audio = require("luamino.audio")
  return {
    sound = audio.synthesize(written.parts, written.notes, written.seconds, 60 / tempo),
    tempo = tempo,
    hurry = definition.hurry or 1,
    key = require("engine.music.notation").key(definition.key or "C") or 0,
    parts = written.parts,
  }
end

--- A bit for each part of a song that is silent at a moment of a game.
---@param song luamino.Song
---@param level integer
---@param danger boolean
---@return integer
function music.muted(song, level, danger)
  local muted = 0
  for i, part in ipairs(song.parts) do
    if level < (part.level or 0) or part.when == (danger and "calm" or "danger") then
      muted = muted | 1 << i - 1
    end
  end
  return muted
end

return music
