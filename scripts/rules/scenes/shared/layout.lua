--- Where the plain scene puts its boards, and the parts of each.
local layout = {}

local HEADROOM, COLUMN, GUTTER = 2.2, 4.8, 0.75
local COLUMN_HEIGHT, FIELD_HEIGHT, LEAST_SQUEEZE = 19, 2.35, 0.8
--- The room for a name, under a board of the usual size and under a small one.
local CAPTION, SMALL_CAPTION = 34, 14
--- With more boards than this, all but the player's are small.
local MOST_EQUALS = 8
--- The room over the player's board for the count of those who are left, and the strategies.
local HEADER = 64

--- Fills a box with small boards, as large as they can be.
---@param boards luamino.SceneBoard[]
---@param box luamino.Box
local function pack(boards, box)
  local best, columns, rows = -math.huge, 1, #boards
  for across = 1, #boards do
    local down, view = math.ceil(#boards / across), boards[1].view
    local cell = math.min(
      box.w / across / (view.width + 2),
      (box.h / down - SMALL_CAPTION) / (view.height + HEADROOM)
    )
    if cell > best then
      best, columns, rows = cell, across, down
    end
  end
  local w, h = box.w / columns, box.h / rows
  for index, board in ipairs(boards) do
    local x, y = box.x + (index - 1) % columns * w, box.y + (index - 1) // columns * h
    board.box = { x = x + 0.08 * w, y = y, w = 0.84 * w, h = h - SMALL_CAPTION }
    board.is_small = true
  end
end

---@param scene luamino.Scene
---@return boolean
local function is_crowd(scene)
  if #scene.boards <= 2 or scene.info.match.wells then return false end
  for _, action in ipairs(scene.info.actions) do
    if action.strategy then return true end
  end
  return #scene.boards > MOST_EQUALS
end

--- In a crowd, the player's board is in the middle, with half of the others on each side.
---@param scene luamino.Scene
function layout.arrange(scene)
  if not is_crowd(scene) then return end
  local box, sides = scene.box, { {}, {} }
  for _, board in ipairs(scene.boards) do
    local side = sides[#sides[1] < #scene.boards // 2 and 1 or 2]
    if board ~= scene.board then side[#side + 1] = board end
  end
  local middle = math.min(0.44 * box.w, box.h)
  local side = (box.w - middle) / 2
  local x, w = box.x + side + 6, middle - 12
  scene.board.box = { x = x, y = box.y + HEADER, w = w, h = box.h - HEADER - CAPTION }
  pack(sides[1], { x = box.x, y = box.y, w = side, h = box.h })
  pack(sides[2], { x = box.x + box.w - side, y = box.y, w = side, h = box.h })
end

--- A small board has only its well, its garbage and its name.
---@param board luamino.SceneBoard
local function small_anchors(board)
  local anchors, box = board.anchors, board.box
  local well = anchors.well --[[@as luamino.Anchor]]
  anchors.garbage = { x = well.x - well.cell, y = well.y, w = 0.7 * well.cell, h = well.h }
  anchors.name = { x = box.x, y = well.y + well.h + 1, w = box.w, h = SMALL_CAPTION }
end

--- The hold is at the head of the left column, and the fields stand at its foot. They shrink if
--- they are many, and the callouts have the room that is left.
---@param board luamino.SceneBoard
---@param left luamino.Box
local function fill_left(board, left)
  local anchors, unit, count = board.anchors, board.unit, #board.view.fields
  local top = left.y
  if board.view.has_hold then
    anchors.hold = { x = left.x, y = top, w = left.w, h = 4.05 * unit }
    top = top + anchors.hold.h
  end
  local pitch = math.min(FIELD_HEIGHT * unit, (left.h - 7.6 * unit) / math.max(1, count))
  local foot = left.y + left.h - (count - 0.27) * pitch
  anchors.fields = { x = left.x, y = foot, w = left.w, h = count * pitch }
  anchors.callouts = { x = left.x, y = top + 0.6 * unit, w = left.w, h = foot - top - 0.8 * unit }
end

--- In a shared well, each player's name, hold and queue are in a column on their own side. What
--- belongs to all is further out, and is shown for the first. The last player has the right column,
--- and a third player the one beyond it.
---@param board luamino.SceneBoard
---@param scene luamino.Scene
local function share(board, scene)
  local anchors, unit = board.anchors, board.unit
  local well, left, right = anchors.well, anchors.left, anchors.right
  ---@cast well luamino.Anchor
  ---@cast left luamino.Anchor
  ---@cast right luamino.Anchor
  local step = (COLUMN + GUTTER) * unit
  local outer_left = { x = left.x - step, y = left.y, w = left.w, h = left.h }
  local outer_right = { x = right.x + step, y = right.y, w = right.w, h = right.h }
  local own = board.lane == 1 and left
    or board.lane == board.lanes and right
    or board.lane == 2 and outer_right
  anchors.left, anchors.right = outer_left, outer_right
  if own then
    local hold = board.view.has_hold and 4.45 * unit or 0
    anchors.name = { x = own.x, y = own.y - CAPTION, w = own.w, h = CAPTION }
    anchors.hold = hold > 0 and { x = own.x, y = own.y, w = own.w, h = 4.05 * unit }
    anchors.queue = { x = own.x, y = own.y + hold, w = own.w, h = own.h - hold - 3.2 * unit }
    anchors.rates = { x = own.x, y = own.y + own.h - 2.66 * unit, w = own.w, h = 2.85 * unit }
  end
  local side = board.lane == 1 and outer_left or board.lanes == 2 and outer_right
  anchors.callouts = side and { x = side.x, y = side.y + 0.6 * unit, w = side.w, h = 6 * unit }
  if board.lane > 1 then return end
  local count = #board.view.fields
  local pitch = math.min(FIELD_HEIGHT * unit, (left.h - 7 * unit) / math.max(1, count))
  local foot = left.y + left.h - (count - 0.27) * pitch
  anchors.fields = { x = outer_left.x, y = foot, w = left.w, h = count * pitch }
  anchors.garbage = { x = well.x - 0.56 * unit, y = well.y, w = 0.36 * unit, h = well.h }
  if scene.info.match.is_coop then
    anchors.title, anchors.garbage =
      { x = outer_left.x, y = left.y - unit, w = left.w, h = unit }, false
  end
end

---@param board luamino.SceneBoard
---@param scene luamino.Scene
function layout.anchors(board, scene)
  if board.is_small then return small_anchors(board) end
  local view, box, anchors = board.view, board.box, board.anchors
  local sides = (board.lanes > 1 and 4 or 2) * (COLUMN + GUTTER)
  local columns = math.max(10, math.min(22, view.width * 20 / math.max(view.height, 20)))
  local unit = math.min(box.h / (20 + HEADROOM), box.w / (sides + columns))
  -- In a tall window the columns give up some of their width to the board.
  unit = unit * math.max(LEAST_SQUEEZE, unit * (20 + HEADROOM) / box.h)
  local width = math.min(box.w - sides * unit, view.width * unit * 1.7)
  local middle = { x = box.x + (box.w - width) / 2, y = box.y, w = width, h = box.h }
  local well = board:fit(middle, HEADROOM * ((view.scale or 1) > 2 and view.scale or 1))
  local height, w = math.max(well.h, COLUMN_HEIGHT * unit), COLUMN * unit
  local top = math.min(well.y + (well.h - height) / 2, box.y + box.h - height)
  local left, right = well.x - (COLUMN + GUTTER) * unit, well.x + well.w + GUTTER * unit
  board.unit, anchors.well = unit, well
  anchors.left = { x = left, y = top, w = w, h = height }
  anchors.right = { x = right, y = top, w = w, h = height }
  if board.lanes > 1 then return share(board, scene) end
  anchors.queue = { x = right, y = top, w = w, h = height - 4.1 * unit }
  anchors.rates = { x = right, y = top + height - 2.66 * unit, w = w, h = 2.85 * unit }
  anchors.back_to_back = { x = right, y = top - 1.25 * unit, w = w, h = unit }
  if board == scene.board then
    anchors.title = { x = left, y = top - 1.25 * unit, w = w, h = unit }
  end
  fill_left(board, anchors.left)
  if not scene.match then return end
  if is_crowd(scene) then
    anchors.crowd, anchors.title = { x = box.x, y = scene.box.y, w = box.w, h = HEADER }, nil
  end
  anchors.garbage = { x = well.x - 0.56 * unit, y = well.y, w = 0.36 * unit, h = well.h }
  anchors.name = { x = well.x, y = well.y + well.h + 2, w = well.w, h = CAPTION }
end

return layout
