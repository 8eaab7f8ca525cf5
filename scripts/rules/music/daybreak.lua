-- Piano house in phrases of eight beats, each as long as one pass of a sweep.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Daybreak",
  translations = { ja = { Daybreak = "夜明け" }, ko = { Daybreak = "새벽" }, zh = { Daybreak = "破晓" } },
  tempo = 120, key = "Eb", swing = 0.08,
  parts = {
    kick = { instrument = "kick" },
    clap = { instrument = "clap" },
    shaker = { instrument = "hat", attack = 0.008, volume = 0.065 },
    open = { instrument = "open_hat" },
    crash = { instrument = "crash" },
    bass = { note = "F1", fm = 2.4, decay = 0.3, sustain = 0.6, release = 0.03, volume = 0.115 },
    piano = { instrument = "keys", fm = 2.4, decay = 1.2, release = 0.08, volume = 0.055 },
    pad = { instrument = "pad", note = "Bb3", pump = 0.75, cutoff = 1600, volume = 0.024 },
    bell = { instrument = "bell", volume = 0.09 },
    voice = { instrument = "lead", wave = "pulse", width = 0.4, cutoff = 1700, volume = 0.062 },
    conga = { instrument = "tom", note = "Eb3", decay = 0.14, bend = 4, volume = 0.09, pan = -0.4,
      level = 2 },
    ripple = { instrument = "pluck", note = "Bb4", volume = 0.045, pan = 0.35, level = 4 },
    alarm = { instrument = "bass", note = "Bb2", cutoff = 800, resonance = 0.8, sweep_time = 0.12,
      volume = 0.05, when = "danger" },
  },
  sections = {
    intro = {
      chords = "Abmaj9 | Bb6 | Gm7 | Cm9",
      kick = "x x x x", shaker = "ooxo ooxo ooxo oxxo", crash = "o|.|.|.",
      bass = "1 - . 1 . . 8 . . . 1 - . 5 8 .",
      piano = "* - . * - . * - . . * - . * - .",
      conga = "..o. .x.o ..x. .ox.", ripple = "a c b d c e b d a c b d c e d b",
      alarm = "1 8 1 1 8 1 1 8 1 8 1 1 8 1 5 8",
    },
    glow = {
      like = "intro",
      chords = "Abmaj9 | Bb6 | Gm7 | Cm9 | Fm9 | Gm7 | Abmaj9 | Bb7sus4",
      clap = ". x . x", crash = "x|.|.|.|.|.|.|.",
      bell = [[
        . . G5 Bb5 - C6 - G5 | F5 - - - . . . . | . . F5 G5 - Bb5 - F5 | Eb5 - - - . . . .
        . . G5 Ab5 - C6 - Eb6 | D6 - - Bb5 - - G5 - | Bb5 - - G5 - - Eb5 - | F5 - - - . . . .]],
    },
    sun = {
      like = "glow", bell = false,
      chords = "Abmaj9 | Bb6 | Eb/G | Cm9 | Fm9 | G7 | Cm9 | Bbm7 Eb7",
      open = ".x.x.x.x", pad = "* *",
      voice = [[
        Eb5 - - C5 Eb5 - G5 - | F5 - - D5 - - Bb4 - | Eb5 - - Bb4 Eb5 - Bb5 - | G5 - - - - - . .
        Ab5 - - G5 Ab5 - C6 - | B5 - - G5 - - F5 - | Eb5 - - D5 Eb5 - G5 - | F5 - Db5 - Eb5 - . .]],
    },
    noon = { like = "sun", bell = ". . . . . . . . | . . . . . d c b" },
    shade = {
      like = "glow", kick = "x . . .", piano = "* - - - - - * -", bass = "1", pad = "*",
      chords = "Fm9 | Gm7 | Abmaj9 | Gm7 | Fm9 | Gm7 | Dbmaj9 | Bb7sus4",
      clap = ".|.|.|.|. x . x|. x . x| oooo oooo | o.o. o.o. oooo xxxx",
      bell = [[
        C6 - G5 - | Bb5 - F5 - | G5 - Eb5 - | D5 | C6 - Eb6 - | D6 - Bb5 - | C6 - Ab5 - | Bb5]],
    },
  },
  form = "intro glow sun noon shade glow sun noon",
}
