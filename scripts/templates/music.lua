-- A piece of music. A mode or a theme plays it by giving the name of this file as its `music`.

---@type luamino.Music
return {
  kind = "music",
  title = "TITLE",
  tempo = 120,
  key = "Am",

  parts = {
    kick = { instrument = "kick" },
    hat = { instrument = "hat", when = "danger" },
    bass = { instrument = "bass" },
    pad = { instrument = "pad" },
    tune = { instrument = "lead" },
  },

  -- "|" ends a bar, whose steps share it equally. "." is a rest, and "-" holds the note before.
  sections = {
    verse = {
      chords = "Am | F | C | G",
      kick = "x x x x",
      hat = "xoxo xoxo xoxo xoxo",
      bass = "1 . 1 8 . 1 5 8", -- the root of the chord, its octave and its fifth
      pad = "*", -- the whole chord
    },
    chorus = { like = "verse", tune = "E5 - D5 C5 | A4 - . C5 | G5 - E5 C5 | D5 - - ." },
  },

  form = "verse chorus chorus",
}
