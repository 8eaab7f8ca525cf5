-- Drum and bass, for matches.

-- stylua: ignore
---@type luamino.Music
return {
  kind = "music",
  title = "Crossfire",
  translations = { ja = { Crossfire = "十字砲火" }, ko = { Crossfire = "십자포화" },
    zh = { Crossfire = "交叉火力" } },
  tempo = 170, key = "Em", hurry = 1.03,
  parts = {
    kick = { instrument = "kick", decay = 0.22, volume = 0.22 },
    snare = { instrument = "snare", note = "B3", volume = 0.18 },
    hat = { instrument = "hat" },
    ride = { instrument = "open_hat", volume = 0.05, level = 2 },
    crash = { instrument = "crash" },
    sub = { note = "C1", fm = 0.6, release = 0.05, volume = 0.07 },
    growl = { instrument = "bass", note = "C2", detune = 16, drive = 2, cutoff = 480, sweep = 2,
      sweep_time = 0.5, volume = 0.06 },
    pad = { instrument = "pad", volume = 0.026 },
    stab = { instrument = "pluck", note = "B3", detune = 14, cutoff = 1200, volume = 0.055 },
    spiral = { instrument = "pluck", wave = "pulse", note = "E4", volume = 0.045, pan = -0.3 },
    lead = { instrument = "lead", drive = 1, cutoff = 3000, bend = -1, volume = 0.075 },
    siren = { instrument = "pulse", note = "E5", cutoff = 4000, volume = 0.03, pan = 0.4,
      echo = 0.3, when = "danger" },
    toms = { instrument = "tom", volume = 0.13, when = "danger" },
  },
  sections = {
    duel = {
      chords = "Em | Em | Cmaj7 | D | Em | Em | Am7 | B7",
      kick = "x... .... ..x. .... | x.x. .... ..x. ....",
      snare = [[
        .... x..o .o.. x... | .... x..o .o.. x..o | .... x..o .o.. x... | .... x..o .o.x ..xo]],
      hat = "x.xo x.x. x.xo x.xo", ride = "x x x x", crash = "x|.|.|.|.|.|.|.",
      sub = "1 - - 1 - - 1 -", growl = "1 - - 1 - - 8 - | 1 - - 1 - 5 8 5",
      stab = "* . . * . . * . | . . * . . * . .",
      siren = "c a c a c a c a", toms = "..x. ..xo x... .oxo",
    },
    taunt = {
      like = "duel",
      lead = [[
        E5 - . E5 G5 - E5 D5 | E5 - B4 - . . D5 E5 | G5 - . G5 B5 - G5 E5 | F#5 - D5 - A4 - . .
        E5 - . E5 G5 - A5 B5 | D6 - B5 - A5 - G5 - | A5 - - G5 E5 - C5 - | D#5 - F#5 - B5 - . .]],
    },
    flight = {
      like = "duel", stab = false,
      chords = "Cmaj7 | D | Bm7 | Em | Am7 | D | Gmaj7 | B7",
      pad = "*", growl = "1 - - - - - 8 -", spiral = "a b c d e d c b a b c d e d c b",
      lead = [[
        G5 - - - - - E5 G5 | A5 - - - F#5 - D5 - | F#5 - - - A5 - B5 - | G5 - F#5 - E5 - - -
        E5 - - - G5 - C6 - | A5 - - - F#5 - A5 - | B5 - - - D6 - B5 - | A5 - - - F#5 - D#5 -]],
    },
    landing = {
      like = "flight",
      chords = "Cmaj7 | D | Bm7 | Em | Am7 | B7 | Em | Em",
      stab = ". . * . . * . .",
      lead = [[
        G5 - - - - - E5 G5 | A5 - - - F#5 - D5 - | F#5 - - - A5 - D6 - | B5 - A5 - G5 - - -
        C6 - - B5 - - A5 - | B5 - - A5 - - F#5 - | E5 - - - - - - - | - - . . . . . .]],
    },
    standoff = {
      like = "flight", lead = false, ride = false,
      chords = "Em9 | Em9 | Cmaj9 | Cmaj9 | Am9 | Am9 | Bsus4 | B",
      kick = "x... .... ..o. ....", hat = "x.o. x.o. x.o. x.oo", sub = "1", growl = "1 | -",
      snare = "..x.|..x.|..x.|..x.|..x.|..x.| oooo oooo | oooo oooo xoxo xxxx",
    },
  },
  form = "duel taunt flight landing standoff taunt flight landing",
}
