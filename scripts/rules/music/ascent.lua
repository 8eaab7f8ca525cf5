-- Frequency modulation from an arcade board of the 1990s. It gains a part every few hundred levels.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Ascent",
  translations = { ja = { Ascent = "登頂" }, ko = { Ascent = "등정" }, zh = { Ascent = "攀登" } },
  tempo = 140, key = "Cm", hurry = 1.04,
  parts = {
    kick = { instrument = "kick" },
    snare = { instrument = "snare", reverb = 0.35 },
    hat = { instrument = "hat" },
    open = { instrument = "open_hat", level = 100 },
    crash = { instrument = "crash" },
    bass = { note = "F1", fm = 4, decay = 0.25, sustain = 0.55, release = 0.02, volume = 0.11 },
    glass = { instrument = "marimba", fm = 2.2, ratio = 2, note = "G4", decay = 0.3, volume = 0.055,
      pan = -0.35, echo = 0.4 },
    choir = { instrument = "pad", wave = "pulse", cutoff = 1000, volume = 0.02 },
    brass = { fm = 4.5, detune = 7, attack = 0.015, decay = 2.5, sustain = 0.7, release = 0.1,
      vibrato = 0.18, volume = 0.06, echo = 0.25, reverb = 0.3 },
    hit = { instrument = "pluck", detune = 18, note = "G3", cutoff = 1500, volume = 0.05,
      reverb = 0.4, level = 300 },
    acid = { instrument = "bass", note = "G2", cutoff = 700, resonance = 0.8, sweep_time = 0.15,
      volume = 0.045, pan = 0.35, level = 500 },
    chime = { instrument = "bell", note = "G5", ratio = 3.5, volume = 0.035, level = 700 },
    toms = { instrument = "tom", volume = 0.14, when = "danger" },
  },
  sections = {
    gate = {
      chords = "Cm | Cm | Ab | Bb",
      kick = "x x x x", hat = "xoxo xoxo xoxo xoxo", open = ".x.x.x.x",
      bass = "1 . 1 8 . 1 1 . 1 . 1 8 . 1 5 8", choir = "*",
      glass = "a c d a c d a c b d e b d e d c",
      hit = "* . . * . . * . | .", acid = "1 8 1 5 1 8 5 1 8 1 5 8 1 5 8 5",
      chime = "c . . b . . a .",
      toms = "x..x ..x. .ox. xoxo",
    },
    stair = {
      like = "gate",
      chords = "Cm | Cm | Ab | Bb | Cm | Eb | Fm7 | Gsus4 G",
      snare = ". x . x | . x . x | . x . x | .... x... .o.. x.xx", crash = "x|.|.|.|.|.|.|.",
      brass = [[
        C5 - - G4 - - C5 D5 | Eb5 - - D5 - - G4 - | C5 - - - - - Ab4 C5 | D5 - - F5 - - D5 -
        Eb5 - - C5 - - Eb5 F5 | G5 - - Bb5 - - G5 - | Ab5 - G5 - F5 - Eb5 - | D5 - - - B4 - D5 -]],
    },
    summit = {
      like = "stair",
      chords = "Abmaj7 | Bb | Gm7 | Cm | Fm7 | Bb | Dbmaj7 | G7",
      bass = "1 . 8 . 1 1 8 . 1 . 8 . 1 1 8 5",
      brass = [[
        Eb5 - - - G5 - C6 - | Bb5 - - - F5 - D5 - | F5 - - - G5 - Bb5 - | G5 - - - - - Eb5 G5
        Ab5 - - - C6 - Ab5 - | F5 - - - Bb5 - D6 - | C6 - - - Ab5 - F5 - | G5 - - - B5 - D6 -]],
    },
    void = {
      like = "gate",
      chords = "Cm | Db/C | Cm | Db/C | Fm | Gb/F | Ab | G",
      kick = "x..x ..x. .... ....", bass = "1 - - 1 - - 1 - . . . . . . 8 .",
      snare = ". . . x|. . . x|. . . x|. . . x|. . . x|. . . x| oooo oooo | oooo oooo xxxx xxxx",
    },
    higher = { like = "stair", transpose = 5 },
  },
  form = "gate stair summit void higher stair summit",
}
