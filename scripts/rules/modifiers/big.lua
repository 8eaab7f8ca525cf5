---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Big",
  description = "Every cell of a piece is two by two.",
  order = 1,

  scale = 2,

  steps = {
    -- Where a shift is two columns, the board is in effect half the size, and two rows are a line.
    award = function(game, inherited, clear)
      local rows_a_line = game.settings.stride or game.settings.scale
      clear.lines = math.ceil((clear.lines or 0) / rows_a_line)
      inherited(game, clear)
    end,
  },
}
