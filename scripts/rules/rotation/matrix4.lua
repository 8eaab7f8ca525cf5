-- The first way to define a turn: draw each piece in a square box, and turn the box. With rows
-- counted from the top, a counter-clockwise turn takes (row i, column j) to (row 3 - j, column i).
---@type luamino.Rotation
return {
  kind = "rotation",
  title = "Matrix",
  description = "Turns the 4 by 4 box that holds the piece. No kicks.",
  shapes = {
    I = { shape = { "....", "####", "....", "...." } },
    J = { shape = { "....", "#...", "###.", "...." } },
    L = { shape = { "....", "..#.", "###.", "...." } },
    O = { shape = { "....", ".##.", ".##.", "...." } },
    S = { shape = { "....", ".##.", "##..", "...." } },
    T = { shape = { "....", ".#..", "###.", "...." } },
    Z = { shape = { "....", "##..", ".##.", "...." } },
  },
  kicks = { default = { { 0, 0 } } },
  half_turn = false,
}
