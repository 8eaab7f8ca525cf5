--- Two curtains of light that slide past each other. They brighten and quicken with the play.
local mood = require("shared.mood")

local COLUMNS, WAVE = 56, 28

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param index integer
local function draw_curtain(canvas, self, index)
  local pitch, height = self.pitch, self.scene.height
  local color = canvas:mix(
    mood.color(self.mood, canvas, 2),
    mood.color(self.mood, canvas, 1),
    (index - 1) * 0.7
  )
  local clear = canvas:fade(color, 0)
  for column = 0, math.ceil(self.scene.width / pitch) + WAVE do
    local turn = column % WAVE / WAVE * 2 * math.pi + 2 * index
    local bright = 0.55 + 0.45 * math.sin(turn + 1) * (0.7 + 0.3 * mood.noise(column % WAVE))
    local foot = height * (0.2 + 0.09 * index + 0.06 * math.sin(turn) + 0.022 * math.sin(3 * turn))
    local length = height * (0.085 + 0.1 * bright + 0.04 * mood.noise(column % WAVE + 99 * index))
    local style = { bottom = canvas:fade(color, 0.5 * bright) }
    canvas:rect(column * pitch, foot - length, pitch, length, clear, style)
  end
end

---@type luamino.Component
return {
  order = 2,
  whole = true,
  detail = 1,
  update = mood.update_scenery,
  draw = function(self, canvas)
    local scene, now = self.scene, self.mood
    self.pitch = math.max(scene.pixel, scene:snap(math.max(scene.width, scene.height) / COLUMNS))
    local revision, wave = scene.revision * 1e6 + mood.shade(now), WAVE * self.pitch
    local first, second = -(now.drift * 9 % wave), -(now.drift * -6 % wave)
    -- The light has few steps, as each one paints the curtains anew.
    canvas:opacity((0.5 + 0.5 * (now.energy * 8 // 1) / 8) * scene.effects)
    canvas:move(scene:snap(first), 0)
    canvas:group("aurora 1", revision, draw_curtain, self, 1)
    canvas:move(scene:snap(second) - scene:snap(first), 0)
    canvas:group("aurora 2", revision, draw_curtain, self, 2)
  end,
}
