--- Names the last clear, a new level or a mode's message, against the right edge of its box.
local breadth = require("shared.breadth")
local ease = require("shared.ease")

local FADE, SLIDE, MAX_LINES, USUAL_SIZE = 0.4, 0.15, 5, 0.66

--- Counts the drawings of every board, so that each has a revision of its own.
local revision = 0

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_lines(canvas, self)
  local box, y = self.box, self.box.y
  for _, line in ipairs(self.lines) do
    local style = self.styles[line.name] or {}
    local size = (style.size or USUAL_SIZE) * self.board.unit
    local room, widths =
      (box.y + box.h - y + 0.32 * size) // (1.32 * size),
      breadth(line.text) * (style.upper and 1.2 or 1) * size / box.w
    if room < 1 and y > box.y then return end
    local lines = widths > 1.3 and math.floor(math.max(1, math.min(room, widths + 1.3))) or 1
    local layout =
      { font = "heading", align = "right", width = box.w, lines = lines > 1 and lines or nil }
    local color, right = style.color or self.color, box.x + box.w
    layout.upper = style.upper
    if style.band then
      local band = canvas:fade(self.tint or color, 0.6)
      canvas:rect(
        box.x,
        y - 0.05 * size,
        box.w,
        1.3 * size * lines,
        canvas:fade(band, 0),
        { right = band }
      )
      color, right, layout.width = "text", right - 0.25 * size, box.w - 0.25 * size
    end
    canvas:text(line.text, right, y + size * 0.6, size, color, layout)
    y = y + size * 1.32 * lines
  end
end

---@type luamino.Component
return {
  order = 25,
  anchor = "callouts",
  color = "accent",
  seconds = 2.2,
  --- How much too large they are as they land.
  punch = 0,
  --- For those that are not in `color` at the usual size: a `color`, a `size`, `upper` for
  --- capitals, and `band` for a band of the piece's colour behind.
  styles = {
    clear = { color = "text", size = 0.95 },
    perfect = { color = "good" },
    back_to_back = { size = 0.56 },
    combo = { color = "muted", size = 0.56 },
    level = { color = "good" },
  },
  event = function(self, event)
    if event.type == "jump" or event.type == "round" then self.began = nil end
    for _, callout in ipairs(event.callouts or {}) do
      -- What happens in one frame is shown together.
      if self.began ~= self.scene.seconds then
        self.lines, self.began, self.tint = {}, self.scene.seconds, event.color
      end
      if #self.lines < MAX_LINES then table.insert(self.lines, callout) end
    end
  end,
  update = function(self)
    self.hidden = not self.began or self.scene.seconds - self.began >= self.seconds
  end,
  draw = function(self, canvas)
    local scene = self.scene
    local age = scene.seconds - self.began
    canvas:opacity(math.min(1, (self.seconds - age) / FADE))
    canvas:move(-math.max(0, 1 - age / SLIDE) ^ 2 * self.board.unit * scene.effects, 0)
    local punch = ease.punch(age / SLIDE, self.punch * scene.effects)
    if punch ~= 1 then
      local x, y = self.box.x + self.box.w, self.box.y
      canvas:move(x, y)
      canvas:scale(punch)
      canvas:move(-x, -y)
    end
    if self.lines ~= self.drawn or scene.revision ~= self.layout then
      revision = revision + 1
      self.drawn, self.layout, self.revision = self.lines, scene.revision, revision
    end
    canvas:group("callouts " .. self.board.number, self.revision, draw_lines, self)
    scene:animate()
  end,
}
