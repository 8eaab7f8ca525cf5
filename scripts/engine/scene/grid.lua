--- The room that each board has unless its scene says otherwise.

local CAPTION, GAP = 34, 12
--- The proportions of a board with a column on each side.
local WIDE, TALL = 21.5, 22.2

--- A shared well has two columns on each side.
local WIDE_IF_SHARED = 36.5

--- Splits a box into the grid that makes the boards largest, with room for a name under each.
---@param box luamino.Box
---@param count integer
---@param is_shared boolean whether several players are in a well
---@return luamino.Box[]
return function(box, count, is_shared)
  if count == 1 then return { { x = box.x, y = box.y, w = box.w, h = box.h } } end
  local wide = is_shared and WIDE_IF_SHARED or WIDE
  local best, columns, rows = -math.huge, 1, count
  for across = 1, count do
    local down = math.ceil(count / across)
    local unit = math.min((box.w / across - GAP) / wide, (box.h / down - CAPTION) / TALL)
    if unit > best then
      best, columns, rows = unit, across, down
    end
  end
  local w = math.min(box.w / columns, (wide + 4) * best + GAP)
  local h = math.min(box.h / rows, (TALL + 1) * best + CAPTION)
  local left, top, cells = box.x + (box.w - columns * w) / 2, box.y + (box.h - rows * h) / 2, {}
  for i = 0, count - 1 do
    local x, y = left + i % columns * w, top + i // columns * h
    cells[i + 1] = { x = x + GAP / 2, y = y, w = w - GAP, h = h - CAPTION }
  end
  return cells
end
