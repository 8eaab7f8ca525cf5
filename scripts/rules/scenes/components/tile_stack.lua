--- The stack, the ghost and the piece, in the scene's tiles. Boards with too many cells for that
--- are drawn as usual.
local stack = require("components.stack")
local tiles = require("shared.tiles")

local MOST_CELLS = 1000

---@param view luamino.SceneView
---@param x integer
---@param y integer
---@return boolean
local function is_seen(view, x, y)
  local style = view.rows[y] and view.styles[view.rows[y][x]]
  return style ~= nil and style.opacity == nil
end

--- A line along the edges of the stack that face an empty cell.
---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_contour(canvas, self)
  local view, size = self.board.view, self.box.cell
  local line = math.max(self.scene.pixel, self.scene:snap(size / 14))
  for y = 1, #view.rows do
    for x = 1, view.width do
      if is_seen(view, x, y) then
        local left, top = self.board:position(x - 1, y - 1)
        local row, above, below = view.rows[y], view.rows[y + 1], view.rows[y - 1]
        if not above or above[x] == 0 then canvas:rect(left, top, size, line, self.contour) end
        if below and below[x] == 0 then
          canvas:rect(left, top + size - line, size, line, self.contour)
        end
        if row[x - 1] == 0 then canvas:rect(left, top, line, size, self.contour) end
        if row[x + 1] == 0 then canvas:rect(left + size - line, top, line, size, self.contour) end
      end
    end
  end
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_rows(canvas, self)
  local board, size = self.board, self.box.cell
  if board.view.stack_opacity == 0 then return end
  canvas:opacity(board.view.stack_opacity)
  for y, row in ipairs(board.view.rows) do
    for x, cell in ipairs(row) do
      local left, top = board:position(x - 1, y - 1)
      if cell ~= 0 then tiles.cell(board, canvas, cell, left, top, size, self.shade) end
    end
  end
  if self.contour and #self.scene.boards <= 2 then draw_contour(canvas, self) end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param drop integer
---@param shade number?
local function draw_piece(self, canvas, drop, shade)
  for _, cell in ipairs(self.board.view.piece.cells) do
    local x, y = self.board:position(cell[1], cell[2] - drop)
    tiles.cell(self.board, canvas, cell[3], x, y, self.box.cell, shade)
  end
end

local revision = 0

---@type luamino.Component
return {
  depends = false,
  draw = function(self, canvas)
    local well, board, scene = self.box, self.board, self.scene
    local view = board.view
    local cell = view.piece and view.piece.cells[1]
    if cell then self.is_plain = tiles.is_plain(view.styles[cell[3]]) end
    local cells = view.width * view.height * (board == scene.board and 1 or #scene.boards)
    if cells > MOST_CELLS or self.is_plain == false then return stack.draw(self, canvas) end
    canvas:clip(well.x, well.ceiling, well.w, well.y + well.h - well.ceiling)
    canvas:opacity(1 - board.dim)
    local key = table.concat({ scene.revision, view.level, view.stack_opacity }, " ")
    if view.rows ~= self.rows or view.styles ~= self.styles or key ~= self.key then
      revision = revision + 1
      self.rows, self.styles, self.key, self.revision = view.rows, view.styles, key, revision
    end
    if board.lane == 1 then
      canvas:group("tiles " .. board.number, self.revision, draw_rows, self)
    end
    if not view.piece then return end
    if (view.piece.ghost or 0) > 0 then
      canvas:push()
      canvas:opacity(0.3)
      draw_piece(self, canvas, view.piece.ghost)
      canvas:pop()
    end
    draw_piece(self, canvas, 0, self.shade and self.shade * (view.piece.lock or 0))
  end,
}
