-- Two voices, one on each side, that call and answer and then play together.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Duet",
  translations = { ja = { Duet = "デュエット" }, ko = { Duet = "듀엣" }, zh = { Duet = "二重奏" } },
  tempo = 122, key = "G", swing = 0.1, hurry = 1.1,
  parts = {
    kick = { instrument = "kick" },
    snare = { wave = "noise", note = "D5", attack = 0.001, decay = 0.15, sustain = 0,
      release = 0.1, volume = 0.08, reverb = 0.2 },
    hat = { instrument = "hat", volume = 0.05, level = 3 },
    bass = { instrument = "bass", volume = 0.09 },
    keys = { instrument = "keys", note = "G3", volume = 0.03 },
    left = { instrument = "pulse", cutoff = 3500, vibrato = 0.2, volume = 0.055, pan = -0.6,
      echo = 0.15 },
    right = { instrument = "flute", volume = 0.065, pan = 0.6, reverb = 0.3 },
    sparkle = { instrument = "marimba", note = "G5", volume = 0.035, echo = 0.4, level = 7 },
    alarm = { instrument = "pulse", width = 0.5, note = "D6", volume = 0.02, when = "danger" },
  },
  sections = {
    walk = {
      chords = "G | Em | C | D",
      kick = "x... ..x. x... ....", snare = ".... x... .... x..o", hat = "x.xo x.xo x.xo x.xo",
      bass = "1 . 1 5 . 5 8 5", keys = ". * . * . * * .", sparkle = "a . c . b . d c",
      alarm = "x... x... .... ....",
    },
    calls = {
      like = "walk",
      chords = "G | Em | C | D | G | Bm | Am | D",
      left = [[
        D5 G5 A5 B5 - G5 D5 - | . | E5 G5 A5 C6 - A5 G5 - | .
        B5 A5 G5 D5 - G5 B5 - | . | C6 B5 A5 E5 - A5 C6 - | .]],
      right = [[
        . | B5 G5 F#5 E5 - G5 B5 - | . | A5 F#5 E5 D5 - F#5 A5 -
        . | F#5 B5 D6 B5 - A5 F#5 - | . | D6 - A5 - F#5 - D5 -]],
    },
    both = {
      like = "walk",
      chords = "C | D | Bm | Em | C | D | G | G",
      kick = "x... x... x... x...",
      left = [[
        E5 - G5 - C6 - B5 A5 | A5 - - F#5 D5 - F#5 A5 | B5 - - A5 F#5 - D5 - | G5 - - - E5 - . .
        E5 - G5 - C6 - E6 - | D6 - C6 - A5 - F#5 - | G5 - B5 - D6 - B5 - | G5 - - - - - . .]],
      right = [[
        C5 - E5 - G5 - G5 E5 | F#5 - - D5 A4 - D5 F#5 | F#5 - - F#5 D5 - B4 - | E5 - - - B4 - . .
        C5 - E5 - G5 - C6 - | A5 - A5 - F#5 - D5 - | D5 - G5 - B5 - G5 - | B4 - - - - - . .]],
    },
  },
  form = "walk calls both calls both",
}
