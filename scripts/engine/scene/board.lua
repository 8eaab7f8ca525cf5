--- One player's board as a scene sees it. `host.scene.feed` sends what has changed of it.
local core = require("luamino.core")
local geometry = require("engine.scene.geometry")

local Board = {}
Board.__index = Board

---@param number integer
---@param scene luamino.Scene
---@return luamino.SceneBoard
function Board.new(number, scene)
  return setmetatable({
    number = number,
    scene = scene,
    view = { fields = {} },
    anchors = {},
    vars = {},
    pose = { x = 0, y = 0, angle = 0, scale = 1 },
    dim = 0,
    color = "accent",
  }, Board)
end

--- See `luamino.SceneBoard`.
function Board:fit(box, headroom)
  local scene = self.scene
  local function snap(length)
    return scene:snap(length)
  end
  return geometry.fit(self.view, box, headroom, snap, scene.pixel)
end

--- See `luamino.SceneBoard`.
function Board:position(x, y)
  return geometry.position(self.anchors.well, x, y)
end

--- Takes in the changes. Returns whether they call for a new layout.
---@param board luamino.SceneBoard
---@param changes luamino.BoardChanges|integer
---@param styles luamino.Style[]
---@return boolean
local function apply(board, changes, styles)
  local view = board.view --[[@as table]]
  if type(changes) == "number" then
    view.now, view.time, view.styles = changes, math.max(0, changes) / core.FRAME, styles
    return false
  end
  local width, height, has_hold, count = view.width, view.height, view.has_hold, #view.fields
  view.now, view.styles = changes.now, styles
  view.time, view.beat = changes.time, changes.beat
  if changes.fields then
    local fields = table.move(view.fields, 1, changes.field_count, 1, {})
    for index = 1, changes.field_count do
      fields[index] = changes.fields[index] or fields[index]
    end
    view.fields = fields
  end
  board.standing = changes.standing --[[@as luamino.SceneStanding?]] or board.standing
  board.rates = changes.rates or board.rates
  board.name, board.has_drawing = changes.name or board.name, changes.has_drawing or false
  if changes.keys then
    for _, key in ipairs(changes.keys) do
      view[key] = changes.values[key]
    end
    local cell = view.piece and view.piece.cells[1]
    board.danger, board.color = geometry.danger(view), cell and styles[cell[3]].color or board.color
  end
  return view.width ~= width
    or view.height ~= height
    or view.has_hold ~= has_hold
    or #view.fields ~= count
end

return { new = Board.new, apply = apply }
