--- Making and measuring sounds, for the tests.
local t = require("support.test")

local waves = {}

--- A WAV file of a sine at half of full scale.
function waves.wav(options)
  local rate, bits, channels = options.rate or 8000, options.bits or 16, options.channels or 1
  local parts = {}
  for i = 0, math.floor(options.seconds * rate) - 1 do
    local value = 0.5 * math.sin(2 * math.pi * options.hertz * i / rate)
    local whole = math.floor(value * 2 ^ (bits - 1) + 0.5)
    local sample = options.float and ("<f"):pack(value)
      or bits == 8 and string.char(whole + 128)
      or ("<i" .. bits // 8):pack(whole)
    parts[i + 1] = sample:rep(channels)
  end
  local tag, frame = options.tag or options.float and 3 or 1, channels * bits // 8
  local format = ("<I2I2I4I4I2I2"):pack(
    options.extensible and 0xfffe or tag,
    channels,
    rate,
    rate * frame,
    frame,
    bits
  )
  if options.extensible then format = format .. ("<I2I2I4I2c14"):pack(22, bits, 0, tag, "") end
  local chunks = ("<c4s4c4s4xc4s4"):pack("fmt ", format, "LIST", "odd", "data", table.concat(parts))
  return ("<c4s4"):pack("RIFF", "WAVE" .. chunks)
end

function waves.ogg(options)
  if t.shell("command -v oggenc").status ~= 0 then t.skip("oggenc is not installed") end
  local encode = "oggenc --quiet --raw --raw-chan=1 --raw-rate=8000 -"
  return t.shell(encode, waves.wav(options):match("data....(.*)")).out
end

--- The first channel of 16-bit samples, from -1 to 1.
function waves.left(bytes, channels)
  local values = {}
  for at = 1, #bytes - 1, 2 * channels do
    values[#values + 1] = ("<i2"):unpack(bytes, at) / 32768
  end
  return values
end

function waves.of(sound)
  local frames, _, channels = sound:format()
  return waves.left(sound:samples(frames), channels)
end

function waves.peak(values, from, to)
  local peak = 0
  for i = from or 1, to or #values do
    peak = math.max(peak, math.abs(values[i]))
  end
  return peak
end

--- The amplitude of one frequency in the `count` values from `from`.
function waves.strength(values, rate, hertz, from, count)
  local x, y = 0, 0
  for i = from, from + count - 1 do
    local angle = 2 * math.pi * hertz * i / rate
    x, y = x + values[i] * math.cos(angle), y + values[i] * math.sin(angle)
  end
  return 2 * math.sqrt(x * x + y * y) / count
end

return waves
