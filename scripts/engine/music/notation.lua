--- Reads the text in which music is written; see docs/modding/music.md. A pitch is a number of
--- semitones, with middle C at 60.
local notation = {}

notation.MAX_BARS, notation.MAX_STEPS = 64, 64

local LETTERS = { C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11 }
local SIGNS = { [""] = 0, ["#"] = 1, b = -1 }

--- The semitones above the root: the third, the fifth, and then any seventh or sixth, and ninth.
-- stylua: ignore
local QUALITIES = {
  [""] = { 4, 7 }, m = { 3, 7 }, dim = { 3, 6 }, aug = { 4, 8 }, sus2 = { 2, 7 }, sus4 = { 5, 7 },
  ["6"] = { 4, 7, 9 }, m6 = { 3, 7, 9 }, ["7"] = { 4, 7, 10 }, m7 = { 3, 7, 10 },
  maj7 = { 4, 7, 11 }, dim7 = { 3, 6, 9 }, m7b5 = { 3, 6, 10 }, ["7sus4"] = { 5, 7, 10 },
  ["9"] = { 4, 7, 10, 14 }, m9 = { 3, 7, 10, 14 }, maj9 = { 4, 7, 11, 14 },
}

---@param name string such as "F#"
---@return integer? from 0, for C, to 11
local function pitch_class(name)
  local letter, sign = name:match("^([A-G])([#b]?)$")
  return letter and (LETTERS[letter] + SIGNS[sign]) % 12
end

---@param word string such as "F#4"
---@return integer?
function notation.pitch(word)
  local letter, sign, octave = word:match("^([A-G])([#b]?)([0-8])$")
  return letter and LETTERS[letter] + SIGNS[sign] + 12 * (math.tointeger(octave + 0) + 1)
end

---@class luamino.Chord
---@field root integer its pitch class
---@field bass integer
---@field tones integer[] the semitones above the root

---@param word string such as "Am7" or "C/E"
---@return luamino.Chord?
function notation.chord(word)
  local root, quality, slash, bass = word:match("^([A-G][#b]?)(%w*)(/?)(.*)$")
  if not (root and QUALITIES[quality]) then return nil end
  bass = pitch_class((slash .. bass) == "" and root or slash == "/" and bass or "")
  return bass and { root = pitch_class(root), bass = bass, tones = QUALITIES[quality] }
end

---@param word string such as "D" or "Bm"
---@return integer? semitones from C major or A minor to this key, from -6 to 5
function notation.key(word)
  local root, minor = word:match("^([A-G][#b]?)(m?)$")
  return root and (pitch_class(root) + (minor == "m" and 9 or 6)) % 12 - 6
end

--- Whether a word can be a step of a part.
---@param word string
---@return boolean
function notation.is_step(word)
  if word:find("^[-.*xo13578a-h]$") then return true end
  local count = 0
  for name in (word .. "+"):gmatch("(.-)%+") do
    count = count + 1
    if not notation.pitch(name) or count > 8 then return false end
  end
  return true
end

--- The words of each bar. A word of drum steps alone, such as "x..o", counts as one for each.
---@param text string
---@return string[][]
function notation.bars(text)
  local bars = {}
  for bar in text:gmatch("[^|\n]+") do
    local words = {}
    for word in bar:gmatch("%S+") do
      for step in word:gmatch(word:find("^[xo.-]+$") and "." or ".+") do
        words[#words + 1] = step
      end
    end
    if words[1] then bars[#bars + 1] = words end
  end
  return bars
end

return notation
