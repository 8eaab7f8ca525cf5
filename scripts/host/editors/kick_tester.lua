--- The piece lab's kick tester: one piece of a set on a board, and the kicks of its next turn. The
--- engine judges each turn, so the tester shows what a game would do.
local cell_bounds = require("host.base.cell_bounds")
local sandboxes = require("host.sandbox")

---@class luamino.KickTester
---@field pieces luamino.LabPiece[]
---@field styles luamino.Style[] the first is that of the stack
---@field width integer
---@field height integer
---@field rows integer[][] from row 0; 1 for a filled cell, or 0
---@field index integer of the piece in `pieces`
---@field state integer
---@field x integer
---@field y integer
---@field direction luamino.Turn of the next turn
---@field turn luamino.LabTurn what that would do
---@field kick integer the one that is being looked at
---@field private sandbox luamino.Sandbox?
---@field private loaded luamino.Snapshot
---@field private named { pieces: string, rotation: string }
local KickTester = {}
KickTester.__index = KickTester

local LEAST_WIDTH, LEAST_HEIGHT, MARGIN = 10, 12, 4

--- It has no pieces until `load` is called.
---@return luamino.KickTester
function KickTester.new()
  local self = { pieces = {}, rows = {}, width = 0, height = 0, index = 1, direction = "cw" }
  return setmetatable(self, KickTester)
end

--- Makes room for the largest piece, and keeps the stack.
---@private
function KickTester:fit_board()
  local size = 0
  for _, piece in ipairs(self.pieces) do
    local left, bottom, right, top = cell_bounds(piece.states[1])
    size = math.max(size, right - left + 1, top - bottom + 1)
  end
  self.width, self.height =
    math.max(LEAST_WIDTH, size + MARGIN), math.max(LEAST_HEIGHT, size + MARGIN)
  local before = self.rows
  self:clear_rows()
  for y, row in ipairs(self.rows) do
    for x in ipairs(row) do
      row[x] = (before[y] or {})[x] or 0
    end
  end
end

---@private
function KickTester:clear_rows()
  self.rows = {}
  for y = 1, self.height do
    self.rows[y] = { ("\0"):rep(self.width):byte(1, -1) }
  end
end

--- Loads a set and a rotation system, or raises their fault and stays as it was. The piece stays
--- where it is if the new set has it, and it fits.
---@param set string a pinned id
---@param rotation string
---@param sources? luamino.Sources
function KickTester:load(set, rotation, sources)
  local sandbox = sandboxes.open({ "piece_lab" }, { sources = sources, print = function() end })
  local named, before = { pieces = set, rotation = rotation }, self.pieces[self.index]
  self.pieces, self.styles = sandbox:call("pieces", named)
  self:close()
  self.sandbox, self.loaded, self.named = sandbox, sandbox:snapshot(), named
  self:fit_board()
  for index, piece in ipairs(self.pieces) do
    if before and piece.name == before.name and piece.states[self.state + 1] then
      self.index = index
      if self:move(0, 0) then return end
    end
  end
  self:select(math.min(self.index, #self.pieces))
end

function KickTester:close()
  if self.sandbox then self.sandbox:close() end
  self.sandbox = nil
end

--- The cells of the piece in a state, displaced from where it is.
---@param state integer
---@param dx integer
---@param dy integer
---@return luamino.ViewCell[]
function KickTester:cells(state, dx, dy)
  local cells = {}
  for i, cell in ipairs(self.pieces[self.index].states[state + 1]) do
    cells[i] = { cell[1] + self.x + dx, cell[2] + self.y + dy, cell[3] }
  end
  return cells
end

--- Whether a cell is filled, or is a wall or the floor. Above the board is empty, as in a game.
---@param x integer
---@param y integer
---@return boolean
function KickTester:is_solid(x, y)
  if x < 0 or x >= self.width or y < 0 then return true end
  return y < self.height and self.rows[y + 1][x + 1] ~= 0
end

---@private
---@param dx integer
---@param dy integer
---@return boolean
function KickTester:fits(dx, dy)
  for _, cell in ipairs(self:cells(self.state, dx, dy)) do
    if cell[2] >= self.height or self:is_solid(cell[1], cell[2]) then return false end
  end
  return true
end

--- Whether the piece covers a cell.
---@param x integer
---@param y integer
---@return boolean
function KickTester:covers(x, y)
  for _, cell in ipairs(self:cells(self.state, 0, 0)) do
    if cell[1] == x and cell[2] == y then return true end
  end
  return false
end

--- Asks the engine about the next turn, and looks at the kick that holds.
---@private
function KickTester:judge()
  local board = {}
  for y, row in ipairs(self.rows) do
    board[self.height + 1 - y] = table.concat(row):gsub(".", { ["0"] = ".", ["1"] = "#" })
  end
  self.turn, self.kick = { kicks = {} }, 1
  local sandbox = assert(self.sandbox)
  sandbox:restore(self.loaded)
  self.turn = sandbox:call("kicks", {
    pieces = self.named.pieces,
    rotation = self.named.rotation,
    board = board,
    piece = self.pieces[self.index].name,
    state = self.state,
    x = self.x,
    y = self.y,
    turn = self.direction,
  })
  self.kick = self.turn.chosen or 1
end

--- Moves the piece to the nearest place where it fits. With none, the stack gives way.
---@private
function KickTester:settle()
  local best, least = nil, math.huge
  for dy = self.height, -self.height, -1 do
    for dx = -self.width, self.width do
      local distance = dx * dx + dy * dy
      if distance < least and self:fits(dx, dy) then
        best, least = { dx, dy }, distance
      end
    end
  end
  if best then return self:move(best[1], best[2]) end
  self:clear_rows()
  self:select(self.index, self.state)
end

--- Puts a piece of the set in the middle of the board.
---@param index integer
---@param state? integer
function KickTester:select(index, state)
  self.index, self.state = index, state or 0
  local left, bottom, right, top = cell_bounds(self.pieces[index].states[self.state + 1])
  self.x, self.y = (self.width - 1 - left - right) // 2, (self.height - bottom - top) // 2
  self:settle()
end

--- Puts the piece in a state, with no kicks.
---@param state integer
function KickTester:set_state(state)
  self.state = state
  self:settle()
end

---@param direction luamino.Turn
function KickTester:set_direction(direction)
  self.direction = direction
  self:judge()
end

--- Moves the piece if it fits there, even through the stack.
---@param dx integer
---@param dy integer
---@return boolean moved
function KickTester:move(dx, dy)
  if not self:fits(dx, dy) then return false end
  self.x, self.y = self.x + dx, self.y + dy
  self:judge()
  return true
end

--- Makes the turn, by the kick that a game would take.
---@return boolean turned
function KickTester:make_turn()
  local kick = self.turn.kicks[self.turn.chosen]
  if not kick then return false end
  self.state, self.x, self.y = self.turn.to, self.x + kick.dx, self.y + kick.dy
  self:settle()
  return true
end

--- Fills or empties a cell, unless the piece is on it.
---@param x integer
---@param y integer
---@param filled boolean
function KickTester:paint(x, y, filled)
  if self:is_solid(x, y) == filled or self:covers(x, y) then return end
  self.rows[y + 1][x + 1] = filled and 1 or 0
  self:judge()
end

function KickTester:clear()
  self:clear_rows()
  self:judge()
end

return KickTester
