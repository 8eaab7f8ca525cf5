--- An arcade game's backgrounds. Each section has its own pair of colours and a slowly turning
--- figure, and fades in from the dark.
local mood = require("shared.mood")
local scenery = require("shared.scenery")

local FADE = 0.8

--- Each is drawn round the origin, out to `reach`.
---@type table<string, fun(canvas: luamino.Canvas, reach: number, color: any, dark: any)>
local FIGURES = {}

function FIGURES.gear(canvas, reach, color, dark)
  local corners = {}
  for corner = 0, 63 do
    local radius, angle = (corner % 4 < 2 and 1 or 0.85) * reach, corner * math.pi / 32
    table.move({ radius * math.sin(angle), radius * math.cos(angle) }, 1, 2, #corners + 1, corners)
  end
  canvas:polygon(corners, color)
  scenery.disc(canvas, 0, 0, 0.12 * reach, dark)
  for _ = 1, 6 do
    canvas:rotate(math.pi / 3)
    local near, far = 0.28 * reach, 0.62 * reach
    canvas:polygon(
      { -0.3 * near, near, 0.3 * near, near, 0.42 * far, far, 0, 1.1 * far, -0.42 * far, far },
      dark
    )
  end
end

function FIGURES.orbits(canvas, reach, color)
  canvas:circle(0, 0, 0.2 * reach, color, { glow = 0.06 * reach })
  for orbit = 2, 5 do
    local corners = scenery.star(0, 0, 0.2 * orbit * reach, 0.2 * orbit * reach, 16)
    for i = 1, #corners, 2 do
      canvas:line(
        corners[i],
        corners[i + 1],
        corners[(i + 1) % #corners + 1],
        corners[(i + 2) % #corners + 1],
        color,
        2
      )
    end
    canvas:rotate(2.4)
    canvas:circle(0, 0.2 * orbit * reach, (0.04 + 0.05 * mood.noise(orbit)) * reach, color)
  end
end

function FIGURES.crystal(canvas, reach, color)
  for _ = 1, 6 do
    canvas:rotate(math.pi / 3)
    canvas:polygon(
      { 0, 0.08 * reach, 0.06 * reach, 0.3 * reach, 0, reach, -0.06 * reach, 0.3 * reach },
      color
    )
    for twig = 2, 4 do
      local y, length = 0.19 * twig * reach, (0.36 - 0.06 * twig) * reach
      canvas:line(0, y, length, y + 0.6 * length, color, 0.025 * reach)
      canvas:line(0, y, -length, y + 0.6 * length, color, 0.025 * reach)
    end
  end
end

function FIGURES.vortex(canvas, reach, color)
  for step = 0, 11 do
    local half = 0.72 * reach * 0.82 ^ step
    for _ = 1, 4 do
      canvas:rotate(math.pi / 2)
      canvas:rect(-half, -half, 2 * half, 0.06 * half, color)
    end
    canvas:rotate(0.24)
  end
end

function FIGURES.compass(canvas, reach, color, dark)
  for point = 15, 0, -1 do
    local length = (point < 4 and 1 or point < 8 and 0.72 or 0.5) * reach
    canvas:push()
    canvas:rotate(
      point < 4 and point * math.pi / 2
        or point < 8 and (point + 0.5) * math.pi / 2
        or (point + 0.5) * math.pi / 4
    )
    canvas:polygon({ 0, 0, 0.13 * length, 0.2 * length, 0, length }, color)
    canvas:polygon({ 0, 0, -0.13 * length, 0.2 * length, 0, length }, canvas:mix(color, dark, 0.5))
    canvas:pop()
  end
end

function FIGURES.eclipse(canvas, reach, color)
  canvas:polygon(scenery.star(0, 0, reach, 0.5 * reach, 13), canvas:mix(color, "#100204", 0.5))
  canvas:polygon(scenery.star(0, 0, 0.76 * reach, 0.5 * reach, 26), color)
  scenery.disc(canvas, 0, 0, 0.5 * reach, "#ffb070")
  scenery.disc(canvas, 0, 0, 0.485 * reach, "#050102")
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param look string[]
local function draw_sky(canvas, self, look)
  scenery.bands(canvas, self.box, "#030308", look[2], 36)
end

--- Makes the layer, from a list that has a figure, a dark colour and a bright one for each section.
---@param looks string[][]
---@return luamino.Component
return function(looks)
  local layer = scenery.layer({})
  layer.depends = false
  function layer.draw(self, canvas)
    local scene, view, now = self.scene, self.scene.view, self.mood
    local section =
      math.floor((view.scene_data or {}).sections and view.level // 100 or view.lines // 10)
    if self.section and section ~= self.section then self.changed_at = now.clock end
    self.section = section
    local look, revision = looks[section % #looks + 1], scene.revision .. " " .. section
    canvas:group("section sky", revision, draw_sky, self, look)
    if scene.detail < 0.75 then return end
    if self.changed_at then
      canvas:opacity(math.min(1, (now.clock - self.changed_at) / FADE + 1 - scene.effects))
    end
    for side = -1, 1, 2 do
      local reach = math.min(scene.width, scene.height) * (0.23 - 0.04 * side)
      local color = canvas:mix(look[2], look[3], 0.45 - 0.1 * side)
      canvas:push()
      canvas:move(scene.width * (0.5 + 0.38 * side), scene.height * (0.47 - 0.16 * side))
      canvas:rotate(side * now.drift * (0.06 + 0.02 * side))
      canvas:group("section figure " .. side, revision, FIGURES[look[1]], reach, color, look[2])
      canvas:pop()
    end
  end
  return layer
end
