--- The instruments that the effects and the music share. A pitch is a MIDI number: 60 is middle C.
local instruments = {}

--- Takes a time, a pitch, a length, a gain and a pan.
---@alias luamino.Instrument fun(...: number): luamino.Note

---@param voice table fields of a `luamino.Note`, but `attack` is a part of the note's length
---@return luamino.Instrument
local function instrument(voice)
  return function(at, pitch, length, gain, pan)
    return {
      at = at,
      hertz = 440 * 2 ^ ((pitch - 69) / 12),
      length = length,
      gain = gain,
      pan = pan,
      attack = voice.attack and voice.attack * length,
      brightness = voice.brightness,
      overtone = voice.overtone,
      glide = voice.glide,
      noise = voice.noise,
    }
  end
end

instruments.bell = instrument({ brightness = 0.7, overtone = 2 })
instruments.wood = instrument({ brightness = 0.9, overtone = 3 })
instruments.piano = instrument({ brightness = 1.1, overtone = 1 })
instruments.pad = instrument({ attack = 0.3 })
instruments.bass = instrument({ attack = 0.01, brightness = 0.6, overtone = 1 })
instruments.thud = instrument({ glide = 0.45, brightness = 0.5, overtone = 1 })
instruments.chirp = instrument({ glide = 1.35 })
instruments.tap = instrument({ noise = true })
instruments.breath = instrument({ noise = true, attack = 0.3, glide = 0.5 })

return instruments
