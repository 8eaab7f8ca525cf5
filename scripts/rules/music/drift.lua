-- Slow bells over a warm chord, with no drums, for play without hurry.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Drift",
  translations = { ja = { Drift = "漂流" }, ko = { Drift = "표류" }, zh = { Drift = "漂流" } },
  tempo = 68, key = "D",
  parts = {
    ground = { note = "F#1", fm = 0.7, attack = 0.3, release = 1, volume = 0.06 },
    pad = { instrument = "pad", note = "F#3", cutoff = 750, attack = 1.4, release = 2.2,
      volume = 0.024, reverb = 0.7 },
    harp = { instrument = "keys", note = "A3", fm = 1.1, detune = 0, release = 1.4, volume = 0.055,
      pan = -0.3, echo = 0.3 },
    bell = { instrument = "bell", fm = 0.7, decay = 3.2, release = 2.5, pan = 0.2, reverb = 0.6 },
    flute = { instrument = "flute", attack = 0.15, release = 0.5, volume = 0.05, reverb = 0.6 },
    rain = { instrument = "marimba", note = "D6", volume = 0.025, pan = 0.6, echo = 0.7,
      level = 3 },
    heart = { instrument = "kick", bend = 10, drive = 0, volume = 0.15, when = "danger" },
  },
  sections = {
    dawn = {
      chords = "Dmaj9 | Gmaj9 | Dmaj9 | Gmaj9",
      ground = "1", pad = "*", harp = "a c d . e . d . | b c e . f . . .",
      rain = ". . . . . c . . | . . b . . . . a", heart = "xo.. .... xo.. ....",
    },
    theme = {
      like = "dawn",
      chords = "Dmaj9 | F#m7 | Gmaj9 | Asus4 | Bm9 | F#m7 | Em9 | A7sus4",
      bell = [[
        F#5 - A5 E5 | - - C#5 - | D5 - F#5 B5 | A5 - - .
        F#5 - A5 C#6 | - - A5 - | G5 F#5 D5 B4 | E5 - - .]],
    },
    far = {
      like = "dawn",
      chords = "Gmaj9 | A6 | F#m7 | Bm9 | Cmaj9 | G/B | Em9 | A7sus4",
      flute = [[
        B4 - - D5 | E5 - - F#5 | E5 - C#5 A4 | B4 - - .
        G5 - - E5 | D5 - B4 D5 | F#5 - - - | E5 - - .]],
    },
    home = { like = "theme", flute = "A4 | - | B4 | A4 | D5 | C#5 | B4 | A4" },
  },
  form = "dawn theme far home",
}
