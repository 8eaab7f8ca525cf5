-- A scene on a vector display, with the well bent into a fan. Pieces fall towards its middle.
local BEAM, SPREAD, HUB = "#50ffa0", 1.6, 0.24

--- Where a corner of a cell is.
local function at(board, x, y)
  local box, view = board.box, board.view
  local reach = math.min(0.98 * box.h, 0.6 * box.w)
  local radius = reach * (HUB + (1 - HUB) * y / (view.height + 2))
  local angle = (x / view.width - 0.5) * SPREAD
  return box.x + box.w / 2 + radius * math.sin(angle),
    box.y + (box.h + reach) / 2 - radius * math.cos(angle)
end

--- A crowd, or a board of sand, has too many cells to bend.
local function is_crowded(board)
  return board.view.width * board.view.height * #board.scene.boards > 900
end

local function trace(canvas, board, x1, y1, x2, y2, color, thickness)
  local left, top = at(board, x1, y1)
  local right, bottom = at(board, x2, y2)
  canvas:line(left, top, right, bottom, color, thickness)
end

--- A bright cell, with a dim one in it.
local function draw_cell(canvas, board, x, y, cell, opacity)
  local style = board.view.styles[cell]
  if not style then return end
  for _, layer in ipairs({ { 0.04, 1 }, { 0.13, 0.22 } }) do
    local corners, low, high = {}, layer[1], 1 - layer[1]
    for _, corner in ipairs({ { low, low }, { high, low }, { high, high }, { low, high } }) do
      local across = 0.5 + (corner[1] - 0.5) * 1.04
      table.move({ at(board, x + across, y + corner[2]) }, 1, 2, #corners + 1, corners)
    end
    canvas:polygon(
      corners,
      canvas:mix("#000804", style.color, layer[2] * opacity * (style.opacity or 1))
    )
  end
end

local function draw_stack(self, canvas)
  local board, view = self.board, self.board.view
  local w, h, piece = view.width, view.height, view.piece or { cells = {} }
  if is_crowded(board) then
    canvas:rect(self.box.x, self.box.y, self.box.w, self.box.h, BEAM, { outline = 1 })
    return canvas:board(view, self.box.x, self.box.y, self.box.cell)
  end
  for x = 0, w do
    local is_wall = x == 0 or x == w
    if is_wall or self.scene.settings.grid then
      trace(canvas, board, x, 0, x, h, canvas:fade(BEAM, is_wall and 1 or 0.15), 2)
    end
    for y = 0, x < w and h or -1, h do
      trace(canvas, board, x, y, x + 1, y, BEAM, 2)
    end
  end
  canvas:opacity(1 - board.dim)
  for y, row in ipairs(view.stack_opacity > 0 and view.rows or {}) do
    for x, cell in ipairs(row) do
      draw_cell(canvas, board, x - 1, y - 1, cell, view.stack_opacity)
    end
  end
  for _, layer in ipairs({ { piece.ghost or 0, 0.3 }, { 0, 1 } }) do
    for _, cell in ipairs(piece.cells) do
      draw_cell(canvas, board, cell[1], cell[2] - layer[1], cell[3], layer[2])
    end
  end
end

--- A cleared row leaves as a wave.
local function draw_wave(self, canvas, event, age)
  for _, row in ipairs(event.rows) do
    for x = 0, self.board.view.width - 1 do
      local y, color = row + 12 * age, canvas:fade(BEAM, (1 - age) * self.scene.effects)
      trace(canvas, self.board, x, y, x + 1, y, color, 3)
    end
  end
end

local WORDS, CARD =
  { color = BEAM, caption_color = "#289860" }, { color = false, caption_color = "#289860" }

return {
  kind = "scene",
  title = "Radar",
  extends = "plain",
  on_layout = function(board)
    board.corner = not is_crowded(board) and at or nil
    -- The columns move to the corners that the fan leaves free.
    local anchors, box, unit = board.anchors, board.box, board.unit
    if not (anchors.queue and anchors.fields) then return end
    local foot, right = box.y + box.h, box.x + box.w
    anchors.fields = { x = box.x, y = foot - 7.5 * unit, w = 4.8 * unit, h = 7.5 * unit }
    anchors.queue =
      { x = right - 0.36 * box.w, y = foot - 3.5 * unit, w = 0.36 * box.w, h = 3.5 * unit }
    anchors.callouts = { x = right - 5 * unit, y = box.y, w = 4.8 * unit, h = 4 * unit }
    if anchors.hold then
      anchors.hold.x, anchors.hold.y = box.x, box.y
    end
  end,
  -- stylua: ignore
  components = {
    backdrop = { color = "#000804" },
    stack = { draw = draw_stack },
    wave = { order = 40, anchor = "well", on = "clear", seconds = 0.6, draw = draw_wave },
    hold = CARD, queue = CARD, fields = WORDS, name = WORDS, banner = WORDS,
    callouts = { color = BEAM, styles = { clear = WORDS, combo = WORDS } },
    title = false, rates = false, back_to_back = false,
    -- These would be drawn on the upright well.
    well = false, lock_bar = false, lock_flash = false, drop_trail = false, clear_flash = false,
    garbage_flash = false, level_sweep = false, clear_sparks = false,
  },
}
