--- The score of each effect, by the name under which a theme replaces it. The tuned ones keep to
--- the pentatonic scale of C, which fits every chord of the music.
local instruments = require("ui.sound.instruments")

local bell, wood, piano = instruments.bell, instruments.wood, instruments.piano
local thud, chirp, tap, breath =
  instruments.thud, instruments.chirp, instruments.tap, instruments.breath

--- Notes one after another, from left to right.
---@param instrument luamino.Instrument
---@param pitches number[]
---@param step number seconds between them
---@param length number
---@param gain number
---@return luamino.Note[]
local function run(instrument, pitches, step, length, gain)
  local notes = {}
  for i, pitch in ipairs(pitches) do
    notes[i] = instrument((i - 1) * step, pitch, length, gain, (i - (#pitches + 1) / 2) * 0.15)
  end
  return notes
end

---@type table<string, luamino.Note[]>
return {
  menu_move = { wood(0, 79, 0.05, 0.1) },
  menu_accept = run(bell, { 76, 84 }, 0.05, 0.2, 0.12),
  menu_back = run(bell, { 76, 69 }, 0.05, 0.18, 0.1),
  countdown = { bell(0, 67, 0.3, 0.18) },
  go = run(bell, { 72, 79 }, 0.01, 0.5, 0.14),
  spawn = { tap(0, 96, 0.02, 0.02) },
  shift = { wood(0, 72, 0.035, 0.08) },
  turn = { chirp(0, 74, 0.06, 0.11) },
  kick = { chirp(0, 74, 0.06, 0.1), wood(0.025, 86, 0.05, 0.06) },
  hold = { breath(0, 100, 0.14, 0.06), chirp(0, 64, 0.12, 0.09) },
  soft_drop = { wood(0, 60, 0.025, 0.05) },
  hard_drop = { thud(0, 50, 0.16, 0.24), tap(0, 93, 0.05, 0.08) },
  land = { thud(0, 55, 0.05, 0.08) },
  lock = { wood(0, 55, 0.08, 0.14), tap(0, 100, 0.02, 0.04) },
  spin = run(chirp, { 76, 81, 88 }, 0.035, 0.12, 0.08),
  clear_1 = run(bell, { 72 }, 0, 0.35, 0.18),
  clear_2 = run(bell, { 72, 76 }, 0.045, 0.4, 0.15),
  clear_3 = run(bell, { 72, 76, 79 }, 0.045, 0.45, 0.14),
  clear_4 = run(bell, { 60, 72, 76, 79, 84 }, 0.045, 0.7, 0.12),
  combo = { piano(0.06, 67, 0.3, 0.13) },
  back_to_back = { bell(0.2, 88, 0.4, 0.07, -0.4), bell(0.26, 91, 0.4, 0.06, 0.4) },
  perfect_clear = run(piano, { 60, 67, 72, 76, 79, 84, 88, 91 }, 0.07, 0.8, 0.08),
  garbage = { thud(0, 43, 0.25, 0.22), breath(0, 72, 0.2, 0.1) },
  level = run(piano, { 67, 72, 74, 79 }, 0.08, 0.45, 0.11),
  message = { bell(0, 81, 0.2, 0.07) },
  won = run(piano, { 60, 64, 67, 72, 76, 79, 84 }, 0.09, 1.1, 0.1),
  lost = run(piano, { 64, 62, 57, 45 }, 0.17, 0.9, 0.14),
}
