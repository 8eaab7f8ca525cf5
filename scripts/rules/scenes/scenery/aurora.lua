--- Two curtains of light that slide past each other. They brighten and quicken with the play.
local mood = require("shared.mood")

local COLUMNS, WAVE = 80, 40

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param index integer
---@param glow number
local function draw_curtain(canvas, self, index, glow)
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
    local foot = height * (0.24 + 0.1 * index + 0.06 * math.sin(turn) + 0.022 * math.sin(3 * turn))
    local length = height * (0.07 + 0.13 * bright + 0.04 * mood.noise(column % WAVE + 99 * index))
    local style = { bottom = canvas:fade(color, glow * bright) }
    canvas:rect(column * pitch, foot - length, pitch, length, clear, style)
  end
end

---@type luamino.Component
return {
  order = 3,
  whole = true,
  detail = 1,
  update = mood.update_scenery,
  draw = function(self, canvas)
    local scene, now = self.scene, self.mood
    self.pitch = scene:snap(math.max(scene.width, scene.height) / COLUMNS)
    local revision = scene.revision .. " " .. mood.shade(now)
    -- The light has few steps, as each one paints the curtains anew.
    canvas:opacity((0.45 + 0.55 * (now.energy * 8 // 1) / 8) * scene.effects)
    for index, name in ipairs({ "aurora 1", "aurora 2" }) do
      canvas:push()
      canvas:move(-(now.drift * (index == 1 and 9 or -6) % (WAVE * self.pitch)), 0)
      canvas:group(name, revision, draw_curtain, self, index, 0.5)
      canvas:pop()
    end
  end,
}
