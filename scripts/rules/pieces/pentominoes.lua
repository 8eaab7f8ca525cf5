-- The twelve free pentominoes go by their usual letters. The six that differ from their mirror
-- images have those beside them, as E, J, H, Q, S and R.
---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Pentominoes",
  description = "The eighteen one-sided pieces of five cells.",
  pieces = {
    { name = "F", color = "pink", shape = { "#..", "###", ".#." } },
    { name = "E", color = "#c98bdb", shape = { "..#", "###", ".#." } },
    { name = "I", color = "cyan", shape = { "#####" } },
    { name = "L", color = "orange", shape = { "...#", "####" } },
    { name = "J", color = "blue", shape = { "#...", "####" } },
    { name = "N", color = "#e8804f", shape = { "##..", ".###" } },
    { name = "H", color = "teal", shape = { "..##", "###." } },
    { name = "P", color = "yellow", shape = { "##.", "###" } },
    { name = "Q", color = "#d9b47a", shape = { ".##", "###" } },
    { name = "T", color = "purple", shape = { ".#.", ".#.", "###" } },
    { name = "U", color = "lime", shape = { "#.#", "###" } },
    { name = "V", color = "#8fb8f7", shape = { "#..", "#..", "###" } },
    { name = "W", color = "magenta", shape = { "#..", "##.", ".##" } },
    { name = "X", color = "white", shape = { ".#.", "###", ".#." } },
    { name = "Y", color = "brown", shape = { "..#.", "####" } },
    { name = "R", color = "#7468e0", shape = { ".#..", "####" } },
    { name = "Z", color = "red", shape = { "##.", ".#.", ".##" } },
    { name = "S", color = "green", shape = { ".##", ".#.", "##." } },
  },
}
