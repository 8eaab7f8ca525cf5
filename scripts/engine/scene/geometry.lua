--- The geometry of a drawn board, for scenes and for the window's own pictures of boards.
local geometry = {}

local DANGER_ROWS = 4

--- Centres a board in a box.
---@param view luamino.BoardView|luamino.View
---@param box luamino.Box
---@param headroom number? rows to leave above it, where pieces enter
---@param snap fun(length: number): number rounds to whole pixels
---@param pixel number the length of one
---@return luamino.Well
function geometry.fit(view, box, headroom, snap, pixel)
  local rows = view.height + (headroom or 0)
  local cell = math.max(snap(math.min(box.w / view.width, box.h / rows)), pixel)
  local w, h = cell * view.width, cell * view.height
  local x, y = box.x + (box.w - w) / 2, box.y + (box.h + rows * cell) / 2 - h
  return { x = snap(x), y = snap(y), w = w, h = h, cell = cell, ceiling = box.y }
end

--- The top left of a cell.
---@param fitted luamino.Well
---@param x number
---@param y number
---@return number x
---@return number y
function geometry.position(fitted, x, y)
  return fitted.x + x * fitted.cell, fitted.y + fitted.h - (y + 1) * fitted.cell
end

--- How near the stack is to the top, from 0 to 1. A hidden stack gives nothing away.
---@param view luamino.BoardView|luamino.View
---@return number
function geometry.danger(view)
  if view.status ~= "playing" or view.stack_opacity == 0 then return 0 end
  local rows = math.min(DANGER_ROWS * (view.scale or 1), view.height / 4)
  return math.max(0, math.min(1, (#view.rows - view.height + rows + 1) / rows))
end

return geometry
