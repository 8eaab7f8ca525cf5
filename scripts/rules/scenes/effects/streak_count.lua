--- The length of a combo or of a cascade's chain, as a large number at the back of the well.
local ease = require("shared.ease")

local COLORS, SECONDS = { "text", "cyan", "green", "yellow", "orange", "red", "purple" }, 1.6

---@type luamino.Component
return {
  order = 13,
  anchor = "well",
  event = function(self, event)
    if event.type == "jump" or event.type == "round" then self.began = nil end
    if event.type ~= "clear" then return end
    local count = event.popped and event.chain or event.combo
    self.began = nil
    for _, callout in ipairs(count >= 2 and not event.perfect and event.callouts or {}) do
      if callout.name == "combo" or callout.name == "chain" then
        self.count, self.began = count, self.scene.seconds
        self.word = callout.text:gsub(" ?%d+ ?", "")
      end
    end
  end,
  update = function(self)
    local scene = self.scene
    self.age = self.began and (scene.seconds - self.began) / SECONDS or 1
    self.hidden = self.age >= 1 or scene.effects == 0
  end,
  draw = function(self, canvas)
    local well, count = self.box, self.count
    local size =
      math.min(well.w * 0.6, self.board.unit * (3.4 + 0.4 * math.min(count // 2, 5)), 200)
    local solid = COLORS[math.min(#COLORS, count // 2 + 1)]
    local color = canvas:fade(solid, 0.5 * math.min(1, 3 * (1 - self.age)) * self.scene.effects)
    local x, y = well.x + well.w / 2, well.y + 0.33 * well.h
    local layout = { font = "heading", align = "center", upper = true, width = 0.9 * well.w }
    canvas:text(self.word, x, y + 0.55 * size, 0.2 * size, color, layout)
    size = size * ease.punch(self.age * 8, 0.3 * self.scene.effects)
    canvas:text(count, x, y, size, color, "center")
    self.scene:animate()
  end,
}
