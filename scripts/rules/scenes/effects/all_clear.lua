--- An empty board is an event: rays turn behind its name, and gold fills the well. All of it is
--- behind the next pieces.
local breadth = require("shared.breadth")
local ease = require("shared.ease")
local may_flash = require("shared.may_flash")

local RAYS = 10

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param age number
local function draw_rays(self, canvas, age)
  local reach = 0.62 * self.box.w * ease.out(age * 4)
  local color = canvas:fade(self.color, 0.16)
  canvas:push()
  canvas:rotate(age * 1.2)
  for _ = 1, RAYS do
    canvas:rotate(2 * math.pi / RAYS)
    canvas:polygon(
      { 0, 0, -0.13 * reach, -0.7 * reach, 0, -reach, 0.13 * reach, -0.7 * reach },
      color
    )
  end
  canvas:pop()
end

---@type luamino.Component
return {
  order = 42,
  anchor = "well",
  on = "clear",
  seconds = 2,
  color = "accent",
  event = function(self, event)
    if not event.perfect then return false end
    self.latest, self.is_lit = event, may_flash(self.board)
    for _, callout in ipairs(event.callouts) do
      if callout.name == "perfect" then self.text = callout.text end
    end
  end,
  draw = function(self, canvas, event, age)
    if event ~= self.latest then return end
    local scene, well = self.scene, self.box
    local size = math.min(1.9 * self.board.unit, well.w / 5.4)
    canvas:opacity(scene.effects * math.min(1, 4 * (1 - age)))
    if self.is_lit and age < 0.4 then
      local gold = canvas:fade(self.color, 0.5 * (1 - age / 0.4))
      canvas:rect(well.x, well.y, well.w, well.h, canvas:fade(gold, 0), { bottom = gold })
    end
    canvas:move(well.x + well.w / 2, well.y + 0.45 * well.h)
    if self.is_lit and scene.detail >= 0.75 and not scene.theme.calm then
      draw_rays(self, canvas, age)
    end
    local stars =
      { count = 60, life = self.seconds, size = 0.4 * size, end_size = 0, shape = "star" }
    stars.color, stars.speed, stars.drag, stars.gravity, stars.spin =
      self.color, 16 * size, 2.6, 3 * size, 4
    canvas:particles(stars, 0, 0, age * self.seconds + 0.15, event.time)
    local first, rest = (self.text or ""):match("^(%S*) ?(.*)")
    size = math.min(size, well.w / math.max(1, breadth(first), breadth(rest)))
    local punch = ease.punch(age * 8, 0.5)
    local layout =
      { font = "heading", align = "center", upper = true, width = 0.94 * well.w * punch }
    canvas:rotate(-0.07)
    canvas:text(first, 0, rest == "" and 0 or -0.52 * size * punch, size * punch, "text", layout)
    canvas:text(rest, 0, 0.52 * size * punch, size * punch, self.color, layout)
  end,
}
