--- A moon that waxes with the level, where the boards leave room for it.
local mood = require("shared.mood")

local ROWS, FULL_LEVEL = 16, 14

---@type luamino.Component
return {
  order = 5,
  whole = true,
  detail = 0.5,
  color = "#fff3d0",
  update = mood.update_scenery,
  depends = function(self)
    return self.mood.level * 4 // 1
  end,
  draw = function(self, canvas)
    local scene, right = self.scene, 0
    for _, board in ipairs(scene.boards) do
      local box = board.anchors.right or board.box
      right = math.max(right, box.x + box.w)
    end
    local radius = 0.052 * scene.height
    local x, y = (right + scene.width) / 2, 0.17 * scene.height
    if scene.width - right < 4 * radius then return end
    local color = scene.theme.is_light and "orange" or self.color
    canvas:opacity(scene.effects)
    canvas:circle(x, y, 0.7 * radius, canvas:fade(color, 0.13), { glow = 1.7 * radius })
    local cell, dark = scene:snap(2 * radius / ROWS), canvas:fade(color, 0.07)
    local shadow = 0.35 - 1.35 * math.min(1, self.mood.level / FULL_LEVEL)
    for row = 0, ROWS - 1 do
      local half = math.floor(math.sqrt((ROWS / 2) ^ 2 - (row + 0.5 - ROWS / 2) ^ 2) + 0.5)
      local lit, top = math.floor(half * shadow + 0.5), y + (row - ROWS / 2) * cell
      canvas:rect(x - half * cell, top, (half + lit) * cell, cell, dark)
      canvas:rect(x + lit * cell, top, (half - lit) * cell, cell, color)
    end
  end,
}
