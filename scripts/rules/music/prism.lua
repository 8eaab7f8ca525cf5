-- A minuet in the baroque manner, for harpsichord, organ and flute, for games of jewels.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Prism",
  translations = { ja = { Prism = "プリズム" }, ko = { Prism = "프리즘" }, zh = { Prism = "棱镜" } },
  tempo = 126, beats = 3, key = "Gm", hurry = 1.2,
  parts = {
    harpsichord = { instrument = "pluck", wave = "pulse", width = 0.15, note = "G3", cutoff = 2600,
      sweep = 1.5, resonance = 0, decay = 1.1, volume = 0.07, pan = -0.3, echo = 0, reverb = 0.35 },
    cello = { instrument = "bass", note = "C2", cutoff = 600, sweep = 0.6, attack = 0.03,
      release = 0.12, vibrato = 0.1, volume = 0.095, pan = 0.15, reverb = 0.25 },
    flute = { instrument = "flute", volume = 0.085, echo = 0, reverb = 0.45 },
    organ = { fm = 1.6, ratio = 2, note = "Bb3", detune = 4, attack = 0.06, release = 0.3,
      volume = 0.02, reverb = 0.6, level = 2 },
    jewels = { instrument = "bell", note = "G5", volume = 0.035, pan = 0.5, level = 5 },
    tambourine = { instrument = "open_hat", decay = 0.18, volume = 0.05, reverb = 0.2 },
    timpani = { instrument = "tom", note = "D2", bend = 3, decay = 0.7, when = "danger" },
  },
  sections = {
    theme = {
      chords = "Gm | Cm | F | Bb | Eb | Am7b5 | D7 | Gm",
      harpsichord = "a c d c b c", cello = "1 - 5 | 1 3 5", organ = "*", jewels = "c . . | . b a",
      tambourine = ". . x o x .", timpani = "1 . 1 1 5 .",
      flute = [[
        D5 - G5 A5 Bb5 G5 | Eb5 - - D5 Eb5 C5 | C5 - F5 G5 A5 F5 | D5 - - C5 D5 Bb4
        Bb4 - Eb5 F5 G5 Eb5 | C5 - A5 G5 Eb5 C5 | A4 C5 F#5 - A5 F#5 | G5 - - - . .]],
    },
    trio = {
      like = "theme",
      chords = "Bb | F/A | Gm | Dm | Eb | Bb/D | Cm | D",
      cello = "1 - 8",
      flute = [[
        F5 - Bb5 - D6 - | C6 - - Bb5 A5 F5 | G5 - Bb5 A5 G5 D5 | F5 - - E5 D5 -
        G5 - Eb5 G5 Bb5 G5 | F5 - D5 F5 Bb5 F5 | Eb5 G5 C6 Bb5 A5 G5 | F#5 - A5 - D5 -]],
    },
    double = {
      like = "theme",
      harpsichord = "a b c d e d f e d c b c",
      flute = "Bb5 - - | - C6 G5 | A5 - - | - Bb5 F5 | G5 - - | - A5 Eb5 | F#5 - A5 | G5 - .",
    },
    descent = {
      like = "double",
      chords = "Gm | D/F# | Bb/F | C/E | Cm/Eb | Gm/D | A7 | D",
      cello = "1 1 1",
      flute = [[
        G5 - - D5 G5 Bb5 | A5 - - D5 F#5 A5 | Bb5 - - F5 Bb5 D6 | C6 - - G5 E5 G5
        C6 - G5 - Eb5 - | Bb5 - G5 - D5 - | C#5 E5 G5 - E5 A5 | F#5 - - - . .]],
    },
  },
  form = "theme trio double descent theme trio theme",
}
