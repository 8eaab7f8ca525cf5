--- The score of each effect, by the name under which a theme replaces it. The tuned ones keep to
--- the pentatonic scale of C, and are moved to the key of the music when they are played.
local audio = require("luamino.audio")
local instruments = require("engine.music.instruments")
local score = require("engine.music.score")

local effects = {}

-- stylua: ignore
local VOICES = {
  bell = { fm = 1.1, ratio = 4 },
  glass = { fm = 1.6, ratio = 2, detune = 8 },
  wood = { fm = 1.3, ratio = 3, attack = 0.002 },
  chirp = { wave = "triangle", bend = -5, bend_time = 0.08 },
  bubble = { fm = 0.5, bend = -12, bend_time = 0.06 },
  chord = { wave = "saw", detune = 12, cutoff = 1100, sweep = 2.6, sweep_time = 0.6 },
  zap = { wave = "pulse", width = 0.3, bend = 19, bend_time = 0.22, cutoff = 3500 },
  horn = { wave = "pulse", width = 0.35, cutoff = 1500, attack = 0.01, sustain = 0.8 },
  thud = { bend = 22, bend_time = 0.07, drive = 1.2, attack = 0.002 },
  tap = { noise = 1, filter = "band", cutoff = 3200, resonance = 0.3, attack = 0.002 },
  crunch = { wave = "noise", cutoff = 500, sweep = 2.5, sweep_time = 0.2, drive = 2 },
  shatter = { noise = 0.6, fm = 9, ratio = 2.76, detune = 30, filter = "high", cutoff = 5000 },
  whoosh = { noise = 1, detune = 1, filter = "band", cutoff = 4200, resonance = 0.6, sweep = -3,
    sweep_time = 0.45, attack = 0.05 },
}

--- Notes of one voice, one after another from left to right. A pitch of 60 is middle C.
---@class luamino.EffectRun
---@field [1] string the voice
---@field [2] number its gain
---@field [3] number how long each note rings, in seconds
---@field [4] number[] the pitches
---@field at? number when the first begins
---@field step? number the seconds between them

-- stylua: ignore
---@type table<string, luamino.EffectRun[]>
local SCORES = {
  menu_move = { { "wood", 0.1, 0.07, { 79 } } },
  menu_accept = { { "bell", 0.11, 0.3, { 76, 84 }, step = 0.05 } },
  menu_back = { { "bell", 0.09, 0.25, { 76, 69 }, step = 0.05 } },
  countdown = { { "bell", 0.18, 0.45, { 67 } }, { "tap", 0.06, 0.03, { 60 } } },
  go = { { "bell", 0.1, 0.7, { 72, 79 }, step = 0.01 }, { "chord", 0.045, 0.7, { 60, 67, 76 } } },
  spawn = { { "tap", 0.05, 0.03, { 60 } } },
  shift = { { "wood", 0.08, 0.05, { 72 } }, { "tap", 0.05, 0.02, { 60 } } },
  turn = { { "chirp", 0.12, 0.1, { 79 } } },
  kick = { { "chirp", 0.11, 0.1, { 79 } }, { "wood", 0.08, 0.07, { 86 }, at = 0.025 } },
  hold = { { "whoosh", 0.1, 0.16, { 60 } }, { "chirp", 0.08, 0.14, { 64, 69 }, step = 0.04 } },
  soft_drop = { { "wood", 0.05, 0.04, { 60 } } },
  hard_drop = { { "thud", 0.2, 0.22, { 38 } }, { "tap", 0.2, 0.07, { 60 } } },
  land = { { "thud", 0.06, 0.07, { 45 } } },
  lock = { { "wood", 0.11, 0.1, { 55 } }, { "tap", 0.09, 0.03, { 60 } } },
  spin = { { "chirp", 0.08, 0.22, { 76, 81, 88, 93 }, step = 0.03 },
    { "whoosh", 0.1, 0.3, { 60 } } },
  clear_1 = { { "glass", 0.13, 0.5, { 72 } }, { "shatter", 0.04, 0.2, { 96 } } },
  clear_2 = { { "glass", 0.11, 0.55, { 72, 76 }, step = 0.045 }, { "shatter", 0.05, 0.3, { 96 } } },
  clear_3 = { { "glass", 0.1, 0.6, { 72, 76, 79 }, step = 0.045 },
    { "shatter", 0.06, 0.4, { 96 } } },
  clear_4 = {
    { "glass", 0.07, 0.8, { 72, 76, 79, 84 }, step = 0.045 },
    { "chord", 0.04, 1, { 48, 60, 67, 74 } },
    { "shatter", 0.06, 0.9, { 96 } }, { "thud", 0.08, 0.5, { 36 } },
  },
  combo = { { "glass", 0.09, 0.4, { 67 }, at = 0.06 }, { "chord", 0.04, 0.3, { 55 }, at = 0.06 } },
  chain = { { "bubble", 0.11, 0.3, { 67, 74, 79 }, step = 0.05 },
    { "chord", 0.045, 0.5, { 55, 62 } } },
  back_to_back = { { "bell", 0.06, 0.6, { 79, 84, 91 }, at = 0.18, step = 0.05 } },
  perfect_clear = {
    { "glass", 0.06, 0.8, { 67, 72, 76, 79, 84, 88, 91, 96 }, step = 0.06 },
    { "chord", 0.035, 1.4, { 48, 60, 67, 74, 76 }, at = 0.48 },
    { "shatter", 0.06, 1.4, { 96 }, at = 0.48 },
  },
  garbage = { { "thud", 0.17, 0.35, { 31 } }, { "crunch", 0.11, 0.35, { 50 } } },
  attack = { { "zap", 0.06, 0.3, { 67 }, at = 0.05 }, { "whoosh", 0.12, 0.4, { 60 }, at = 0.05 } },
  warning = { { "horn", 0.06, 0.08, { 69, 69 }, step = 0.12 } },
  danger = { { "horn", 0.06, 0.13, { 64, 57, 64, 57 }, step = 0.16 } },
  level = { { "glass", 0.08, 0.6, { 67, 72, 74, 79, 84 }, step = 0.07 },
    { "whoosh", 0.08, 0.6, { 60 } } },
  message = { { "bell", 0.07, 0.3, { 81 } } },
  pop = { { "bubble", 0.15, 0.16, { 72 } }, { "tap", 0.08, 0.03, { 60 } } },
  mark = { { "bell", 0.08, 0.35, { 79, 84 }, step = 0.04 } },
  sweep = { { "whoosh", 0.16, 0.45, { 60 } } },
  won = {
    { "glass", 0.07, 0.9, { 60, 64, 67, 72, 76, 79 }, step = 0.08 },
    { "chord", 0.04, 1.4, { 48, 64, 67, 72, 84 }, at = 0.48 },
  },
  lost = { { "chord", 0.08, 0.9, { 64, 62, 57, 45 }, step = 0.17 },
    { "crunch", 0.08, 0.8, { 45 } } },
}

--- These would sound wrong at another pitch.
effects.UNTUNED = { spawn = true, hard_drop = true, land = true, garbage = true, sweep = true }

local RELEASE = 0.02

---@param name string
---@return luamino.Sound? sound nil if there is no such effect
function effects.synthesize(name)
  if not SCORES[name] then return nil end
  local parts, notes, seconds = {}, {}, 0
  for _, run in ipairs(SCORES[name]) do
    local voice, gain, length, pitches = table.unpack(run)
    for i, pitch in ipairs(pitches) do
      local part, at =
        instruments.complete(VOICES[voice]), (run.at or 0) + (i - 1) * (run.step or 0)
      part.volume, part.pan = gain, (i - (#pitches + 1) / 2) * 0.15
      part.decay, part.sustain, part.release = length, VOICES[voice].sustain or 0, RELEASE
      notes[#notes + 1] = score.NOTE:pack(at, length, pitch, 1, #parts)
      parts[#parts + 1], seconds = part, math.max(seconds, at + length + RELEASE)
    end
  end
  return audio.synthesize(parts, table.concat(notes), seconds, 1)
end

return effects
