---@type luamino.Rotation
return {
  kind = "rotation",
  title = "DTET",
  description = "Flat pieces lie on the floor of their box, and kick sideways or down.",
  extends = "ars",
  shapes = {
    I = {
      states = {
        "..../..../####/....",
        "..#./..#./..#./..#.",
        "..../..../####/....",
        ".#../.#../.#../.#..",
      },
    },
    S = { states = { ".../.##/##.", ".#./.##/..#", ".../.##/##.", "#../##./.#." } },
    Z = { states = { ".../##./.##", "..#/.##/.#.", ".../##./.##", ".#./##./#.." } },
  },
  kicks = {
    default = [[
      cw        (0,0) (1,0) (-1,0) (0,-1) (1,-1) (-1,-1)
      ccw half  (0,0) (-1,0) (1,0) (0,-1) (-1,-1) (1,-1)
    ]],
  },
  half_turn = true,
  allow_kick = false,
}
