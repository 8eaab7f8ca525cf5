--- Shows boards whose pieces are scaled up, as for sand, with fewer cells, so that they fit.
local copy = require("host.base.copy")

local coarse = {}

---@param piece luamino.ViewPiece
---@return luamino.ViewPiece
local function half_piece(piece)
  local cells = {}
  for _, cell in ipairs(piece.cells) do
    if cell[1] % 2 == 0 and cell[2] % 2 == 0 then
      cells[#cells + 1] = { cell[1] // 2, cell[2] // 2, cell[3] }
    end
  end
  return copy(piece, { cells = cells, ghost = piece.ghost and piece.ghost // 2 })
end

---@param pieces luamino.ViewPiece[]
---@return luamino.ViewPiece[]
local function half_pieces(pieces)
  local halves = {}
  for index, piece in ipairs(pieces) do
    halves[index] = half_piece(piece)
  end
  return halves
end

--- The bottom left cell of each square of four stands for it.
---@param view luamino.View
---@return luamino.View
local function half_view(view)
  local half = copy(view, { rows = {}, next = half_pieces(view.next), scale = view.scale // 2 })
  half.width, half.height = (view.width + 1) // 2, (view.height + 1) // 2
  half.piece, half.hold = view.piece and half_piece(view.piece), view.hold and half_piece(view.hold)
  local shrink = { type = "scale", amount = 0.5 } ---@type table
  half.drawing = { shrink, table.unpack(view.drawing) }
  for y = 1, #view.rows, 2 do
    local row = {}
    for x = 1, view.width, 2 do
      row[#row + 1] = view.rows[y][x]
    end
    table.insert(half.rows, row)
  end
  return half
end

--- Replaces each view that can be halved, and the other pieces in its well.
---@param views luamino.View[]
---@param others luamino.ViewPiece[][]
---@return boolean has_changed
function coarse.halve(views, others)
  local has_changed = false
  for index, view in ipairs(views) do
    if (view.scale or 1) % 2 == 0 then
      views[index], others[index], has_changed = half_view(view), half_pieces(others[index]), true
    end
  end
  return has_changed
end

return coarse
