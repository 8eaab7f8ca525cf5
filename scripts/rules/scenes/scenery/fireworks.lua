--- Fireworks beside the player's board: one for a difficult clear or a long run, more as a chain
--- grows, and a whole display for an all clear or a win.
local mood = require("shared.mood")

local COLORS = { "cyan", "yellow", "purple", "green", "red", "orange" }
local LIFE, APART, MOST = 1.5, 0.17, 10

---@param event luamino.SceneEvent
---@return number
local function shells_of(event)
  if event.type == "finish" then return event.status == "won" and MOST or 0 end
  if event.type ~= "clear" then return 0 end
  if event.perfect then return 8 end
  local is_difficult = event.lines >= 4 or event.spin ~= "none"
  local run = math.max(event.combo - 3, (event.chain or 1) - 2)
  return math.min(4, math.max(run, is_difficult and 1 + (event.back_to_back_count or 0) // 2 or 0))
end

---@type luamino.Component
return {
  order = 6,
  whole = true,
  detail = 0.75,
  start = function(self)
    self.shells, self.fired = {}, 0
  end,
  event = function(self, event)
    local scene, shells = self.scene, self.shells
    if event.player ~= scene.seat or scene.effects == 0 or scene.theme.calm then return end
    -- A match leaves no open sky, and has enough to read as it is.
    if scene.match and event.type ~= "finish" then return end
    for index = 1, math.min(shells_of(event), MOST - #shells) do
      self.fired = self.fired + 1
      local color = index == 1 and event.color or COLORS[self.fired % #COLORS + 1]
      shells[#shells + 1] =
        { at = scene.seconds + (index - 1) * APART, seed = self.fired, color = color }
    end
  end,
  update = function(self)
    local shells = self.shells
    while shells[1] and self.scene.seconds > shells[1].at + LIFE do
      table.remove(shells, 1)
    end
    self.hidden = not shells[1]
  end,
  draw = function(self, canvas)
    local scene = self.scene
    local burst = { count = 70, life = LIFE, size = 5, end_size = 2.5, shape = "spark" }
    burst.speed, burst.drag, burst.gravity = 520, 3.2, 110
    canvas:opacity(scene.effects)
    for _, shell in ipairs(self.shells) do
      local side = 0.3 + 0.14 * mood.noise(shell.seed)
      local x = scene.width * (0.5 + (shell.seed % 2 == 0 and side or -side))
      local y = scene.height * (0.16 + 0.4 * mood.noise(shell.seed + 1000))
      burst.color = shell.color
      canvas:particles(burst, x, y, scene.seconds - shell.at, shell.seed)
    end
    scene:animate()
  end,
}
