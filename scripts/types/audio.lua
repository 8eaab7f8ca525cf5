---@meta luamino.audio
--- Sound. Host state only. No call waits for the device, and with none they do nothing.
---@class luamino.audio
---@field MAX_EFFECT_SECONDS integer `play` cuts a sound off after this long
local audio = {}

---@class luamino.Sound
---@field format fun(self: luamino.Sound): frames: integer, rate: integer, channels: integer
---@field samples fun(self: luamino.Sound, frames: integer): string its start, in 16 bits a sample
---@field free fun(self: luamino.Sound) stops it and releases it now, as collection would later

--- A tone whose phase is bent by a second one, or a band of noise. Times are in seconds.
---@class luamino.Note
---@field at? number
---@field length number
---@field hertz number
---@field gain number from 0 to 1
---@field glide? number the frequency at the end, over that at the start
---@field pan? number from -1, left, to 1
---@field attack? number it swells for this long, then dies away by the end
---@field brightness? number how far the second tone bends the first, in radians
---@field overtone? number the second tone's frequency, over the first's
---@field noise? boolean

--- Reads a WAV or Ogg Vorbis file.
---@param bytes string
---@return luamino.Sound?
---@return string? cause
function audio.decode(bytes) end

--- A note that outlasts `seconds` rings on when the sound loops.
---@param notes luamino.Note[]
---@param seconds number
---@return luamino.Sound
function audio.synthesize(notes, seconds) end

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

return audio
