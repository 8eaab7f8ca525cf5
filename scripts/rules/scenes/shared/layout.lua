--- Where the plain scene puts its boards, and the parts of each.
local layout = {}

local HEADROOM, COLUMN, GUTTER = 2.2, 4.8, 0.75
local COLUMN_HEIGHT, FIELD_HEIGHT, LEAST_SQUEEZE = 19, 2.35, 0.8
--- The room for a name, under a board of the usual size and under a small one.
local CAPTION, SMALL_CAPTION = 34, 14
--- With more boards than this, all but the player's are small.
local MOST_EQUALS = 8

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

--- In a crowd, the player's board is in the middle, with half of the others on each side.
---@param scene luamino.Scene
function layout.arrange(scene)
  if #scene.boards <= MOST_EQUALS then return end
  local box, sides = scene.box, { {}, {} }
  for _, board in ipairs(scene.boards) do
    local side = sides[#sides[1] < #scene.boards // 2 and 1 or 2]
    if board ~= scene.board then side[#side + 1] = board end
  end
  local middle = math.min(0.44 * box.w, box.h)
  local side = (box.w - middle) / 2
  scene.board.box = { x = box.x + side + 6, y = box.y, w = middle - 12, h = box.h - CAPTION }
  pack(sides[1], { x = box.x, y = box.y, w = side, h = box.h })
  pack(sides[2], { x = box.x + box.w - side, y = box.y, w = side, h = box.h })
end

--- A small board has only its well, its garbage and its name.
---@param board luamino.SceneBoard
local function small_anchors(board)
  local anchors, box = board.anchors, board.box
  local well = anchors.well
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

---@param board luamino.SceneBoard
---@param scene luamino.Scene
function layout.anchors(board, scene)
  if board.is_small then return small_anchors(board) end
  local view, box, anchors = board.view, board.box, board.anchors
  local sides = 2 * (COLUMN + GUTTER)
  local columns = math.max(10, math.min(22, view.width * 20 / math.max(view.height, 20)))
  local unit = math.min(box.h / (20 + HEADROOM), box.w / (sides + columns))
  -- In a tall window the columns give up some of their width to the board.
  unit = unit * math.max(LEAST_SQUEEZE, unit * (20 + HEADROOM) / box.h)
  local width = math.min(box.w - sides * unit, view.width * unit * 1.7)
  local middle = { x = box.x + (box.w - width) / 2, y = box.y, w = width, h = box.h }
  local well = board:fit(middle, HEADROOM)
  local height, w = math.max(well.h, COLUMN_HEIGHT * unit), COLUMN * unit
  local top = math.min(well.y + (well.h - height) / 2, box.y + box.h - height)
  local left, right = well.x - (COLUMN + GUTTER) * unit, well.x + well.w + GUTTER * unit
  board.unit, anchors.well = unit, well
  anchors.left = { x = left, y = top, w = w, h = height }
  anchors.right = { x = right, y = top, w = w, h = height }
  anchors.queue = { x = right, y = top, w = w, h = height - 4.1 * unit }
  anchors.rates = { x = right, y = top + height - 2.66 * unit, w = w, h = 2.85 * unit }
  anchors.back_to_back = { x = right, y = top - 1.25 * unit, w = w, h = unit }
  if board == scene.board then
    anchors.title = { x = left, y = top - 1.25 * unit, w = w, h = unit }
  end
  fill_left(board, anchors.left)
  if not scene.match then return end
  anchors.garbage = { x = well.x - 0.56 * unit, y = well.y, w = 0.36 * unit, h = well.h }
  anchors.name = { x = well.x, y = well.y + well.h + 2, w = well.w, h = CAPTION }
end

return layout
