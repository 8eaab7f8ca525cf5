---@meta luamino.audio
--- Sound. Host state only. No call waits for the device, and with none they do nothing.
---@class luamino.audio
---@field MAX_EFFECT_SECONDS integer `play` cuts a sound off after this long
local audio = {}

---@class luamino.Sound
---@field format fun(self: luamino.Sound): frames: integer, rate: integer, channels: integer
---@field samples fun(self: luamino.Sound, frames: integer, from?: integer, muted?: integer): string in 16 bits a sample, by default from its start
---@field free fun(self: luamino.Sound) stops it and releases it now, as collection would later

--- Reads a WAV or Ogg Vorbis file.
---@param bytes string
---@return luamino.Sound?
---@return string? cause
function audio.decode(bytes) end

--- A note that outlasts `seconds` rings on when the sound loops.
---@param parts luamino.Instrument[] up to 32, with every field given
---@param notes string each packed by `engine.music.score.NOTE`
---@param seconds number
---@param beat number its length in seconds
---@return luamino.Sound
function audio.synthesize(parts, notes, seconds, beat) end

--- Starts to open the device. It is closed with the host state.
function audio.open() end

--- An effect that is still playing starts again.
---@param sound luamino.Sound
---@param gain number from 0 to 1
---@param pitch number 2 is an octave up
function audio.play(sound, gain, pitch) end

--- Loops a sound. At a gain of 0 it fades out and keeps its place.
---@param sound luamino.Sound?
---@param gain number from 0 to 1
function audio.music(sound, gain) end

--- Says where the music should be now. It keeps to that until the next call, or a change of music.
---@param seconds number into the music at its own speed, counting every time round
---@param speed number it changes the pitch of a recording, but not of a score
---@param muted integer a bit for each part of a score that is to be silent
function audio.conduct(seconds, speed, muted) end

return audio
