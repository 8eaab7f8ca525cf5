--- Draws a board of any size: the well, the stack and the piece.
local blocks = require("ui.canvas.blocks")
local draw = require("luamino.draw")
local geometry = require("engine.scene.geometry")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local board = {}

--- Where a board's visible rows are on the screen.
---@class luamino.Well
---@field x number
---@field y number
---@field w number
---@field h number
---@field cell number a whole number of pixels
---@field ceiling number nothing is drawn above this
--- If a scene bends it, the corners of its cells, row by row from the bottom left.
---@field corners? number[] an x and a y for each, measured from the well's top left

--- As much of a view as a board needs, so that an editor can make one up.
---@class luamino.BoardView
---@field width integer
---@field height integer
---@field rows integer[][]
---@field styles luamino.Style[]
---@field piece? luamino.ViewPiece
---@field stack_opacity? number
---@field status? string
---@field scale? integer

--- Centres a board in a box.
---@param view luamino.BoardView|luamino.View
---@param box luamino.Box
---@param headroom number? rows to leave above it, where pieces enter
---@return luamino.Well
function board.fit(view, box, headroom)
  return geometry.fit(view, box, headroom, paint.snap, 1 / paint.scale)
end

board.place = geometry.position

--- The four corners of a cell of a bent well, as a polygon.
---@param well luamino.Well
---@param x integer
---@param y integer
---@return number[]?
local function bent_cell(well, x, y)
  local corners, points = well.corners, {}
  if not corners then return nil end
  local pitch = math.floor(well.w / well.cell + 1.5)
  for _, step in ipairs({ 0, 1, pitch + 1, pitch }) do
    local at = 2 * (y * pitch + x + step)
    if not (corners[at + 1] and corners[at + 2]) then return nil end
    table.move({ well.x + corners[at + 1], well.y + corners[at + 2] }, 1, 2, #points + 1, points)
  end
  return points
end

--- The middle of a cell and its size, even in a bent well.
---@param well luamino.Well
---@param x integer
---@param y integer
---@return number x
---@return number y
---@return number size
function board.middle(well, x, y)
  local points = bent_cell(well, x, y)
  if not points then
    local left, top = board.place(well, x, y)
    return left + well.cell / 2, top + well.cell / 2, well.cell
  end
  local x1, y1, x2, y2, x3, y3, x4, y4 = table.unpack(points)
  local across, up = (x2 - x1) ^ 2 + (y2 - y1) ^ 2, (x4 - x1) ^ 2 + (y4 - y1) ^ 2
  return (x1 + x2 + x3 + x4) / 4, (y1 + y2 + y3 + y4) / 4, math.sqrt(math.min(across, up))
end

--- The visible cell under a point, if there is one.
---@param well luamino.Well
---@param point { x: number, y: number }|luamino.InputEvent
---@return integer? x
---@return integer? y
function board.cell_at(well, point)
  if not paint.inside(point, well) then return nil end
  local rows = math.floor(well.h / well.cell + 0.5)
  return math.floor((point.x - well.x) / well.cell),
    rows - 1 - math.floor((point.y - well.y) / well.cell)
end

--- Draws the empty well.
---@param view luamino.BoardView|luamino.View
---@param well luamino.Well
function board.draw_well(view, well)
  local colors, danger, pixel =
    theme.color, geometry.danger(view), math.max(paint.snap(0.7), 1 / paint.scale)
  local edge, rim = paint.mix(colors.line, colors.danger, danger), paint.snap(math.max(2, pixel))
  draw.rect(well.x, well.y, well.w, well.h, colors.well)
  blocks.grid(view, well.x, well.y, well.cell, colors.grid)
  if danger > 0 then
    local glow = paint.fade(colors.danger, 0.22 * danger)
    draw.rect(well.x, well.y, well.w, math.min(well.h, well.cell * 4), glow, 0, paint.fade(glow, 0))
  end
  draw.rect(well.x - rim - pixel, well.y, rim, well.h + rim, edge)
  draw.rect(well.x + well.w, well.y, rim, well.h + rim, edge)
  draw.rect(well.x - pixel, well.y + well.h, well.w + pixel, rim, edge)
end

--- Draws cells as outlines, as for a ghost or a hint.
---@param cells integer[][] each starts with x and y
---@param well luamino.Well
---@param color luamino.Rgba
function board.draw_outline(cells, well, color)
  for _, cell in ipairs(cells) do
    local points = bent_cell(well, cell[1], cell[2])
    if points then
      draw.polygon(points, paint.fade(color, 0.14))
      for at = 1, 7, 2 do
        local to = (at + 2) % 8
        draw.line(points[at], points[at + 1], points[to], points[to + 1], paint.fade(color, 0.7), 2)
      end
    else
      local x, y = board.place(well, cell[1], cell[2])
      blocks.outline(x, y, well.cell, color)
    end
  end
end

--- A bar below the well shrinks as the lock delay runs out.
---@param piece luamino.ViewPiece
---@param well luamino.Well
local function draw_lock_bar(piece, well)
  if not piece.lock then return end
  local width = well.w * (1 - math.max(0, math.min(1, piece.lock)))
  draw.rect(well.x + (well.w - width) / 2, well.y + well.h + 6, width, 3, theme.color.accent, 2)
end

--- Draws the stack and the piece.
---@param view luamino.BoardView|luamino.View
---@param well luamino.Well
function board.draw_cells(view, well)
  local above = (well.y - well.ceiling) / well.cell
  blocks.board(view, view.styles, well.x, well.y, well.cell, { above = above })
  if view.piece then draw_lock_bar(view.piece, well) end
end

--- Draws the well and what is in it.
---@param view luamino.BoardView|luamino.View
---@param well luamino.Well
function board.draw(view, well)
  board.draw_well(view, well)
  board.draw_cells(view, well)
end

return board
