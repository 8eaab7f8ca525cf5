--- A stack whose cells are seen to fall in a cascade, and bounce as they land. Those with the
--- symbol that `restless` names also fidget where they are.
local mood = require("shared.mood")

local BOUNCE_FRAMES, MOST_CELLS = 9, 400

local revision = 0

--- Sorts the cells into those that keep still, those that fall, and two sets that fidget in turn.
---@param self luamino.ComponentCopy
local function sort_cells(self)
  local view, rows = self.board.view, {}
  local is_lively = self.scene.effects > 0 and view.width * view.height <= MOST_CELLS
  self.falling, self.fidgets = {}, { {}, {} }
  for y, row in ipairs(self.board.lane == 1 and view.rows or {}) do
    rows[y] = table.move(row, 1, #row, 1, {})
    for x, cell in ipairs(is_lively and self.restless and row or {}) do
      if cell ~= 0 and view.styles[cell] and view.styles[cell].symbol == self.restless then
        table.insert(self.fidgets[(x + y) % 2 + 1], { x - 1, y - 1, cell })
        rows[y][x] = 0
      end
    end
  end
  for _, move in ipairs(is_lively and self.fall and self.fall.moves or {}) do
    local row, x = rows[move[2] + 1], move[1] + 1
    if row and (row[x] or 0) ~= 0 then
      table.insert(self.falling, { move = move, cell = row[x] })
      row[x] = 0
    end
  end
  self.still = { width = view.width, height = view.height, rows = rows }
  self.still.stack_opacity = view.stack_opacity
  revision = revision + 1
  self.revision = revision
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_still(canvas, self)
  canvas:board(self.still, self.box.x, self.box.y, self.box.cell, self.look)
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param cells luamino.ViewCell[]
local function draw_cells(canvas, self, cells)
  for _, cell in ipairs(cells) do
    local x, y = self.board:position(cell[1], cell[2])
    canvas:cell(cell[3], x, y, self.box.cell, self.look)
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_moving(self, canvas)
  local board, size, scene = self.board, self.box.cell, self.scene
  canvas:opacity(board.view.stack_opacity)
  for set, cells in ipairs(self.fidgets) do
    if cells[1] then
      local turn, reach = 4 * mood.of(scene).clock + set * math.pi, 0.05 * size * scene.effects
      canvas:push()
      canvas:move(reach * math.sin(turn), -reach * math.abs(math.cos(turn)))
      canvas:group(
        ("fidgets %d %d"):format(board.number, set),
        self.revision,
        draw_cells,
        self,
        cells
      )
      canvas:pop()
    end
  end
  if not self.falling[1] then return end
  local age, frames = board.view.time - self.fell_at, self.fall.frames
  local left = 1 - math.min(1, age / frames) ^ 2
  local hop = self.bounce
    * scene.effects
    * math.sin(math.max(0, age - frames) / BOUNCE_FRAMES * math.pi)
  for _, falling in ipairs(self.falling) do
    local move = falling.move
    local x, y = board:position(
      move[1] + (move[3] - move[1]) * left,
      move[2] + (move[4] - move[2]) * left + hop
    )
    canvas:cell(falling.cell, x, y, size, self.look)
  end
end

---@type luamino.Component
return {
  --- In cells.
  bounce = 0.12,
  depends = false,
  event = function(self, event)
    if event.type == "cells_fall" and event.frames > 0 then
      self.fall, self.fell_at, self.rows = event, self.board.view.time, nil
    elseif
      self.fall and (event.type == "cells_match" or event.type == "jump" or event.type == "round")
    then
      self.fall, self.rows = nil, nil
    end
  end,
  update = function(self)
    local view = self.board.view
    local age = self.fall and view.time - self.fell_at
    if age and (age < 0 or age >= self.fall.frames + BOUNCE_FRAMES or view.status ~= "playing") then
      self.fall, self.rows = nil, nil
    end
    local is_same = view.rows == self.rows and view.styles == self.styles
    if
      is_same
      and self.layout == self.scene.revision
      and self.still.stack_opacity == view.stack_opacity
    then
      return
    end
    self.rows, self.styles, self.layout = view.rows, view.styles, self.scene.revision
    sort_cells(self)
  end,
  draw = function(self, canvas)
    local well, board = self.box, self.board
    local view = board.view
    canvas:clip(
      well.x - well.cell,
      well.ceiling,
      well.w + 2 * well.cell,
      well.y + well.h + 12 - well.ceiling
    )
    canvas:opacity(1 - board.dim)
    canvas:group("still " .. board.number, self.revision, draw_still, self)
    if view.piece then
      local piece = { width = view.width, height = view.height, rows = {}, piece = view.piece }
      canvas:board(piece, well.x, well.y, well.cell, self.look)
    end
    draw_moving(self, canvas)
  end,
}
