--- Writes a checked piece of music out as the notes that the synthesizer plays.
local instruments = require("engine.music.instruments")
local notation = require("engine.music.notation")

local score = {}

--- How a note is packed: its start and length in seconds, pitch, gain, and part from 0.
score.NOTE = "ffffI4"
score.MAX_NOTES = 32768

--- Each note is let go a little early, so that a repeated one is heard anew.
local GAP = 0.012
local SOFT = 0.45

--- The first pitch from `low` up that is of a class.
---@param class integer
---@param low integer
---@return integer
local function above(class, low)
  return low + (class - low) % 12
end

--- A chord's notes in the octave from `low`, lowest first, so that one chord is close to the next.
--- A ninth stands in for the root.
---@param chord luamino.Chord
---@param low integer
---@return integer[]
local function voicing(chord, low)
  local pitches = { not chord.tones[4] and above(chord.root, low) or nil }
  for _, tone in ipairs(chord.tones) do
    pitches[#pitches + 1] = above(chord.root + tone, low)
  end
  table.sort(pitches)
  return pitches
end

---@param word string a step that sounds
---@param chord luamino.Chord
---@param low integer the part's `note`
---@return integer[]
local function pitches_of(word, chord, low)
  if word == "x" or word == "o" then return { low } end
  if word == "*" then return voicing(chord, low) end
  local bass = above(chord.bass, low)
  if word == "1" or word == "8" then return { word == "1" and bass or bass + 12 } end
  if word:find("^%d") then
    local tone = chord.tones[math.tointeger(word // 2)] or 10
    return { above(chord.root + tone, bass) }
  end
  if word:find("^%l") then
    local tones, index = voicing(chord, low), word:byte() - ("a"):byte()
    return { tones[index % #tones + 1] + index // #tones * 12 }
  end
  local pitches = {}
  for name in word:gmatch("[^+]+") do
    pitches[#pitches + 1] = notation.pitch(name)
  end
  return pitches
end

--- A section, with all that it takes from the one that it is `like`.
---@param sections table<string, luamino.Section|false>
---@param name string
---@return table
function score.section(sections, name)
  local all, seen = {}, {}
  while sections[name] and not seen[name] do
    for key, value in pairs(sections[name]) do
      if all[key] == nil then all[key] = value end
    end
    seen[name], name = true, sections[name].like
  end
  return all
end

--- The time of a beat, with every second quarter of a beat made late by the swing.
---@param beat number
---@param music luamino.Music
---@return number seconds
local function time_of(beat, music)
  local late = (music.swing or 0) * (0.25 - math.abs(beat % 0.5 - 0.25))
  return (beat + late) * 60 / music.tempo
end

--- Calls `play` for each step of a part that sounds, with its start and end in bars.
---@param pattern string[][]
---@param chords string[][]
---@param play fun(word: string, chord: string, from: number, to: number)
local function each_note(pattern, chords, play)
  local sounding, chord, from
  for bar, names in ipairs(chords) do
    local words = pattern[(bar - 1) % #pattern + 1]
    for step, word in ipairs(words) do
      if word ~= "-" then
        local now = bar - 1 + (step - 1) / #words
        if sounding then play(sounding, chord, from, now) end
        sounding, chord, from = word ~= "." and word, names[(step - 1) * #names // #words + 1], now
      end
    end
  end
  if sounding then play(sounding, chord, from, #chords) end
end

---@class luamino.Score
---@field parts luamino.Part[] complete
---@field notes string
---@field seconds number

---@param music luamino.Music
---@param pause? fun() called after each short piece of the work
---@return luamino.Score? score nil if it has too many notes
function score.write(music, pause)
  local names, parts, notes, bars, beats = {}, {}, {}, 0, music.beats or 4
  for name, part in pairs(music.parts) do
    names[#names + 1] = part and name or nil
  end
  table.sort(names)
  local known = {} -- the pitches of each step, by part, chord and word
  for i, name in ipairs(names) do
    parts[i], known[i] = instruments.complete(music.parts[name]), {}
  end
  for name in music.form:gmatch("%S+") do
    local section = score.section(music.sections, name)
    local chords = notation.bars(section.chords)
    for i, part in ipairs(names) do
      local function play(word, chord, from, to)
        local key = chord .. " " .. word
        known[i][key] = known[i][key]
          or pitches_of(word, assert(notation.chord(chord)), assert(notation.pitch(parts[i].note)))
        local at = time_of((bars + from) * beats, music)
        local length = time_of((bars + to) * beats, music) - at
        local shift = word ~= "x" and word ~= "o" and section.transpose or 0
        for _, pitch in ipairs(known[i][key]) do
          notes[#notes + 1] = score.NOTE:pack(
            at,
            math.max(length - GAP, length / 2),
            math.max(0, math.min(127, pitch + shift)),
            word == "o" and SOFT or 1,
            i - 1
          )
        end
      end
      if section[part] then each_note(notation.bars(section[part]), chords, play) end
      if #notes > score.MAX_NOTES then return nil end
      if pause then pause() end
    end
    bars = bars + #chords
  end
  return { parts = parts, notes = table.concat(notes), seconds = bars * beats * 60 / music.tempo }
end

return score
