local audio = require("luamino.audio")
local catalog = require("host.catalog")
local cues = require("ui.sound.cues")
local effects = require("ui.sound.effects")
local music = require("host.music")
local names = require("engine.util.sound_names")
local t = require("support.test")
local waves = require("platform.audio.waves")

local RATE = 32000

local function cues_of(event)
  local played = {}
  cues.of(event, function(name, semitones)
    assert(effects.synthesize(name), name)
    table.insert(played, semitones or name)
  end)
  return played
end

t.test("every effect is short, soft and free of clicks at its ends", function()
  for _, name in ipairs(names) do
    local values = waves.of(effects.synthesize(name))
    local peak = waves.peak(values)
    assert(peak > 0.01 and peak < 0.35, ("%s peaks at %f"):format(name, peak))
    assert(#values < 2 * RATE, name)
    assert(waves.peak(values, 1, 2) < 0.003 and waves.peak(values, #values - 3) < 0.001, name)
  end
end)

t.test("every shipped piece lasts a minute, is heard, and has headroom", function()
  local listings = catalog.list("music")
  assert(#listings >= 6)
  for _, listing in ipairs(listings) do
    local sound = music.song(music.read(listing.id)).sound
    local frames = sound:format()
    assert(frames >= 60 * RATE, listing.id)
    for part = 0, 2 do
      local peak = waves.peak(waves.left(sound:samples(RATE // 3, frames * part // 3), 2))
      assert(peak > 0.03 and peak < 0.7, ("%s peaks at %f"):format(listing.id, peak))
    end
  end
end)

local function piece(parts, section, rest)
  local source = 'return { kind = "music", tempo = 240, form = "a",\nparts = { %s },\n'
    .. "sections = { a = { %s } }, %s }"
  return music.song(music.read(t.write("piece.lua", source:format(parts, section, rest or ""))))
end

t.test("steps share their bar, and take their pitches from notes and chords", function()
  local song = piece('p = { note = "A3" }', 'chords = "Am F", p = "A5 . 1 b | x"')
  local values = waves.of(song.sound)
  t.equal(#values, RATE)
  for step, hertz in pairs({ [0] = 880, [2] = 349.2, [3] = 261.6 }) do
    assert(waves.strength(values, RATE, hertz, step * 8000 + 2000, 4000) > 0.07, hertz)
  end
  assert(waves.peak(values, 10000, 15000) == 0)
end)

t.test(
  "a part waits for its level or for danger, and a long note is heard from its middle",
  function()
    local song = piece(
      'low = { level = 3 }, high = { when = "danger" }, mid = { when = "calm" }',
      'chords = "C", low = "A3", mid = "A4", high = "A5"'
    )
    local function heard(level, danger)
      local bytes, list = song.sound:samples(4000, 8000, music.muted(song, level, danger)), {}
      for _, hertz in ipairs({ 220, 440, 880 }) do
        local strength = waves.strength(waves.left(bytes, 2), RATE, hertz, 1, 4000)
        list[#list + 1] = strength > 0.05 and hertz or nil
      end
      return list
    end
    t.equal(
      { heard(1, false), heard(3, false), heard(2, true) },
      { { 440 }, { 220, 440 }, { 880 } }
    )
  end
)

t.test("a mistake in a piece is named, with its line", function()
  for section, message in pairs({
    ['chords = "C", p = "C4 | H2"'] = "bar 2: 'H2' is not a note",
    ['chords = "Cx"'] = "'Cx' is not a chord",
    ['chords = "C", q = "x"'] = "there is no part 'q'",
    ['like = "a"'] = "a section needs `chords`",
  }) do
    t.fails(function()
      piece("p = {}", section)
    end, "piece.lua:3", message)
  end
  t.fails(function()
    audio.synthesize({}, ("\255"):rep(20), 1, 1)
  end, "a note is out of range")
end)

t.test("each link of a chain is higher, and garbage is announced only to its target", function()
  local function link(chain)
    return cues_of({ type = "clear", lines = 0, combo = 0, chain = chain })[2]
  end
  t.equal({ link(2), link(3), link(4), link(1) }, { 0, 2, 5 })
  t.equal(#cues_of({ type = "opponent", event = { type = "attack", lines = 2, to = 1 } }), 1)
  t.equal(cues_of({ type = "opponent", event = { type = "attack", lines = 2, to = 3 } }), {})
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
