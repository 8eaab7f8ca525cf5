-- A hand drum, a plucked drone and a winding flute, for games of sand.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Mirage",
  translations = { ja = { Mirage = "蜃気楼" }, ko = { Mirage = "신기루" }, zh = { Mirage = "海市蜃楼" } },
  tempo = 96, key = "Dm", hurry = 1.12,
  parts = {
    drum = { instrument = "kick", bend = 9, drive = 0, decay = 0.3, volume = 0.17 },
    rim = { instrument = "marimba", note = "A4", decay = 0.08, volume = 0.05, pan = 0.3 },
    shaker = { instrument = "hat", volume = 0.04, pan = -0.4, level = 3 },
    bass = { instrument = "bass", volume = 0.08 },
    pad = { instrument = "pad", note = "F3", cutoff = 700, attack = 0.9, release = 1.6,
      volume = 0.02, reverb = 0.6 },
    lute = { instrument = "keys", note = "A3", fm = 2.2, detune = 0, decay = 0.4, release = 0.4,
      volume = 0.05, pan = -0.3, echo = 0.25 },
    flute = { instrument = "flute", bend = -1, bend_time = 0.08, volume = 0.06, reverb = 0.5 },
    chimes = { instrument = "bell", note = "D6", volume = 0.02, pan = 0.5, echo = 0.5, level = 7 },
    rattle = { instrument = "hat", volume = 0.07, when = "danger" },
  },
  sections = {
    caravan = {
      chords = "Dm | Eb | Dm | Cm",
      drum = "x... ..x. x... ....", rim = "..x. .... ..o. x..o", shaker = "xoox ooxo xoox ooxo",
      bass = "1 - - 1 5 - 1 .", pad = "*", lute = "a . c a . b c . | a c . d c . b .",
      chimes = ". . . . . . c . | . . . . . . . .", rattle = "xxox xoxx oxxo xxox",
    },
    tune = {
      like = "caravan",
      chords = "Dm | Eb | Dm | Cm | Gm | Eb | Cm | Dm",
      flute = [[
        A4 - D5 - F5 Eb5 D5 - | Eb5 - G5 - Bb5 - G5 . | A5 - - G5 F5 G5 A5 - | G5 - Eb5 - C5 - . .
        D5 - G5 - Bb5 A5 G5 - | G5 F5 Eb5 - Bb4 - Eb5 -
        C5 Eb5 G5 - F5 - Eb5 - | D5 - - - - - . .]],
    },
    oasis = {
      like = "caravan",
      chords = "Bb | F | Gm | Dm | Bb | Cm | Eb | A7",
      drum = "x... .... x... ....", lute = "a b c d c b c b",
      flute = [[
        F5 - - - Bb5 - D6 - | C6 - - A5 F5 - . . | G5 - Bb5 - D6 - Bb5 - | A5 - - - F5 - . .
        D5 - F5 - Bb5 - A5 - | G5 - - Eb5 C5 - G5 - | Bb5 - G5 - Eb5 - G5 - | E5 - C#5 - A4 - . .]],
    },
  },
  form = "caravan tune oasis tune",
}
