--- An attack flies with its number from the sender's well to the target's garbage bar. Rows that
--- it cancels burst on the sender's own bar. It passes behind the stacks.
local ease = require("shared.ease")

local FLIGHT, TAIL = 0.5, 7

--- The top of the rows that wait for a board.
---@param board luamino.SceneBoard
---@return number x
---@return number y
local function bar_of(board)
  local bar = board.anchors.garbage or board.anchors.well or board.box
  local part = math.min(1, (board.standing and board.standing.incoming or 0) / board.view.height)
  return bar.x + bar.w / 2, bar.y + bar.h * (1 - part)
end

--- Where an attack is on its arc.
---@param from luamino.SceneBoard
---@param to luamino.SceneBoard
---@param part number
---@return number x
---@return number y
local function along(from, to, part)
  local well, x, y = from.anchors.well or from.box, bar_of(to)
  local start_x, start_y = well.x + well.w / 2, well.y + 0.35 * well.h
  local top = math.min(start_y, y) - 0.45 * well.h
  part = math.max(0, part) ^ 1.6
  local height = (1 - part) ^ 2 * start_y + 2 * part * (1 - part) * top + part ^ 2 * y
  return start_x + (x - start_x) * part, height
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param event luamino.SceneEvent
---@param seconds number
local function draw_flight(self, canvas, event, seconds)
  local scene, part = self.scene, seconds / FLIGHT
  local from, to = scene.boards[event.player], scene.boards[event.to]
  local color = event.to == scene.seat and self.incoming_color or self.color
  local radius = math.max(from.unit, to.unit) * (0.6 + 0.06 * math.min(event.lines, 10))
  if part >= 1 then
    local x, y = bar_of(to)
    local sparks =
      { count = 24, life = self.seconds - FLIGHT, size = 0.2 * radius, shape = "spark" }
    sparks.color, sparks.speed, sparks.drag = color, 18 * radius, 6
    canvas:particles(sparks, x, y, seconds - FLIGHT, event.time)
    return
  end
  local x, y = along(from, to, part)
  local last_x, last_y = x, y
  for link = 1, TAIL do
    local next_x, next_y = along(from, to, part - 0.035 * link)
    local left = 1 - link / (TAIL + 1)
    canvas:line(
      last_x,
      last_y,
      next_x,
      next_y,
      canvas:fade(color, 0.55 * left),
      1.3 * radius * left
    )
    last_x, last_y = next_x, next_y
  end
  canvas:circle(x, y, radius, color)
  canvas:text(
    event.lines,
    x,
    y,
    1.25 * radius,
    "background",
    { font = "heading", align = "center" }
  )
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param event luamino.SceneEvent
---@param age number
local function draw_cancel(self, canvas, event, age)
  local board = self.scene.boards[event.player]
  local unit, x, y = board.unit, bar_of(board)
  local shards =
    { count = 20, life = 0.6, size = 0.3 * unit, end_size = 0, color = self.cancel_color }
  shards.speed, shards.drag, shards.spin = 12 * unit, 4, 6
  y = y - unit
  canvas:particles(shards, x, y, age * self.seconds, event.time)
  y = y - 1.5 * unit * ease.out(age)
  canvas:opacity(ease.hold(age, 0.05, 0.7))
  canvas:circle(x - unit, y, 0.8 * unit, self.cancel_color)
  local layout = { font = "heading", align = "center", width = 1.4 * unit }
  canvas:text("−" .. event.cancelled, x - unit, y, 0.85 * unit, "background", layout)
end

---@type luamino.Component
return {
  order = 45,
  whole = true,
  on = "attack",
  seconds = 0.95,
  color = "accent",
  incoming_color = "danger",
  cancel_color = "good",
  event = function(self, event)
    local boards = self.scene.boards
    if not (math.type(event.lines) and math.type(event.cancelled)) then return false end
    return not (
      boards[event.player].is_small and (boards[event.to] or boards[event.player]).is_small
    )
  end,
  draw = function(self, canvas, event, age)
    if event.lines > 0 and self.scene.boards[event.to] then
      draw_flight(self, canvas, event, age * self.seconds)
    end
    if event.cancelled > 0 then draw_cancel(self, canvas, event, age) end
  end,
}
