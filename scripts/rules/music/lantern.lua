-- Melodic house, for any mode that has no music of its own.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Lantern",
  translations = { ja = { Lantern = "ランタン" }, ko = { Lantern = "랜턴" }, zh = { Lantern = "灯笼" } },
  tempo = 124, key = "Am", hurry = 1.04,
  parts = {
    kick = { instrument = "kick" },
    clap = { instrument = "clap" },
    hat = { instrument = "hat" },
    open = { instrument = "open_hat", level = 2 },
    fill = { instrument = "snare", volume = 0.12 },
    crash = { instrument = "crash" },
    bass = { instrument = "bass", pump = 0.4 },
    pad = { instrument = "pad", pump = 0.7 },
    ripple = { instrument = "pluck", note = "A3", pan = -0.2 },
    keys = { instrument = "keys", volume = 0.13, note = "C4", echo = 0.3, detune = 0 },
    lead = { instrument = "lead" },
    sparkle = { instrument = "bell", note = "E5", volume = 0.035, pan = 0.4, level = 4 },
    stab = { instrument = "pluck", note = "E4", detune = 12, volume = 0.04, level = 8 },
    alarm = { instrument = "bass", note = "A3", cutoff = 900, resonance = 0.8, sweep_time = 0.12,
      volume = 0.045, pan = 0.3, when = "danger" },
    rush = { instrument = "tom", volume = 0.12, when = "danger" },
  },
  sections = {
    intro = {
      chords = "Am7 | Fmaj7 | C | G",
      kick = "x x x x", hat = "o.xo o.x. o.xo o.xo",
      bass = ". . 1 - . . 1 - . . 1 - . 1 8 -",
      pad = "*",
      ripple = "a . . c . . e . b . . d . . c .",
      open = ".x.x.x.x",
      alarm = "1 1 8 1 1 8 1 1 8 1 1 8 1 8 5 8", rush = "..xo ..x. o.xo .xxo",
    },
    verse = {
      like = "intro",
      chords = "Am7 | Fmaj7 | C | G | Am7 | Fmaj7 | Dm7 | Esus4 E",
      clap = ". x . x", crash = "x|.|.|.|.|.|.|.",
      sparkle = ". . . . . . d c | . . b . . . . .",
      keys = [[
        . E5 - D5 E5 - A4 - | C5 - - A4 - - . . | . E5 - D5 E5 - G5 - | D5 - - B4 - - . .
        . E5 - D5 E5 - A5 - | G5 - - E5 - - C5 - | D5 - F5 - E5 - D5 C5 | B4 - - - G#4 - B4 -]],
    },
    rise = {
      like = "intro",
      chords = "Dm7 | Em7 | Fmaj7 | G",
      clap = ". x . x", bass = "1 1 1 1 1 1 1 1", ripple = "a b c d b c d e c d e f d e f g",
      fill = ". | . | o o o o o o o o | oooo oooo xoxo xxxx",
      lead = "A4 - - C5 - - D5 - | B4 - - D5 - - E5 - | C5 - - E5 - - F5 - | G5 - - - - - . .",
    },
    chorus = {
      like = "verse", keys = false,
      chords = "Fmaj7 | G | Am7 | C/E | Fmaj7 | G | Am7 | Am7 G",
      bass = "1 - . 1 - . 8 . 1 - . 1 - . 5 8", open = ".x.x.x.x",
      ripple = "a c e c b d f d a c e c b d f d",
      stab = ". . * . . * . . . . * . . * . .", sparkle = "d . c . b . c .",
      lead = [[
        A5 - - G5 - - E5 - | D5 - - E5 - - G5 - | E5 - - - - - C5 D5 | E5 - G5 - E5 - C5 -
        A5 - - G5 - - E5 - | D5 - - E5 - - B5 - | C6 - - B5 - - A5 - | E5 - - - D5 - G5 -]],
    },
    refrain = {
      like = "chorus",
      chords = "Fmaj7 | G | Am7 | C/E | Dm7 | E7 | Am | Am",
      fill = ".|.|.|.|.|.|.| .... .... ..xo xoxx",
      lead = [[
        A5 - - G5 - - E5 - | D5 - - E5 - - G5 - | E5 - - - - - C5 D5 | E5 - G5 - C6 - B5 -
        A5 - - F5 - - D5 - | E5 - - G#5 - - B5 - | A5 - - - - - - - | - - . . . . . .]],
    },
    hush = {
      like = "intro", kick = false, open = false,
      chords = "Fmaj9 | Em7 | Dm9 | Am7 | Fmaj9 | Em7 | Dm9 | Esus4 E",
      hat = ". o . o . o . o", bass = "1", crash = "o|.|.|.|.|.|.|.",
      fill = ".|.|.|.|.|.| o o o o | o.o. o.o. oooo xxxx",
      keys = [[
        G5 - E5 C5 | D5 - B4 G4 | F5 - E5 C5 | E5 - - .
        G5 - A5 C6 | B5 - G5 D5 | E5 - F5 A5 | A5 - G#5 -]],
    },
  },
  form = "intro verse rise chorus refrain hush verse rise chorus refrain",
}
