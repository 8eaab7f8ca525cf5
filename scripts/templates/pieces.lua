-- A piece set. Draw each piece with # for a cell and . for a gap; it turns about its box's centre.

---@type luamino.Pieces
return {
  kind = "pieces",
  title = "TITLE",
  pieces = {
    { name = "bar", color = "cyan", shape = { "...", "###", "..." } },
    { name = "corner", color = "#f79a4b", shape = { "#.", "##" }, weight = 2 }, -- twice as common
    { name = "hook", shape = { "#..", "###" }, pivot = { 1, 0 } }, -- turns about that cell
    -- With `states`, you draw each turn yourself.
    { name = "domino", states = { { "..", "##" }, { "#.", "#." } } },
  },
}
