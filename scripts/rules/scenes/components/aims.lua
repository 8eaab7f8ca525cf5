--- Sights on the board that the player aims at, and a line from each board that aims at them.

--- The part of the way to a new target that is left after a second.
local GLIDE = 1e-9

---@param canvas luamino.Canvas
---@param box luamino.Box
---@param color luamino.Paint
local function draw_sights(canvas, box, color)
  local arm, edge = math.min(0.36 * box.w, 30), 4
  for _, side in ipairs({ { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } }) do
    local across, down = 1 - 2 * side[1], 1 - 2 * side[2]
    local x, y = box.x + side[1] * box.w - across * edge, box.y + side[2] * box.h - down * edge
    canvas:line(x, y, x + across * arm, y, color, 3)
    canvas:line(x, y, x, y + down * arm, color, 3)
  end
  canvas:circle(box.x + box.w / 2, box.y + 0.3 * box.h, 0.6 * arm, color, { outline = 2.5 })
  canvas:circle(box.x + box.w / 2, box.y + 0.3 * box.h, 2.5, color)
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param from luamino.Box
local function draw_threat(self, canvas, from)
  local well, color = self.board.anchors.well or self.board.box, self.threat_color
  local x, y = from.x + from.w / 2, from.y + from.h / 2
  local to = x < well.x and well.x - 4 or well.x + well.w + 4
  canvas:line(x, y, to, well.y + well.h, canvas:fade(color, 0.5), 2)
  canvas:circle(x, y, 4, color)
  canvas:rect(from.x - 2, from.y - 2, from.w + 4, from.h + 4, color, { outline = 2 })
end

---@type luamino.Component
return {
  order = 92,
  whole = true,
  color = "accent",
  threat_color = "danger",
  update = function(self)
    local scene, standing = self.scene, self.board.standing
    self.hidden = not (self.board.anchors.crowd and standing and standing.place == nil)
    local target = standing and not self.hidden and scene.boards[standing.target]
    local goal, at = target and target.anchors.well, self.sights
    if
      not (goal and at)
      or scene.effects == 0
      or math.abs(at.x - goal.x) + math.abs(at.y - goal.y) < 1
    then
      self.sights = goal
      return
    end
    local left = GLIDE ^ scene.elapsed
    local x, y = goal.x + (at.x - goal.x) * left, goal.y + (at.y - goal.y) * left
    self.sights = { x = x, y = y, w = goal.w, h = goal.h }
    scene:animate()
  end,
  draw = function(self, canvas)
    for _, board in ipairs(self.scene.boards) do
      if board.standing.target == self.board.number and board.anchors.well then
        draw_threat(self, canvas, board.anchors.well)
      end
    end
    if self.sights then draw_sights(canvas, self.sights, self.color) end
  end,
}
