-- After a clear, what is left of each piece falls as one body, and may fill more rows.
--
-- A cell keeps its links in the top bits of its value, so they move with it whatever else happens
-- to the board.

local KNOWN, RIGHT, UP = 1 << 29, 1 << 30, 1 << 31
local FRAMES_A_ROW = 2

--- Links each of some cells to those of them that are to its right and above it.
---@param board luamino.Board
---@param cells luamino.Point[]
local function link(board, cells)
  local width, among = board:size(), {}
  local stride = width + 1
  for _, cell in ipairs(cells) do
    among[cell[2] * stride + cell[1]] = true
  end
  for _, cell in ipairs(cells) do
    local x, y = cell[1], cell[2]
    local value = board:get(x, y) or 0
    local links = (among[y * stride + x + 1] and RIGHT or 0)
      | (among[(y + 1) * stride + x] and UP or 0)
    if value ~= 0 then board:set(x, y, value & ~(RIGHT | UP) | KNOWN | links) end
  end
end

--- Cells that came from no piece, such as garbage, hold on to their neighbours of the same colour.
---@param board luamino.Board
local function link_the_rest(board)
  for _, cells in ipairs(board:groups(true)) do
    if board:get(cells[1][1], cells[1][2]) & KNOWN == 0 then link(board, cells) end
  end
end

--- The cells that the floor bears: those on it, those on such a cell, and those linked to one.
---@param board luamino.Board
---@return table<integer, true> borne by y * width + x
local function find_borne(board)
  local width, borne, pending = board:size(), {}, {}
  ---@param x integer
  ---@param y integer
  ---@param needs integer the bits that the cell there must have
  local function reach(x, y, needs)
    local value = board:get(x, y) or 0
    if value == 0 or value & needs ~= needs or borne[y * width + x] then return end
    borne[y * width + x] = true
    table.insert(pending, y * width + x)
  end
  for x = 0, width - 1 do
    reach(x, 0, 0)
  end
  while #pending > 0 do
    local at = table.remove(pending)
    local x, y = at % width, at // width
    reach(x, y + 1, 0)
    reach(x, y - 1, UP)
    reach(x - 1, y, RIGHT)
    if board:get(x, y) & RIGHT ~= 0 then reach(x + 1, y, 0) end
  end
  return borne
end

--- Lowers all that is loose by one row, together, so that hooked pieces cannot hold each other up.
---@param board luamino.Board
---@return boolean moved
local function lower_loose(board)
  local width, borne, moved = board:size(), find_borne(board), false
  for y = 1, board:height() - 1 do
    for column, value in ipairs(board:values(y)) do
      local x = column - 1
      if value ~= 0 and not borne[y * width + x] then
        board:set(x, y - 1, value)
        board:set(x, y, 0)
        moved = true
      end
    end
  end
  return moved
end

---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Cascade",
  description = "After a clear, loose pieces fall and can set off a chain.",
  order = 3,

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
      if lock.chain > 0 and lower_loose(game.board) then return FRAMES_A_ROW end
      return inherited(game, lock)
    end,
  },

  on_clear = function(game, clear)
    if clear.chain > 1 then game:say(("Chain %d"):format(clear.chain)) end
  end,
}
