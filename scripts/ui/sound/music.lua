--- The score of the music: sixteen slow bars in A minor, which loop.
local instruments = require("ui.sound.instruments")

local BEAT = 60 / 76
local BAR = 4 * BEAT

--- Each bar's bass note, then its chord.
local AM9, F7, C9, G6 =
  { 45, 60, 64, 67, 71 }, { 41, 57, 60, 64, 67 }, { 48, 59, 62, 64, 67 }, { 43, 59, 62, 64, 69 }
local DM9, EM7 = { 38, 57, 60, 64, 65 }, { 40, 55, 59, 62, 67 }
local BARS = { AM9, F7, C9, G6, AM9, F7, DM9, EM7, F7, G6, EM7, AM9, DM9, F7, G6, EM7 }

--- Each bar's half-beats: which note of the chord sounds, or which pitch of the tune.
local RIPPLES = { "1 . 3 2 . 4 . 2", "1 . 2 4 . 3 . ." }
local TUNE = {
  [3] = ". . . . 76 . 79 .",
  [4] = "74 . . . . . . .",
  [5] = ". . 72 74 76 . . 81",
  [6] = "79 . . 76 . . . .",
  [7] = ". . 77 76 74 . 72 .",
  [8] = "71 . . . . . . .",
  [9] = "81 . . 79 . . 84 .",
  [10] = "83 . . 79 . . 74 76",
  [11] = "79 . . . . . 74 .",
  [12] = "76 . . . . . . .",
  [13] = ". . 81 . 77 . 76 74",
  [14] = "76 . . 72 . . 69 .",
  [15] = "74 . . . 76 . 71 .",
}

local notes = {}

---@param pattern string
---@param start number
---@param play fun(at: number, value: integer)
local function each_step(pattern, start, play)
  local step = 0
  for word in pattern:gmatch("%S+") do
    local value = math.tointeger(tonumber(word))
    if value then play(start + step * BEAT / 2, value) end
    step = step + 1
  end
end

for bar, chord in ipairs(BARS) do
  local start = (bar - 1) * BAR
  notes[#notes + 1] = instruments.bass(start, chord[1], BAR * 1.1, 0.12)
  notes[#notes + 1] = instruments.bass(start + 2.5 * BEAT, chord[1] + 7, 1.8 * BEAT, 0.06)
  for voice = 2, 4 do
    notes[#notes + 1] = instruments.pad(start, chord[voice], BAR * 1.6, 0.025, (voice - 3) * 0.6)
  end
  each_step(RIPPLES[2 - bar % 2], start, function(at, index)
    notes[#notes + 1] = instruments.piano(at, chord[index + 1], 2 * BEAT, 0.05, (index - 2.5) * 0.3)
  end)
  each_step(TUNE[bar] or "", start, function(at, pitch)
    notes[#notes + 1] = instruments.bell(at, pitch, 3 * BEAT, 0.06, -0.15)
    notes[#notes + 1] = instruments.bell(at + 0.75 * BEAT, pitch, 2 * BEAT, 0.015, 0.7) -- its echo
  end)
end

return { notes = notes, seconds = #BARS * BAR }
