-- Pieces turn by a table of cells: see ../rotation/table.lua.

local COLORS = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

---@type luamino.Mode
return {
  kind = "mode",
  title = "Table",
  description = "Turns come from a table, and each piece has a random state and colour.",
  group = "Textbook",
  variant_of = "textbook_matrix",
  order = 3,
  extends = require("shared/textbook"),

  ranks = { 1000, 2500, 5000, 10000, 20000 },
  rotation = "table",

  -- Each piece carries its own state and cell values, so neither need follow from its name.
  on_deal = function(game, piece)
    local random = game:random("looks")
    piece.state = random:integer(0, piece.shape:states() - 1)
    local value = luamino.cell({ color = COLORS[random:integer(1, #COLORS)] })
    for i in ipairs(piece.values) do
      piece.values[i] = value
    end
  end,
}
