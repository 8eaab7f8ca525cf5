--- Where a scene has put the player's board, for the hints and tools that draw beside it.
local copy = require("host.base.copy")

---@class luamino.Layout
---@field well luamino.Well
---@field left luamino.Box the column of the hold and the fields
---@field right luamino.Box the column of the queue
---@field unit number what the columns' contents are sized by: about a cell of a usual board
---@field anchors table<string, luamino.Box> all that the scene has named

local layout = {}

local COLUMN, GUTTER, LEAST_UNIT, MOST_UNIT = 4.8, 0.75, 4, 100

--- A scene may have put anything in a number's place.
---@param value any
---@param otherwise number
---@return number
local function finite(value, otherwise)
  return type(value) == "number" and math.abs(value) < 1e6 and value or otherwise
end

---@param box any
---@return luamino.Box?
local function box_of(box)
  if type(box) ~= "table" then return nil end
  local w, h = math.max(1, finite(box.w, 1)), math.max(1, finite(box.h, 1))
  return { x = finite(box.x, 0), y = finite(box.y, 0), w = w, h = h }
end

--- Columns that the scene has not named are put beside its well.
---@param output luamino.SceneOutput with anchors
---@param view luamino.View
---@return luamino.Layout
function layout.anchors(output, view)
  local anchors, named = {}, output.anchors --[[@as table<string, any>]]
  for name, box in pairs(named) do
    anchors[name] = box_of(box)
  end
  local well = copy(anchors.well or anchors.board or { x = 0, y = 0, w = 1, h = 1 })
  well.cell = well.w / view.width
  well.ceiling = finite(anchors.well and named.well.ceiling, well.y)
  for index, value in ipairs(output.corners or {}) do
    well.corners = well.corners or {}
    well.corners[index] = finite(value, 0) - (index % 2 == 1 and well.x or well.y)
  end
  local unit = math.max(LEAST_UNIT, math.min(MOST_UNIT, finite(output.unit, well.cell)))
  local column = { y = well.y, w = COLUMN * unit, h = well.h }
  return {
    anchors = anchors,
    well = well,
    unit = unit,
    left = anchors.left or copy(column, { x = well.x - (COLUMN + GUTTER) * unit }),
    right = anchors.right or copy(column, { x = well.x + well.w + GUTTER * unit }),
  }
end

--- The layout with its well moved, so that what is drawn on the board follows it.
---@param placed luamino.Layout
---@param x any
---@param y any
---@return luamino.Layout
function layout.moved(placed, x, y)
  if x == 0 and y == 0 then return placed end
  local well = placed.well
  return copy(
    placed,
    { well = copy(well, { x = well.x + finite(x, 0), y = well.y + finite(y, 0) }) }
  )
end

return layout
