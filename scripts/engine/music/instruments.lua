--- The instruments that a part of a piece of music can start from. scripts/types/music.lua says
--- what the fields mean.
local instruments = {}

-- stylua: ignore
local PLAIN = {
  wave = "sine", width = 0.5, detune = 0, fm = 0, ratio = 1, noise = 0, drive = 0,
  attack = 0.003, decay = 0.5, sustain = 1, release = 0.04,
  filter = "low", cutoff = 0, resonance = 0, sweep = 0, sweep_time = 0.3,
  bend = 0, bend_time = 0.1, vibrato = 0,
  volume = 0.08, pan = 0, echo = 0, reverb = 0, pump = 0, note = "C4",
}

-- stylua: ignore
---@type table<string, luamino.Instrument>
instruments.named = {
  kick = { note = "G1", bend = 30, bend_time = 0.07, attack = 0.001, decay = 0.3, sustain = 0,
    release = 0.25, drive = 0.8, volume = 0.2 },
  snare = { note = "G3", wave = "triangle", noise = 0.55, bend = 7, bend_time = 0.04,
    attack = 0.001,
    decay = 0.24, sustain = 0, release = 0.3, cutoff = 8000, drive = 1, volume = 0.19,
    reverb = 0.2 },
  clap = { noise = 1, filter = "band", cutoff = 1400, resonance = 0.45, attack = 0.006,
    decay = 0.22,
    sustain = 0, release = 0.3, volume = 0.36, reverb = 0.3 },
  hat = { note = "A6", fm = 9, ratio = 1.41, noise = 0.7, filter = "high", cutoff = 7500,
    attack = 0.001, decay = 0.08, sustain = 0, release = 0.1, volume = 0.11, pan = 0.25 },
  open_hat = { note = "A6", fm = 9, ratio = 1.41, noise = 0.7, filter = "high", cutoff = 6500,
    decay = 0.4, sustain = 0, release = 0.12, volume = 0.065, pan = -0.25 },
  crash = { note = "E6", fm = 10, ratio = 2.76, noise = 0.75, detune = 40, filter = "high",
    cutoff = 4200, decay = 2.4, sustain = 0, release = 3, volume = 0.07, reverb = 0.25 },
  tom = { note = "A2", bend = 9, bend_time = 0.15, noise = 0.05, attack = 0.001, decay = 0.35,
    sustain = 0, release = 0.3, volume = 0.17, reverb = 0.15 },
  bass = { note = "E1", wave = "saw", cutoff = 320, sweep = 2.6, sweep_time = 0.3, resonance = 0.3,
    decay = 0.5, sustain = 0.7, release = 0.025, volume = 0.12 },
  pad = { note = "G3", wave = "saw", detune = 9, cutoff = 1300, attack = 0.25, release = 0.6,
    volume = 0.03, reverb = 0.45 },
  lead = { wave = "saw", detune = 6, cutoff = 2400, sweep = 1.2, resonance = 0.2, attack = 0.008,
    decay = 0.6, sustain = 0.7, release = 0.1, vibrato = 0.16, volume = 0.085, echo = 0.28,
    reverb = 0.25 },
  pluck = { wave = "saw", cutoff = 750, sweep = 2.8, sweep_time = 0.25, resonance = 0.3,
    decay = 0.5,
    sustain = 0, release = 0.15, volume = 0.08, echo = 0.35, reverb = 0.2 },
  keys = { note = "G3", fm = 1.7, detune = 3, decay = 2.2, sustain = 0.08, release = 0.2,
    volume = 0.05, reverb = 0.3 },
  bell = { note = "C5", fm = 1.3, ratio = 4, decay = 1.8, sustain = 0, release = 1, volume = 0.08,
    echo = 0.3, reverb = 0.4 },
  marimba = { fm = 1.5, ratio = 3, attack = 0.002, decay = 0.45, sustain = 0, release = 0.3,
    volume = 0.12, reverb = 0.15 },
  flute = { fm = 0.9, noise = 0.03, cutoff = 4500, attack = 0.035, sustain = 0.8, release = 0.12,
    vibrato = 0.14, volume = 0.08, echo = 0.2, reverb = 0.35 },
  pulse = { wave = "pulse", width = 0.25, cutoff = 9000, attack = 0.001, decay = 0.5,
    sustain = 0.55,
    release = 0.015, volume = 0.06 },
}

--- A part's instrument, with every field filled in.
---@param part luamino.Instrument
---@return luamino.Instrument
function instruments.complete(part)
  local all = {}
  for _, layer in ipairs({ PLAIN, instruments.named[part.instrument] or {}, part }) do
    for name, value in pairs(layer) do
      all[name] = value or nil
    end
  end
  return setmetatable(all, { __index = PLAIN })
end

return instruments
