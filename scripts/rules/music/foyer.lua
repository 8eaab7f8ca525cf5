-- An easy groove for electric piano, for the menus.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Foyer",
  translations = { ja = { Foyer = "ホワイエ" }, ko = { Foyer = "로비" }, zh = { Foyer = "门厅" } },
  tempo = 86, key = "F", swing = 0.22,
  parts = {
    kick = { instrument = "kick", volume = 0.13, bend = 20 },
    rim = { instrument = "snare", decay = 0.1, cutoff = 3500, volume = 0.09 },
    hat = { instrument = "hat", volume = 0.045 },
    bass = { fm = 1.1, note = "E1", decay = 0.9, sustain = 0.5, release = 0.08, volume = 0.1 },
    keys = { instrument = "keys", note = "F3", volume = 0.042 },
    pad = { instrument = "pad", note = "A3", cutoff = 800, attack = 0.8, volume = 0.016 },
    vibes = { instrument = "bell", fm = 0.8, volume = 0.07, pan = 0.15 },
    flute = { instrument = "flute", volume = 0.05, pan = -0.15 },
  },
  sections = {
    intro = {
      chords = "Bbmaj9 | Am7 | Gm9 | C7sus4",
      keys = "* - - - - - * - - - . . . . . .", pad = "*", bass = "1 - - - - - . 1 5 - - - . . 8 .",
      hat = "x.o. x.oo x.o. x.oo",
    },
    theme = {
      like = "intro",
      chords = "Bbmaj9 | Am7 | Gm9 | Fmaj9 | Bbmaj9 | Am7 D7 | Gm9 | C7sus4 C9",
      kick = "x... ...o x.o. ....", rim = ". x . x",
      keys = "* - - - - - . . * - . * - - . .", pad = "* *",
      bass = "1 - - - - - . 1 1 - - - . . 5 .",
      vibes = [[
        . . D5 F5 A5 - - G5 | E5 - - C5 - - . . | . . Bb4 D5 F5 - - A5 | G5 - - E5 - - . .
        . . D5 F5 A5 - C6 A5 | G5 - E5 - F#5 - A5 - | Bb5 - A5 - F5 - D5 - | F5 - - - E5 - . .]],
    },
    bridge = {
      like = "theme", vibes = false,
      chords = "Dm9 | G9 | Bbmaj9 | Am7 | Dm9 | G9 | Bbm6 | C7sus4",
      flute = [[
        A4 - - C5 E5 - D5 - | B4 - - - - . A4 B4 | C5 - - D5 F5 - D5 - | E5 - - - - - . .
        A5 - - G5 E5 - F5 - | D5 - - - - . B4 D5 | Db5 - - F5 G5 - F5 - | G5 - - - - - . .]],
    },
    duet = { like = "theme", flute = "F4 | G4 | D4 | A4 | F4 | E4 F#4 | Bb4 | G4" },
  },
  form = "intro theme bridge duet",
}
