-- A scene in which the stack is a wall of cubes, seen from above and to one side.
local SLANT, DEPTH, WALL, INK = 0.22, 0.42, "#f6dcc8", "#5c3c50"

--- Where a corner of a cell is: x across, y up and the depth towards the back.
local function at(board, x, y, depth)
  local well, z = board.anchors.well, depth or 0
  local lean = (x - board.view.width / 2) * SLANT - z * DEPTH
  return well.x + (x + z * DEPTH) * well.cell, well.y + well.h + (lean - y) * well.cell
end

--- A crowd, or a board of sand, has too many cells for a cube each.
local function is_crowded(board)
  return board.view.width * board.view.height * #board.scene.boards > 900
end

local function face(canvas, board, color, ...)
  local corners = {}
  for _, corner in ipairs({ ... }) do
    table.move({ at(board, table.unpack(corner)) }, 1, 2, #corners + 1, corners)
  end
  canvas:polygon(corners, color)
end

--- A box one cell deep, with its top and its right side unless a neighbour hides them.
local function box(canvas, board, x, y, w, h, color, is_under, is_beside)
  local r, t = x + w, y + h
  local light, dark = canvas:mix(color, "#ffffff", 0.45), canvas:mix(color, INK, 0.45)
  if not is_under then
    face(canvas, board, light, { x, t, 0 }, { r, t, 0 }, { r, t, 1 }, { x, t, 1 })
  end
  if not is_beside then
    face(canvas, board, dark, { r, y, 0 }, { r, t, 0 }, { r, t, 1 }, { r, y, 1 })
  end
  face(canvas, board, color, { x, y, 0 }, { r, y, 0 }, { r, t, 0 }, { x, t, 0 })
end

local function draw_stack(self, canvas)
  local board, view = self.board, self.board.view
  local w, h, cubes, piece = view.width, view.height, {}, view.piece or { cells = {} }
  if is_crowded(board) then
    canvas:rect(self.box.x, self.box.y, self.box.w, self.box.h, "#fff6ea")
    return canvas:board(view, self.box.x, self.box.y, self.box.cell)
  end
  face(canvas, board, "#fff6ea", { 0, 0, 1 }, { w, 0, 1 }, { w, h, 1 }, { 0, h, 1 })
  box(canvas, board, -0.3, -0.6, w + 0.6, 0.6, "#c88c80")
  box(canvas, board, -0.3, 0, 0.3, h, "#e0a898")
  for x = 1, self.scene.settings.grid and w - 1 or 0 do
    local left, foot = at(board, x, 0, 1)
    canvas:line(left, foot, left, select(2, at(board, x, h, 1)), WALL, 1.5)
  end
  local function put(x, y, cell, opacity)
    local style = view.styles[cell]
    opacity = style and opacity * (style.opacity or 1) * (1 - board.dim) or 0
    if opacity > 0 then
      cubes[y * (w + 1) + x] = { canvas:fade(style.color, opacity), opacity == 1 }
    end
  end
  for y, row in ipairs(view.rows) do
    for x, cell in ipairs(row) do
      put(x - 1, y - 1, cell, view.stack_opacity)
    end
  end
  for _, layer in ipairs({ { piece.ghost or 0, 0.25 }, { 0, 1 } }) do
    for _, cell in ipairs(piece.cells) do
      put(cell[1], cell[2] - layer[1], cell[3], layer[2])
    end
  end
  for place = 0, (h + 2) * (w + 1) - 1 do
    local cube, above, beside = cubes[place], cubes[place + w + 1] or {}, cubes[place + 1] or {}
    if cube then
      box(
        canvas,
        board,
        place % (w + 1),
        place // (w + 1),
        0.96,
        0.96,
        cube[1],
        above[2],
        beside[2]
      )
    end
  end
end

local WORDS, CARD =
  { color = INK, caption_color = INK }, { color = "#ffffff60", caption_color = INK }

return {
  kind = "scene",
  title = "Isometric",
  extends = "plain",
  on_arrange = function(scene)
    for _, board in ipairs(scene.boards) do
      board.box.h = 0.93 * board.box.h
    end
  end,
  on_layout = function(board)
    board.corner = not is_crowded(board) and at or nil
  end,
  -- stylua: ignore
  components = {
    backdrop = { color = WALL, bottom = "#e0a8b0" },
    stack = { draw = draw_stack },
    hold = CARD, queue = CARD, fields = WORDS, rates = WORDS, title = WORDS, name = WORDS,
    banner = { color = INK, accent_color = INK },
    callouts = { color = INK, styles = { clear = WORDS, combo = WORDS } },
    -- These would be drawn on the upright well.
    well = false, lock_bar = false, lock_flash = false, drop_trail = false, clear_flash = false,
    garbage_flash = false, level_sweep = false,
  },
}
