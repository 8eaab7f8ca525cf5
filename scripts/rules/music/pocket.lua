-- A bright march for the four channels of a handheld console.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Pocket",
  translations = { ja = { Pocket = "ポケット" }, ko = { Pocket = "포켓" }, zh = { Pocket = "口袋" } },
  tempo = 136, key = "G", hurry = 1.2,
  parts = {
    tune = { instrument = "pulse", vibrato = 0.25, volume = 0.075 },
    second = { instrument = "pulse", width = 0.5, note = "B3", decay = 0.3, sustain = 0.2,
      volume = 0.05, pan = -0.6 },
    bass = { wave = "steps", note = "E2", drive = 1.5, attack = 0.001, release = 0.01,
      volume = 0.1 },
    tick = { wave = "noise", note = "G6", attack = 0.001, decay = 0.05, sustain = 0, volume = 0.05,
      pan = 0.6 },
    snare = { wave = "noise", note = "A4", attack = 0.001, decay = 0.15, sustain = 0,
      release = 0.1, volume = 0.085 },
    chime = { instrument = "pulse", width = 0.125, note = "G5", decay = 0.2, sustain = 0,
      volume = 0.04, pan = 0.6, level = 5 },
  },
  sections = {
    stroll = {
      chords = "G | Bm | C | D | G | Em | A7 | D",
      tune = [[
        B4 - D5 G5 . G5 A5 B5 | F#5 - - D5 B4 - . . | C5 - E5 G5 . G5 A5 G5 | F#5 - A5 - D5 - . .
        B4 - D5 G5 . G5 A5 B5 | G5 - B5 - E5 - F#5 G5
        A5 - G5 E5 C#5 - E5 G5 | F#5 - D5 . D5 C5 B4 A4]],
      second = ". . c . b . c a . . c . b . c .", bass = "1 . 8 1 . 1 5 .",
      tick = "x.x. x.xx x.x. x.xx", snare = "..x. ..x. | ..x. ..xo", chime = ". . . . . c b a | .",
    },
    return_home = {
      like = "stroll",
      chords = "G | B7 | C | Cm | G/D | Em | Am7 D7 | G",
      tune = [[
        B4 - D5 G5 . G5 A5 B5 | A5 - - F#5 D#5 - . . | E5 - G5 C6 . C6 B5 A5 | G5 - - Eb5 C5 - . .
        D5 - G5 - B5 - A5 G5 | E5 - G5 - B5 - . . | C6 B5 A5 E5 F#5 - A5 - | G5 - D5 - G5 . . .]],
    },
    tunnel = {
      like = "stroll",
      chords = "Em | C | D | Bm | Em | C | Am | B7",
      tune = [[
        E5 - - - B4 - E5 F#5 | G5 - - - E5 - C5 - | D5 - - - A4 - D5 E5 | F#5 - - - D5 - B4 -
        G5 - - - F#5 - G5 A5 | G5 - - - C6 - B5 - | A5 - E5 - C5 - E5 A5 | F#5 - - - D#5 - B4 -]],
      second = "a b c b d c b c a b c b d c b c", bass = "1 - . 1 1 - 5 -",
    },
    skip = {
      like = "stroll",
      chords = "C | D | Bm | Em | C | Cm | Am7 | D7",
      tune = [[
        E5 G5 . E5 C6 . G5 . | F#5 A5 . F#5 D6 . A5 .
        B5 A5 F#5 D5 B4 D5 F#5 A5 | G5 - E5 - . . . .
        E5 G5 . E5 C6 . G5 . | Eb5 G5 . Eb5 C6 . G5 .
        A5 G5 E5 C5 A4 C5 E5 G5 | F#5 . D5 . C5 . A4 .]],
      bass = "1 8 1 8 1 8 5 8",
    },
  },
  form = "stroll return_home tunnel skip return_home",
}
