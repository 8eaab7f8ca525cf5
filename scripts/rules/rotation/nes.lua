---@type luamino.Rotation
return {
  kind = "rotation",
  title = "NES",
  description = "No kicks, and the I, S and Z stand up on the right.",
  shapes = {
    I = {
      states = {
        "..../..../####/....",
        "..#./..#./..#./..#.",
        "..../..../####/....",
        "..#./..#./..#./..#.",
      },
    },
    J = { shape = ".../###/..#" },
    L = { shape = ".../###/#.." },
    O = { shape = "##/##" },
    S = { states = { ".../.##/##.", ".#./.##/..#", ".../.##/##.", ".#./.##/..#" } },
    T = { shape = ".../###/.#." },
    Z = { states = { ".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#." } },
  },
  kicks = { default = { { 0, 0 } } },
  round = "right",
  half_turn = false,
}
