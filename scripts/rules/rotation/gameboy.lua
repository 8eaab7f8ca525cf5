---@type luamino.Rotation
return {
  kind = "rotation",
  title = "Game Boy",
  description = "No kicks, and the I, S and Z stand up on the left.",
  extends = "nes",
  shapes = {
    I = {
      states = {
        "..../..../####/....",
        ".#../.#../.#../.#..",
        "..../..../####/....",
        ".#../.#../.#../.#..",
      },
    },
    S = { states = { ".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#." } },
    Z = { states = { ".../##./.##", ".#./##./#..", ".../##./.##", ".#./##./#.." } },
  },
  round = "left",
}
