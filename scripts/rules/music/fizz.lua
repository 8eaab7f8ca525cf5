-- Funk for a sound chip, for games of capsules and germs.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Fizz",
  translations = { ja = { Fizz = "シュワシュワ" }, ko = { Fizz = "탄산" }, zh = { Fizz = "气泡" } },
  tempo = 116, key = "Am", swing = 0.2, hurry = 1.15,
  parts = {
    kick = { instrument = "kick", wave = "steps", decay = 0.2 },
    snare = { wave = "noise", note = "D5", attack = 0.001, decay = 0.17, sustain = 0,
      release = 0.1, volume = 0.1, reverb = 0.1 },
    hat = { instrument = "hat", volume = 0.07 },
    bass = { instrument = "bass", wave = "pulse", resonance = 0.55, sweep_time = 0.18,
      volume = 0.09 },
    clav = { instrument = "pulse", width = 0.125, note = "G3", filter = "band", cutoff = 1000,
      sweep = 1.5, sweep_time = 0.15, resonance = 0.5, decay = 0.2, volume = 0.065, pan = -0.35 },
    tune = { instrument = "pulse", cutoff = 5000, bend = -1, bend_time = 0.06, vibrato = 0.3,
      volume = 0.07, echo = 0.18 },
    drops = { instrument = "marimba", note = "A5", bend = 7, bend_time = 0.03, decay = 0.15,
      volume = 0.05, pan = 0.5, level = 4 },
    beeper = { instrument = "pulse", width = 0.5, note = "E6", volume = 0.022, when = "danger" },
  },
  sections = {
    groove = {
      chords = "Am7 | D9 | Am7 | D9",
      kick = "x... ..x. ..x. ....", snare = ".... x..o .o.. x... | .... x..o .... x.oo",
      hat = "xoxo xoxo xoxo xoxo", bass = "1 - . 8 . . 7 8 . 1 1 . 3 . 5 7",
      clav = ". . * . . * . * . . * . * . . *", drops = ". . . . . c . a | . . b . . . . .",
      beeper = "x.x. .... x.x. ....",
    },
    head = {
      like = "groove",
      chords = "Am7 | D9 | Am7 | D9 | Dm7 | G9 | Fmaj7 | E7",
      tune = [[
        A4 . C5 D5 . Eb5 E5 . G5 - E5 . D5 C5 A4 . | . . C5 . D5 - - . F#5 - E5 . D5 . . .
        A4 . C5 D5 . Eb5 E5 . A5 - G5 . E5 G5 A5 . | C6 - . A5 - . F#5 . E5 - D5 - . . . .
        D5 . F5 G5 . G#5 A5 . C6 - A5 . G5 F5 D5 . | . . F5 . G5 - - . B5 - A5 . G5 . . .
        A5 - . E5 - . C5 . A4 . C5 . E5 . G5 . | G#5 - . E5 - . D5 . B4 - . . E5 . . .]],
    },
    cure = {
      like = "groove",
      chords = "Fmaj7 | G | Em7 | A7 | Dm7 | G | Cmaj7 | E7",
      bass = "1 . 8 . 1 . 8 8 1 . 8 . 1 5 8 .", clav = "* - . * - . * . . . * . * - . .",
      tune = [[
        A5 - - G5 A5 - C6 - | B5 - - G5 D5 - . . | G5 - - E5 G5 - B5 - | A5 - - E5 C#5 - . .
        F5 - - D5 F5 - A5 - | G5 - B5 - D6 - B5 - | G5 - - E5 - - B5 - | G#5 - B5 - E5 - . .]],
    },
  },
  form = "groove head cure groove head cure",
}
