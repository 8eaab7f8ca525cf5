-- As mode.lua, for the methods that need a cursor.
return {
  kind = "mode",
  extends = "mode",
  cursor = { width = 2 },
  matching = {
    find = function(_, board)
      return board:runs({ min = 3 })
    end,
  },
}
