--- Captions, and the titled cards that hold pieces.
local card = {}

local LEAST_CAPTION_PIXELS = 10

--- Writes a small heading in capitals.
---@param self luamino.ComponentCopy with `caption_color`
---@param canvas luamino.Canvas
---@param text string
---@param x number
---@param y number
---@param unit number
---@param align "left"|"right"
function card.caption(self, canvas, text, x, y, unit, align)
  local size = math.min(math.max(unit * 0.44, LEAST_CAPTION_PIXELS * self.scene.pixel), unit * 0.58)
  local layout = { font = "bold", align = align, width = unit * 4.4, upper = true }
  canvas:text(text, x, y, size, self.caption_color, layout)
end

--- The room that a piece is given in a queue. It is more where the board's cells are large.
---@param board luamino.SceneBoard
---@return number
function card.pitch(board)
  local well, unit = board.anchors.well, board.unit
  return 2.55 * math.max(unit, math.min(well and well.cell or 0, 1.4 * unit))
end

--- Draws pieces in a component's box: downwards, or across if that has more room for them.
---@param self luamino.ComponentCopy with `caption`, `caption_color` and `color`
---@param canvas luamino.Canvas
---@param pieces luamino.ViewPiece[]
---@param look luamino.CellOptions?
function card.draw(self, canvas, pieces, look)
  local box, unit, theme = self.box, self.board.unit, self.scene.theme
  local slots, is_across = math.max(1, #pieces), #pieces > 1 and box.w > box.h
  local head = self.caption and 1.25 * unit or 0.25 * unit
  local room = box.h - head - 0.25 * unit
  local usual = card.pitch(self.board)
  local pitch = math.min(usual, is_across and room or room / slots)
  local height = head + 0.25 * unit + (is_across and 1 or slots) * pitch
  if self.color then
    local radius = self.radius or theme.radius * 1.4
    canvas:rect(box.x, box.y, box.w, height, self.color, radius)
    if theme.outlines then
      canvas:rect(box.x, box.y, box.w, height, "line", { radius = radius, outline = 2 })
    end
  end
  if self.caption then
    card.caption(self, canvas, self.caption, box.x + 0.45 * unit, box.y + 0.65 * unit, unit, "left")
  end
  local width, size = box.w - 0.8 * unit, math.min(usual * 0.82 / 2.55, pitch / 2.6)
  if is_across then
    -- Sizing by the number of cells, and not by the shapes, keeps the size steady as they pass.
    local most = 1
    for _, piece in ipairs(pieces) do
      most = math.max(most, math.min(4, #piece.cells))
    end
    width = width / slots
    size = math.min(size, width / (most + 0.6))
  end
  for index, piece in ipairs(pieces) do
    local x = box.x + 0.4 * unit + (is_across and (index - 1) * width or 0)
    local y = box.y + head + ((is_across and 1 or index) - 0.93) * pitch
    canvas:piece(piece, x, y, width, pitch * 0.86, size, look)
  end
end

return card
