-- After a clear, what is left of each piece falls as one body, and may fill more rows.
--
-- A cell keeps its links in the top bits of its value, so they move with it whatever else happens
-- to the board.

local KNOWN, UP = 1 << 29, 1 << 31
local FRAMES_A_ROW = 2
local ONE_ROW = { fall = "linked", steps = 1 }

---@param board luamino.Board
---@param cells luamino.Point[]
local function link(board, cells)
  board:link(cells)
  for _, cell in ipairs(cells) do
    local value = board:get(cell[1], cell[2]) or 0
    if value ~= 0 then board:set(cell[1], cell[2], value | KNOWN) end
  end
end

--- Cells that came from no piece, such as garbage, hold on to their neighbours of the same colour.
---@param board luamino.Board
local function link_the_rest(board)
  for _, cells in ipairs(board:groups(true)) do
    if board:get(cells[1][1], cells[1][2]) & KNOWN == 0 then link(board, cells) end
  end
end

---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Cascade",
  description = "After a clear, loose pieces fall and can set off a chain.",
  order = 3,

  -- For modes that work out what a clear will leave.
  vars = { cascades = true },

  on_lock = function(game, lock)
    link(game.board, game:cells(lock.piece))
  end,

  steps = {
    clear = function(game, inherited, rows)
      local board = game.board
      link_the_rest(board)
      for _, y in ipairs(rows) do
        for column, value in ipairs(y > 0 and board:values(y - 1) or {}) do
          board:set(column - 1, y - 1, value & ~UP)
        end
      end
      inherited(game, rows)
    end,

    -- Full rows are looked for only once everything has come to rest.
    resolve = function(game, inherited, lock)
      if lock.chain > 0 and game.board:settle(ONE_ROW) > 0 then return FRAMES_A_ROW end
      return inherited(game, lock)
    end,
  },

  on_clear = function(game, clear)
    if clear.chain > 1 then game:say(("Chain %d"):format(clear.chain)) end
  end,
}
