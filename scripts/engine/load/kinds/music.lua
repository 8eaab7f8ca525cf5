--- A piece of music is plain data, which the window's synthesizer plays.
local instruments = require("engine.music.instruments")
local notation = require("engine.music.notation")
local schema = require("engine.util.schema")
local score = require("engine.music.score")
local spelling = require("engine.util.spelling")

local MAX_PARTS, MAX_SECONDS, MAX_TEXT = 32, 600, 8000

local number, one_of = schema.number, schema.one_of
local share, time = number(0, 1), number(0.005, 20)

---@param read fun(word: string): any
---@param expected string
---@return luamino.Check
local function word(read, expected)
  return function(value, place)
    if type(value) == "string" and read(value) then return value end
    place:report("expected %s", expected)
  end
end

---@param read fun(word: string): any
---@param expected string
---@return luamino.Check
local function bars_of(read, expected)
  return function(value, place)
    if type(value) ~= "string" or #value > MAX_TEXT then
      return place:report("expected text of at most %d bytes", MAX_TEXT)
    end
    local bars = notation.bars(value)
    if not bars[1] or #bars > notation.MAX_BARS then
      return place:report("expected 1 to %d bars, got %d", notation.MAX_BARS, #bars)
    end
    for bar, words in ipairs(bars) do
      if #words > notation.MAX_STEPS then
        return place:report("bar %d has over %d steps", bar, notation.MAX_STEPS)
      end
      for _, each in ipairs(words) do
        if not read(each) then
          return place:report("bar %d: '%s' is not %s", bar, each:sub(1, 20), expected)
        end
      end
    end
    return value
  end
end

local part = schema.record({
  instrument = one_of(table.unpack(schema.names(instruments.named))),
  note = word(notation.pitch, 'a note such as "C4" or "F#2"'),
  wave = one_of("sine", "triangle", "steps", "saw", "pulse", "noise"),
  width = number(0.05, 0.5),
  detune = number(0, 50),
  fm = number(0, 10),
  ratio = number(0, 20),
  noise = share,
  drive = number(0, 10),
  attack = number(0.001, 10),
  decay = time,
  sustain = share,
  release = number(0.005, 10),
  filter = one_of("low", "band", "high"),
  cutoff = number(0, 14000),
  resonance = share,
  sweep = number(-8, 8),
  sweep_time = time,
  bend = number(-48, 48),
  bend_time = time,
  vibrato = number(0, 2),
  volume = share,
  pan = number(-1, 1),
  echo = share,
  reverb = share,
  pump = share,
  level = schema.integer(0, 1000000),
  when = one_of("danger", "calm"),
})

local pattern =
  bars_of(notation.is_step, "a note such as C#4, or one of . - x o * 1 3 5 7 8 a to h")

--- The fields of a section that are not parts.
local OWN = {
  chords = bars_of(notation.chord, "a chord such as C, F#m, G7, Dm9 or C/E"),
  like = schema.text,
  transpose = schema.integer(-24, 24),
}

---@type luamino.Check
local function section(value, place)
  local fields = schema.join(OWN)
  for _, name in ipairs(type(value) == "table" and schema.names(value) or {}) do
    fields[name] = OWN[name] or pattern
  end
  return schema.record(fields)(value, place)
end

---@param place luamino.Location
---@param what string
---@param name string
---@param known table
local function require_known(place, what, name, known)
  if known[name] then return end
  place:report("there is no %s '%s'%s", what, name, spelling.hint(name, schema.names(known)))
end

---@param definition luamino.Loaded
local function verify(definition)
  local music, place = definition.settings, definition.place
  for _, name in ipairs({ "tempo", "parts", "sections", "form" }) do
    if not music[name] then place:fail("a piece of music needs `%s`", name) end
  end
  if #schema.names(music.parts) > MAX_PARTS then
    place:at("parts"):report("there may be at most %d parts", MAX_PARTS)
  end
  for name in pairs(OWN) do
    if music.parts[name] then place:at("parts"):at(name):report("choose another name") end
  end
  for name, written in pairs(music.sections) do
    local at = place:at("sections"):at(name)
    for key, value in pairs(written or {}) do
      if key == "like" and value then
        require_known(at:at(key), "section", value, music.sections)
      end
      if not OWN[key] and music.parts[key] == nil then
        require_known(at:at(key), "part", key, music.parts)
      end
    end
    if written and not score.section(music.sections, name).chords then
      at:report("a section needs `chords`, with one for each of its bars")
    end
  end
  local bars = 0
  for name in music.form:gmatch("%S+") do
    require_known(place:at("form"), "section", name, music.sections)
    place:raise()
    bars = bars + #notation.bars(score.section(music.sections, name).chords)
  end
  if bars == 0 or bars * (music.beats or 4) * 60 / music.tempo > MAX_SECONDS then
    place:at("form"):report("the piece must last from one bar to %d seconds", MAX_SECONDS)
  end
end

---@type luamino.Kind
return {
  verify = verify,
  fields = {
    tempo = number(20, 600),
    beats = schema.integer(1, 16),
    swing = number(0, 0.5),
    key = word(notation.key, 'a key such as "D" or "F#m"'),
    hurry = number(0.5, 2),
    parts = schema.map(part),
    sections = schema.map(section),
    form = schema.text,
  },
}
