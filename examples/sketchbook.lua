-- A scene drawn in pencil and crayon, on a page of squared paper.
local PAPER, PENCIL, RULING = "#f7f1e1", "#3c3a44", "#b8d0e4"

--- A line whose ends miss a little, and always alike for the same ends.
local function stroke(canvas, x1, y1, x2, y2, color, thickness)
  local function miss(seed)
    return 1.6 * math.sin(seed * 12.99 + x1 * 0.73 + y2 * 1.31)
  end
  canvas:line(x1 + miss(1), y1 + miss(2), x2 + miss(3), y2 + miss(4), color, thickness)
end

--- Shades some cells, and outlines them where they have no neighbour of their kind.
local function sketch(canvas, board, cells, drop, opacity)
  local size, kinds = board.anchors.well.cell, {}
  for _, cell in ipairs(cells) do
    kinds[cell[2] * 300 + cell[1]] = cell[3]
  end
  for _, cell in ipairs(cells) do
    local style, place = board.view.styles[cell[3]], cell[2] * 300 + cell[1]
    local x, y = board:position(cell[1], cell[2] - drop)
    local r, b, shown = x + size, y + size, opacity * (style.opacity or 1)
    local crayon, pencil = canvas:fade(style.color, 0.85 * shown), canvas:fade(PENCIL, shown)
    if drop == 0 then
      stroke(
        canvas,
        x + 0.15 * size,
        y + 0.5 * size,
        x + 0.5 * size,
        y + 0.15 * size,
        crayon,
        size / 5
      )
      stroke(
        canvas,
        x + 0.15 * size,
        b - 0.15 * size,
        r - 0.15 * size,
        y + 0.15 * size,
        crayon,
        size / 5
      )
      stroke(
        canvas,
        x + 0.5 * size,
        b - 0.15 * size,
        r - 0.15 * size,
        y + 0.5 * size,
        crayon,
        size / 5
      )
    end
    if kinds[place + 300] ~= cell[3] then stroke(canvas, x, y, r, y, pencil, 2) end
    if kinds[place - 1] ~= cell[3] then stroke(canvas, x, y, x, b, pencil, 2) end
    if not kinds[place - 300] then stroke(canvas, x, b, r, b, pencil, 2) end
    if not kinds[place + 1] then stroke(canvas, r, y, r, b, pencil, 2) end
  end
end

local function draw_stack(self, canvas)
  local board, view, well, cells = self.board, self.board.view, self.box, {}
  local right, foot = well.x + well.w + 3, well.y + well.h + 3
  stroke(canvas, well.x - 3, well.y, well.x - 3, foot + 6, PENCIL, 3)
  stroke(canvas, right, well.y, right, foot + 6, PENCIL, 3)
  stroke(canvas, well.x - 10, foot, right + 8, foot, PENCIL, 3)
  canvas:opacity(1 - board.dim)
  -- A crowd, or a board of sand, has too many cells to draw by hand.
  if view.width * view.height * #self.scene.boards > 480 then
    return canvas:board(view, well.x, well.y, well.cell)
  end
  for y, row in ipairs(view.rows) do
    for x, cell in ipairs(row) do
      if view.styles[cell] then cells[#cells + 1] = { x - 1, y - 1, cell } end
    end
  end
  sketch(canvas, board, cells, 0, view.stack_opacity)
  if not view.piece then return end
  if view.piece.ghost then sketch(canvas, board, view.piece.cells, view.piece.ghost, 0.3) end
  sketch(canvas, board, view.piece.cells, 0, 1)
end

local function draw_page(self, canvas)
  local w, h, well = self.box.w, self.box.h, self.board.anchors.well
  local square = math.max(well.cell, 16)
  canvas:rect(0, 0, w, h, PAPER)
  for line = 0, self.scene.settings.grid and math.max(w, h) // square or -1 do
    canvas:rect(well.x % square + line * square, 0, 1, h, RULING)
    canvas:rect(0, well.y % square + line * square, w, 1, RULING)
  end
  canvas:rect(0.08 * w, 0, 2, h, "#e89090")
  for y = 30, h, 48 do
    canvas:circle(0.03 * w, y, 8, "#504840")
    canvas:line(0, y - 6, 0.03 * w, y, "#a8acb4", 5)
  end
  canvas:circle(0.87 * w, 0.72 * h, 0.11 * h, "#a0683030", { outline = 7 }) -- where a cup stood
end

local WORDS, NOTE =
  { color = PENCIL, caption_color = PENCIL },
  { color = "#fff0a0", caption_color = PENCIL, radius = 1 }

return {
  kind = "scene",
  title = "Sketchbook",
  extends = "plain",
  -- stylua: ignore
  components = {
    page = { order = 1, whole = true, depends = function() end, draw = draw_page },
    stack = { draw = draw_stack },
    hold = NOTE, queue = NOTE, fields = WORDS, rates = WORDS, title = WORDS, name = WORDS,
    banner = { color = PENCIL, accent_color = "#c83838" },
    callouts = { color = "#c83838", styles = { clear = WORDS, combo = WORDS } },
    well = false, lock_flash = { color = PAPER }, clear_flash = { color = PENCIL },
  },
}
