--- In a tall window, such as a phone's, a board has one column beside it in place of two.

--- In units.
local COLUMN, GUTTER, HOLD, QUEUE, RATES, CALLOUTS, FIELD = 4.8, 0.5, 4.05, 14.25, 2.85, 4.5, 2.35
local HEADROOM = 2.2

--- The well must grow by this factor for one column to be worth it.
local LEAST_GAIN = 1.1

--- Lays a board out again, if that makes its well larger.
---@param board luamino.SceneBoard
return function(board)
  local anchors, box, view = board.anchors, board.box, board.view
  if box.h <= box.w or not anchors.well then return end
  local hold, fields = view.has_hold and HOLD + 0.4 or 0, #view.fields * FIELD
  local needed = 2.5 + hold + QUEUE + CALLOUTS + fields + RATES
  local unit = math.min(board.unit, box.h / needed)
  local side, w = (COLUMN + GUTTER) * unit, COLUMN * unit
  local room = { x = box.x, y = box.y, w = box.w - side, h = box.h }
  local well = board:fit(room, HEADROOM * ((view.scale or 1) > 2 and view.scale or 1))
  if well.w < LEAST_GAIN * anchors.well.w then return end

  local h = math.max(well.h, needed * unit)
  local x = well.x + well.w + GUTTER * unit
  local top = math.max(box.y, math.min(well.y + (well.h - h) / 2, box.y + box.h - h))
  local y = top
  --- The next part of the column.
  local function take(units)
    local part = { x = x, y = y, w = w, h = units * unit }
    y = y + part.h
    return part
  end
  board.unit, anchors.well = unit, well
  anchors.title, anchors.back_to_back = take(1.25), take(1.25)
  anchors.hold = view.has_hold and take(HOLD)
  take(view.has_hold and 0.4 or 0)
  anchors.queue = take(QUEUE)
  anchors.callouts = take(CALLOUTS + h / unit - needed)
  anchors.fields, anchors.rates = take(fields), take(RATES)
  anchors.right = { x = x, y = top, w = w, h = h }
  anchors.left = anchors.right
end
