-- A folk dance for two pulse waves, a triangle and noise, as on a home console of the 1980s.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Snowfield",
  translations = { ja = { Snowfield = "雪原" }, ko = { Snowfield = "설원" },
    zh = { Snowfield = "雪原" } },
  tempo = 148, key = "Dm", hurry = 1.25,
  parts = {
    tune = { instrument = "pulse", width = 0.5, vibrato = 0.2, volume = 0.065 },
    second = { instrument = "pulse", note = "A3", decay = 0.25, sustain = 0.35, volume = 0.05 },
    bass = { wave = "steps", note = "G2", attack = 0.001, release = 0.01, volume = 0.15 },
    tick = { wave = "noise", note = "B6", attack = 0.001, decay = 0.06, sustain = 0,
      volume = 0.05 },
    snare = { wave = "noise", note = "C5", attack = 0.001, decay = 0.18, sustain = 0,
      release = 0.1, volume = 0.09 },
    thump = { wave = "steps", note = "A1", bend = 24, bend_time = 0.08, attack = 0.001,
      decay = 0.16, sustain = 0, volume = 0.16, level = 3 },
    trill = { instrument = "pulse", width = 0.125, note = "D5", volume = 0.024, level = 10 },
  },
  sections = {
    dance = {
      chords = "Dm | Dm | Gm | Dm | Bb | F | E7 | A",
      tune = [[
        D5 . A4 D5 F5 - E5 D5 | A5 - - G5 F5 E5 F5 D5
        G5 . D5 G5 Bb5 - A5 G5 | F5 G5 A5 F5 D5 - . .
        F5 . D5 F5 Bb5 - A5 Bb5 | C6 - A5 F5 C5 - F5 A5
        G#5 - E5 G#5 B5 A5 G#5 B5 | A5 - E5 - C#5 - A4 .]],
      second = ". b . c . b . c", bass = "1 . 5 . 1 . 5 . | 1 . 5 . 8 5 3 5",
      tick = "x.xo x.x. x.xo x.xo", snare = ". x . x | . x . x | . x . x | .... x... ..x. x.xx",
      thump = "x . x .", trill = "a b c b a b c b a b c b a b c b",
    },
    answer = {
      like = "dance",
      chords = "Dm | Dm | Gm | Dm | Gm | Dm | A7 | Dm",
      tune = [[
        D5 . A4 D5 F5 - E5 D5 | A5 - - G5 F5 E5 F5 D5
        G5 . D5 G5 Bb5 - C6 D6 | A5 G5 F5 G5 A5 - . .
        Bb5 - D6 Bb5 G5 - Bb5 G5 | F5 - A5 F5 D5 - E5 F5
        E5 A5 G5 E5 C#5 A4 C#5 E5 | D5 - A4 - D5 - . .]],
    },
    song = {
      like = "dance",
      chords = "F | C | Dm | Am | Bb | F | Gm | C",
      tune = [[
        A5 - - - - - G5 F5 | G5 - - - C5 - E5 G5 | F5 - - - - - E5 D5 | E5 - - - A4 - C5 E5
        D5 - F5 - Bb5 - - A5 | A5 - F5 - C5 - - - | D5 - G5 - Bb5 - A5 G5 | E5 - G5 - C6 - . .]],
      second = "a b c d c b a b", bass = "1 - - 1 5 - 8 -",
    },
    whirl = {
      like = "dance",
      chords = "Gm | Dm | A7 | Dm | Gm | Dm | Bb | A",
      tune = [[
        Bb4 D5 G5 D5 Bb5 G5 D5 G5 | A4 D5 F5 D5 A5 F5 D5 F5
        A4 C#5 E5 G5 Bb5 A5 G5 E5 | F5 E5 D5 F5 A5 - . .
        Bb5 A5 G5 A5 Bb5 C6 D6 Bb5 | A5 G5 F5 G5 A5 F5 D5 A5
        Bb5 - F5 - D5 - F5 G#5 | A5 . A5 . A4 B4 C#5 A4]],
      second = "b - c -", bass = "1 8 1 8 1 8 1 8",
    },
  },
  form = "dance answer song whirl song answer",
}
