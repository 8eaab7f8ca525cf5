--- A win fires confetti from the foot of the well. After a top-out the stack crumbles away
--- downwards, from its top row.

local CONFETTI, MOST_ROWS = { "cyan", "yellow", "purple", "green", "red", "orange" }, 24

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param seconds number
local function draw_confetti(self, canvas, seconds)
  local well, unit = self.box, self.board.unit
  local burst = { count = 26, life = self.seconds, size = 0.42 * unit, spin = 9, spread = 0.8 }
  burst.speed, burst.drag, burst.gravity = 62 * unit, 2.4, 15 * unit
  for index, color in ipairs(CONFETTI) do
    local side = index % 2
    burst.color, burst.direction = color, 0.25 - 0.5 * side
    canvas:particles(burst, well.x + side * well.w, well.y + well.h, seconds - 0.05 * index, index)
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param seconds number
local function draw_rubble(self, canvas, seconds)
  local well, view = self.box, self.board.view
  local top = math.min(#view.rows, view.height)
  local burst = { count = 8, life = 1.1, size = 0.6 * well.cell, end_size = 0.2 * well.cell }
  burst.shape, burst.spin, burst.width = "block", 5, well.w
  burst.speed, burst.gravity, burst.spread = 9 * well.cell, 40 * well.cell, 2.6
  for y = top, 1, -math.max(1, math.ceil(top / MOST_ROWS)) do
    local row = view.rows[y]
    local style = view.styles[math.max(row[y % #row + 1], row[(#row + 1) // 2])]
    local x, height = self.board:position(view.width / 2, y - 1.5)
    burst.color = style and style.color or "gray"
    canvas:particles(burst, x, height, seconds - 0.5 * (top - y) / top, y)
  end
end

---@type luamino.Component
return {
  order = 80,
  anchor = "well",
  on = "finish",
  seconds = 2.4,
  detail = 0.25,
  event = function(_, event)
    local is_topped_out = tostring(event.reason):find("_out$") ~= nil
    return (event.status == "won" or is_topped_out)
  end,
  draw = function(self, canvas, event, age)
    local draw = event.status == "won" and draw_confetti or draw_rubble
    canvas:opacity(self.scene.effects)
    draw(self, canvas, age * self.seconds)
  end,
}
