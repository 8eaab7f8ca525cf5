--- Draws plain blocks as tiles of 8 by 8 dots. A scene chooses them with a function in
--- `scene.vars.tile`, which is given a board and a block's colour. It returns a part of the
--- sheet, and perhaps a tint.
local tiles = {}

local SHEET = asset("tiles.png")

--- Whether a style has no art of its own, which a tile would hide.
---@param style luamino.Style?
---@return boolean
function tiles.is_plain(style)
  return style ~= nil and not (style.shape or style.symbol or style.image or style.mark)
end

---@param board luamino.SceneBoard
---@param canvas luamino.Canvas
---@param cell integer
---@param x number
---@param y number
---@param size number
---@param shade number? how much darker a tinted tile is
function tiles.cell(board, canvas, cell, x, y, size, shade)
  local style = board.view.styles[cell]
  if not tiles.is_plain(style) then return canvas:cell(cell, x, y, size) end
  local part, tint = board.scene.vars.tile(board, style.color)
  if tint and shade then tint = canvas:mix(tint, "#000000", shade) end
  if style.opacity then tint = canvas:fade(tint or "#ffffff", style.opacity) end
  canvas:image(SHEET, x, y, size, size, tint or "#ffffff", part)
end

--- Draws a piece in the middle of a box, as `canvas:piece` does.
---@param board luamino.SceneBoard
---@param canvas luamino.Canvas
---@param piece { cells: luamino.ViewCell[] }
---@param box luamino.Box
---@param size number
function tiles.piece(board, canvas, piece, box, size)
  if #piece.cells > 16 then return canvas:piece(piece, box.x, box.y, box.w, box.h, size) end
  local scene, left, right, low, high = board.scene, math.huge, -math.huge, math.huge, -math.huge
  for _, cell in ipairs(piece.cells) do
    left, right = math.min(left, cell[1]), math.max(right, cell[1])
    low, high = math.min(low, cell[2]), math.max(high, cell[2])
  end
  local columns, rows = right - left + 1, high - low + 1
  size = math.max(scene.pixel, scene:snap(math.min(size, box.w / columns, box.h / rows)))
  local x = scene:snap(box.x + (box.w - columns * size) / 2)
  local y = scene:snap(box.y + (box.h - rows * size) / 2)
  for _, cell in ipairs(piece.cells) do
    tiles.cell(
      board,
      canvas,
      cell[3],
      x + (cell[1] - left) * size,
      y + (high - cell[2]) * size,
      size
    )
  end
end

return tiles
