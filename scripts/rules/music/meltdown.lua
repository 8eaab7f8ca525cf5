-- Hard techno in the Phrygian mode, for games at the highest speed.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Meltdown",
  translations = { ja = { Meltdown = "メルトダウン" }, ko = { Meltdown = "멜트다운" },
    zh = { Meltdown = "熔毁" } },
  tempo = 182, key = "Am",
  parts = {
    kick = { instrument = "kick", note = "E1", bend = 36, drive = 6, decay = 0.2, cutoff = 3000,
      volume = 0.16 },
    clap = { instrument = "clap" },
    roll = { instrument = "snare", volume = 0.12 },
    hat = { instrument = "hat" },
    open = { instrument = "open_hat" },
    crash = { instrument = "crash" },
    bass = { instrument = "bass", drive = 2, cutoff = 420, sweep_time = 0.12, volume = 0.085 },
    acid = { instrument = "bass", drive = 3, cutoff = 800, resonance = 0.85, sweep_time = 0.14,
      volume = 0.04, pan = -0.25, echo = 0.2, note = "E3" },
    choir = { instrument = "pad", pump = 0.7, cutoff = 1700 },
    hoover = { instrument = "lead", detune = 22, bend = -4, bend_time = 0.09, cutoff = 3200,
      volume = 0.08 },
    stab = { instrument = "pluck", detune = 20, note = "E4", volume = 0.045, level = 200 },
    toll = { instrument = "bell", note = "E4", fm = 3, ratio = 1.41, volume = 0.06, level = 400 },
    siren = { instrument = "pulse", note = "E5", bend = -12, bend_time = 0.6, sustain = 1,
      cutoff = 3500, volume = 0.028, pan = 0.4, when = "danger" },
  },
  sections = {
    core = {
      chords = "Em | Em | Em | F | Em | Em | Dm | F",
      kick = "x x x x | x x x x | x x x x | x.x. x.xx", hat = "xo.o xo.o xo.o xo.o",
      open = ".x.x.x.x", crash = "x|.|.|.|.|.|.|.",
      bass = ". 1 1 1 . 1 1 1 . 1 1 1 . 1 8 1",
      acid = "1 . 1 8 . 1 3 1 . 8 1 . 5 1 8 3",
      stab = ". . * . . * . .", toll = "1 | .", siren = "1 1",
    },
    breach = {
      like = "core", clap = ". x . x",
      hoover = [[
        E4 . E4 E5 . E4 F4 E4 | B4 - . G4 . A4 G4 F4 | E4 . E4 E5 . E4 G4 B4 | C5 - - A4 - - F4 -
        E4 . E4 E5 . E4 F4 E4 | B4 - . G4 . B4 D5 E5 | F5 - - D5 - - A4 - | C5 - A4 - F5 - F4 -]],
    },
    blaze = {
      like = "breach",
      chords = "Am | F | Dm | E | Am | C | Bb | E",
      choir = "*", bass = ". 8 . 8 . 8 . 8",
      hoover = [[
        A5 - - E5 - - C5 E5 | F5 - - A5 - - C6 - | A5 - - F5 - - D5 F5 | E5 - G#5 - B5 - G#5 -
        A5 - - C6 - - B5 A5 | G5 - - E5 - - G5 - | F5 - - Bb5 - - D6 - | B5 - G#5 - F5 - E5 -]],
    },
    vent = {
      like = "core", kick = ".|.|.|.| x . x . | x . x . | x x x x | xxxx xxxx", open = false,
      chords = "Em | F/E | G/E | F/E | Em | F/E | G/E | F/E",
      choir = "*", bass = "1",
      roll = ".|.|.|.| o o o o | oooo oooo | oooo oooo oooo oooo | xoxo xoxo xxxx xxxx",
    },
    critical = { like = "blaze", transpose = -5 },
  },
  form = "core breach blaze vent breach critical blaze",
}
