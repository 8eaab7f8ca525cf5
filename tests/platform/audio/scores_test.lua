local Player = require("ui.sound")
local audio = require("luamino.audio")
local cues = require("ui.sound.cues")
local effects = require("ui.sound.effects")
local t = require("support.test")
local waves = require("platform.audio.waves")

local function cues_of(event)
  local played = {}
  cues.of(event, function(name, semitones)
    assert(effects[name], name)
    table.insert(played, semitones or name)
  end)
  return played
end

t.test("every effect is short, soft and free of clicks at its ends", function()
  for name in pairs(effects) do
    local values = waves.of(Player.synthesize(name))
    local peak = waves.peak(values)
    assert(peak > 0.01 and peak < 0.35, ("%s peaks at %f"):format(name, peak))
    assert(#values < 2 * 32000, name)
    assert(waves.peak(values, 1, 3) < 0.001 and waves.peak(values, #values - 3) < 0.001, name)
  end
end)

t.test("the music is quiet, and never silent", function()
  local values = waves.of(Player.synthesize("music"))
  assert(waves.peak(values) < 0.35, waves.peak(values))
  for from = 1, #values - 16000, 16000 do
    assert(waves.peak(values, from, from + 16000) > 0.02, from)
  end
end)

t.test("a note has its pitch, and one out of range is refused", function()
  local note = { hertz = 500, length = 0.2, gain = 0.5 }
  local values = waves.of(audio.synthesize({ note }, 0.2))
  assert(
    waves.strength(values, 32000, 500, 1, 6400) > 20 * waves.strength(values, 32000, 600, 1, 6400)
  )
  note.gain = 0 / 0
  t.fails(function()
    audio.synthesize({ note }, 0.2)
  end, "gain must be")
end)

t.test("each step of a combo is higher than the last", function()
  t.equal(cues_of({ type = "clear", lines = 1, combo = 0 }), { "clear_1" })
  local last = -1
  for combo = 1, 13 do
    local semitones = cues_of({ type = "clear", lines = 2, combo = combo })[2]
    assert(semitones > last)
    last = semitones
  end
  t.equal(
    cues_of({ type = "clear", lines = 5, combo = 99, perfect = true }),
    { "clear_4", last, "perfect_clear" }
  )
end)

t.test("every event has a sound, whatever a mod puts in it", function()
  for type in
    ("spawn hold land shift turn drop lock clear garbage level finish message"):gmatch("%S+")
  do
    assert(#cues_of({ type = type, lines = "many", combo = 0 / 0, kick = {} }) == 1, type)
  end
  t.equal(cues_of({ type = "a_mods_own" }), {})
end)
