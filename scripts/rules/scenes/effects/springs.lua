--- The board hangs on springs. It gives under a hard drop and a clear, leans when a piece meets a
--- wall, twists with a spin and is jolted by garbage.
local Spring = require("shared.spring")

--- Whether the falling piece is against the wall on that side.
---@param view luamino.SceneView
---@param way number below 0 for left
---@return boolean
local function is_at_wall(view, way)
  for _, cell in ipairs(view.piece and view.piece.cells or {}) do
    if cell[1] == (way < 0 and 0 or view.width - 1) then return true end
  end
  return false
end

---@type luamino.Component
return {
  anchor = "well",
  --- In cells, and the twist in radians.
  depth = 0.2,
  lean = 0.17,
  twist = 0.016,
  start = function(self)
    self.across, self.down = Spring.new(2.6, 11), Spring.new(3.2, 12)
    self.round, self.way = Spring.new(2.6, 13), 1
  end,
  event = function(self, event)
    local kind = event.type
    if kind == "drop" and event.kind == "hard" then
      self.down:strike(self.depth * (0.6 + 0.4 * math.min(1, event.rows / 14)))
    elseif kind == "shift" and is_at_wall(self.board.view, event.columns) then
      self.across:strike(event.columns < 0 and -self.lean or self.lean)
    elseif kind == "turn" then
      self.way = event.turn == "ccw" and -1 or 1
    elseif kind == "lock" and event.spin ~= "none" then
      self.round:strike(self.way * (event.spin == "full" and 1 or 0.5))
    elseif kind == "clear" then
      self.down:strike(self.depth * (0.8 + 0.3 * math.min(4, event.lines)))
    elseif kind == "garbage" then
      self.down:strike(-self.depth * (0.8 + 0.2 * math.min(6, tonumber(event.lines) or 0)))
    elseif kind == "finish" and event.status == "lost" then
      self.down:strike(3 * self.depth)
      self.round:strike(2)
    end
  end,
  update = function(self)
    local scene, pose = self.scene, self.board.pose
    local seconds = math.min(scene.elapsed, 0.1)
    local x, y, angle = self.across:step(seconds), self.down:step(seconds), self.round:step(seconds)
    if x == 0 and y == 0 and angle == 0 or scene.effects == 0 then return end
    local reach, half = self.board.unit * scene.effects, scene.pixel / 2
    pose.x, pose.y = pose.x + scene:snap(x * reach + half), pose.y + scene:snap(y * reach + half)
    -- A board that is turned is dearer to paint.
    if scene.detail == 1 and math.abs(angle) > 0.05 then
      pose.angle = pose.angle + angle * self.twist * scene.effects
    end
    scene:animate()
  end,
}
