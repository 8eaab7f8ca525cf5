-- A bouncing tune for marimba and whistle, for games of colours and chains.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Gumdrop",
  translations = { ja = { Gumdrop = "グミ" }, ko = { Gumdrop = "젤리" }, zh = { Gumdrop = "软糖" } },
  tempo = 132, key = "F", swing = 0.15, hurry = 1.18,
  parts = {
    kick = { instrument = "kick", volume = 0.17 },
    snare = { instrument = "snare", decay = 0.15, volume = 0.13 },
    hat = { instrument = "hat", volume = 0.07 },
    block = { instrument = "marimba", note = "F5", ratio = 1.6, decay = 0.07, volume = 0.07,
      pan = -0.5, level = 3 },
    bass = { instrument = "bass", wave = "pulse", note = "F1", cutoff = 280, volume = 0.095 },
    organ = { fm = 1.4, ratio = 2, note = "A3", detune = 5, release = 0.03, volume = 0.03,
      reverb = 0.15 },
    marimba = { instrument = "marimba", volume = 0.15, echo = 0.12 },
    whistle = { instrument = "flute", bend = -1.5, bend_time = 0.08 },
    bubbles = { note = "F5", bend = -9, bend_time = 0.05, decay = 0.2, sustain = 0, volume = 0.04,
      pan = 0.5, echo = 0.3, level = 6 },
    fret = { instrument = "pulse", note = "F4", decay = 0.1, sustain = 0, volume = 0.05,
      when = "danger" },
  },
  sections = {
    hop = {
      chords = "F | A7 | Dm | F7 | Bb | F | G7 | C7",
      kick = "x... ..o. x... ....", snare = ". x . x | .... x... .... x..o",
      hat = "x.xo x.xo x.xo x.xo",
      block = "...x ..x. ...x .x..", bass = "1 . 5 . 8 . 5 3", organ = ". * . * . * . *",
      bubbles = ". . . . . . a c | . . . . d b . .", fret = "a c b c a c b c a c b c a c b c",
      marimba = [[
        A5 . C6 A5 . F5 G5 A5 | G5 . E5 C#5 . A4 C#5 E5
        F5 . A5 F5 . D5 E5 F5 | Eb5 . C5 A4 . C5 Eb5 F5
        D5 F5 Bb5 . D6 . Bb5 . | C6 . A5 F5 . C5 F5 A5
        B5 . G5 . D5 F5 A5 G5 | E5 G5 C6 . C5 . . .]],
    },
    skip = {
      like = "hop",
      chords = "F | A7 | Dm | F7 | Bb | Bbm | F/C C7 | F",
      whistle = "C5 | C#5 | D5 | Eb5 | D5 | Db5 | C5 Bb4 | A4 .",
      marimba = [[
        A5 . C6 A5 . F5 G5 A5 | G5 . E5 C#5 . A4 C#5 E5
        F5 . A5 F5 . D5 F5 A5 | C6 . A5 F5 . A5 C6 Eb6
        D6 . Bb5 . F5 G5 A5 Bb5 | Db6 . Bb5 . F5 . G5 .
        A5 C6 A5 F5 G5 . E5 . | F5 . C5 . F5 . . .]],
    },
    float = {
      like = "hop",
      chords = "Bbmaj7 | C | Am7 | Dm7 | Gm7 | C7 | Am7 D7 | Gm7 C7",
      organ = "* - - . * - . *", bass = "1 - . 1 1 . 5 .",
      marimba = ". . . . . . . . | . . . . . c b a",
      whistle = [[
        D5 - - F5 A5 - F5 - | G5 - - - E5 - C5 - | C5 - - E5 G5 - E5 - | F5 - - - D5 - . .
        Bb5 - - A5 G5 - D5 - | E5 - - G5 Bb5 - G5 - | A5 - C6 - A5 - F#5 - | G5 - Bb5 - G5 - E5 -]],
    },
  },
  form = "hop skip float hop float skip",
}
