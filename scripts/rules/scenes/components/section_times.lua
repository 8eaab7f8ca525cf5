--- The time of each hundred levels, under the queue, from the mode's `scene_data.sections`.
local card = require("shared.card")
local panels = require("shared.panels")

local ROWS = 10

---@type luamino.Component
return {
  order = 20,
  anchor = "queue",
  color = "text",
  caption_color = "muted",
  best_color = "accent",
  depends = function(self)
    return self.board.view.scene_data, #self.board.view.next
  end,
  draw = function(self, canvas)
    local box, unit = panels.spare(self.board, 4), self.board.unit
    local sections = (self.board.view.scene_data or {}).sections
    if not box or type(sections) ~= "table" then return end
    card.caption(self, canvas, "Section", box.x + 0.45 * unit, box.y + 0.4 * unit, unit, "left")
    local rows, best = math.min(ROWS, math.floor((box.h / unit - 1.2) / 0.85)), math.huge
    for _, section in ipairs(sections) do
      best = math.min(best, section.frames)
    end
    for row = 1, rows do
      local section, y =
        sections[row + math.max(0, #sections - rows)], box.y + (0.55 + 0.85 * row) * unit
      local time, color = "-:--", canvas:fade(self.caption_color, 0.4)
      if section then
        local seconds = math.floor(section.frames / self.scene.info.rate)
        time = ("%d:%02d"):format(seconds // 60, seconds % 60)
        color = section.frames == best and self.best_color or self.color
        canvas:text(section.last, box.x + 0.45 * unit, y, 0.55 * unit, self.caption_color, {})
      end
      canvas:text(time, box.x + box.w - 0.45 * unit, y, 0.55 * unit, color, { align = "right" })
    end
  end,
}
