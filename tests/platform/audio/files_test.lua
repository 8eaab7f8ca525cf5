local Bank = require("host.mods.sounds")
local audio = require("luamino.audio")
local t = require("support.test")
local waves = require("platform.audio.waves")

local function assert_tone(bytes, what)
  local values = waves.of(assert(audio.decode(bytes)))
  t.equal(#values, 800, what)
  local strength = waves.strength(values, 8000, 400, 1, 800)
  assert(math.abs(strength - 0.5) < 0.03, what .. ": " .. strength)
end

t.test("every kind of WAV file gives the same tone", function()
  for name, options in pairs({
    ["8 bits"] = { bits = 8 },
    stereo = { channels = 2 },
    ["24 bits"] = { bits = 24, extensible = true },
    ["32 bits"] = { bits = 32 },
    floats = { bits = 32, float = true, extensible = true },
  }) do
    options.hertz, options.seconds = 400, 0.1
    assert_tone(waves.wav(options), name)
  end
  assert_tone(
    waves.wav({ hertz = 400, seconds = 0.1 }):gsub("data....", "data\xff\xff\xff\xff", 1),
    "piped"
  )
end)

t.test("an Ogg file gives its tone, and a chain of them is refused", function()
  local ogg = waves.ogg({ hertz = 400, seconds = 0.1 })
  assert_tone(ogg, "Ogg")
  t.contains(select(2, audio.decode(ogg .. ogg)), "more than one")
end)

t.test("a file that cannot be played says why", function()
  for cause, bytes in pairs({
    ["neither a WAV nor"] = "ID3 an MP3",
    ["damaged WAV"] = "RIFF1234WAVEfmt ",
    ["damaged Ogg"] = "OggS and nothing more",
    ["mono nor stereo"] = waves.wav({ hertz = 400, seconds = 0.01, channels = 6 }),
    ["not PCM"] = waves.wav({ hertz = 400, seconds = 0.01, tag = 2 }),
    ["its rate"] = waves.wav({ hertz = 400, seconds = 1, rate = 100 }),
    ["no samples"] = waves.wav({ hertz = 400, seconds = 0 }),
  }) do
    t.contains(select(2, audio.decode(bytes)), cause)
  end
end)

t.test("a damaged file is refused or gives no more than it says", function()
  math.randomseed(7)
  local played = 0
  for _, whole in ipairs({
    waves.wav({ hertz = 400, seconds = 0.01 }),
    waves.ogg({ hertz = 400, seconds = 3 }),
  }) do
    for _ = 1, 300 do
      local at = math.random(#whole)
      local rest = math.random(3) > 1 and whole:sub(at + 1) or ""
      local sound, cause =
        audio.decode(whole:sub(1, at - 1) .. string.char(math.random(0, 255)) .. rest)
      if sound then
        local frames, _, channels = sound:format()
        assert(#sound:samples(30000) <= frames * channels * 2)
        played = played + 1
      else
        t.contains(cause, "it")
      end
    end
  end
  assert(played > 100 and played < 600, played)
end)

t.test("a bank refuses what is over a limit, and says so once", function()
  local header, warnings =
    waves.wav({ hertz = 400, seconds = 0 }):sub(1, -5) .. "\xff\xff\xff\xff", {}
  local sizes = { long = 170000, a = 7 << 20, b = 7 << 20, c = 7 << 20, huge = 9 << 20 }
  local bank = Bank.new(function(asset)
    return sizes[asset] and header .. ("\0"):rep(sizes[asset])
  end, function(message)
    table.insert(warnings, message)
  end)
  assert(bank:get("long", "music") and bank:get("a", "music") and bank:get("b", "music"))
  for _ = 1, 2 do
    assert(not (bank:get("long", "effect") or bank:get("huge", "music") or bank:get("c", "music")))
    assert(not bank:get("absent", "effect"))
  end
  t.equal(warnings, {
    "long: an effect may last at most 10 seconds",
    "huge: it is over the limit of 8 MB",
    "c: the sounds are over the limit of 16 MB in all",
    "absent: there is no such file",
  })
end)
