--- A faint streak for an attack from one small board to another. It passes behind every board.

local TAIL = 0.12

---@type luamino.Component
return {
  order = 5,
  whole = true,
  on = "attack",
  seconds = 0.6,
  color = "text",
  event = function(self, event)
    local from, to = self.scene.boards[event.player], self.scene.boards[event.to]
    return to and from.is_small and to.is_small and math.type(event.lines) ~= nil or false
  end,
  draw = function(self, canvas, event, age)
    local from, to = self.scene.boards[event.player].box, self.scene.boards[event.to].box
    local x, y, across, down =
      from.x + from.w / 2, from.y + from.h / 2, to.x - from.x, to.y - from.y
    local tail, color = math.max(0, age - TAIL), canvas:fade(self.color, 0.4)
    local thickness = 1 + 0.5 * math.min(event.lines, 6)
    canvas:line(
      x + across * tail,
      y + down * tail,
      x + across * age,
      y + down * age,
      color,
      thickness
    )
  end,
}
