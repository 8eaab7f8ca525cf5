--- The mode's figures, one under another, sized to fill their box.
local card = require("shared.card")

local FIELD_HEIGHT, MOST_GROUPS, MOST_FIELDS = 2.35, 12, 64

--- Each field is a group of its own, so a running clock does not redraw the others.
local revision = 0

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param index integer
local function draw_field(canvas, self, index)
  local box, fields = self.box, self.board.view.fields
  local field, pitch = fields[index], box.h / #fields
  if field.name == self.omit then return end
  local unit, y = pitch / FIELD_HEIGHT, box.y + (index - 1) * pitch
  local width, amount = math.min(box.w, 4.8 * unit), tonumber(field.value)
  local x = self.align == "right" and box.x + box.w or box.x
  card.caption(self, canvas, field.title, x, y + 0.3 * unit, unit, self.align)
  if field.format == "meter" and amount then
    local part = amount > 0 and math.min(1, amount / (field.max or 1)) or 0
    local left, top = self.align == "right" and x - width or x, y + 0.9 * unit
    local radius = self.scene.theme.radius / 2
    canvas:rect(left, top, width, 0.55 * unit, "raised", radius)
    canvas:rect(left, top, width * part, 0.55 * unit, part == 1 and "good" or "accent", radius)
    return
  end
  local layout = { font = "heading", align = self.align, width = width }
  if field.goal then
    layout.suffix = { text = " / " .. field.goal, size = 0.56 * unit, color = self.caption_color }
  end
  canvas:text(field.text, x, y + 1.2 * unit, 1.04 * unit, self.color, layout)
end

---@type luamino.Component
return {
  order = 20,
  anchor = "fields",
  color = "text",
  caption_color = "muted",
  align = "right",
  start = function(self)
    self.drawn, self.revisions, self.names = {}, {}, {}
    for index = 1, MOST_GROUPS do
      self.names[index] = "field " .. self.board.number .. " " .. index
    end
  end,
  draw = function(self, canvas)
    local fields, layout = self.board.view.fields, self.scene.revision
    for index = MOST_GROUPS + 1, math.min(#fields, MOST_FIELDS) do
      draw_field(canvas, self, index)
    end
    for index = 1, math.min(#fields, MOST_GROUPS) do
      local field = fields[index]
      if field ~= self.drawn[index] or layout ~= self.layout then
        revision = revision + 1
        self.drawn[index], self.revisions[index] = field, revision
      end
      canvas:group(self.names[index], self.revisions[index], draw_field, self, index)
    end
    self.layout = layout
  end,
}
