--- A hall of arches at night, lit by braziers. The jewels glint, and a great one turns beside them.
local colour_game = require("shared.colour_game")
local mood = require("shared.mood")
local panels = require("shared.panels")
local scenery = require("shared.scenery")

local GOLD, BRONZE, STONE, NIGHT = "#f4d078", "#80541c", "#1c2c3c", "#0a1220"
local GLASS = { "#2a6fd0", "#23a89a", "#7a48c8", "#c8406c", "#e0a030" }
local FACETS = 8

--- The width of a bay, and the places of the windows and the pillars that can be seen.
---@param scene luamino.Scene
---@return number
---@return number[]
---@return number[]
local function bays_of(scene)
  local width, windows, pillars = math.max(scene.height / 3.6, scene.width / 12), {}, {}
  local count = math.ceil(scene.width / width)
  for half = -count, count do
    local x, list = (scene.width + half * width) / 2, half % 2 == 0 and pillars or windows
    local is_seen = x > -width / 4 and x < scene.width + width / 4
    if is_seen and not scenery.is_covered(scene, x, 0) then list[#list + 1] = x end
  end
  return width, windows, pillars
end

--- The boxes come before the polygons, since each change between the two costs the painter time.
---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_hall(self, canvas)
  local w, h = self.box.w, self.box.h
  local bay, windows, pillars = bays_of(self.scene)
  local half, top, pane, thick = 0.26 * bay, 0.24 * h, 0.07 * h, 0.1 * bay
  scenery.bands(canvas, { x = 0, y = 0, w = w, h = 0.82 * h }, NIGHT, "#22364a", 20)
  scenery.bands(canvas, { x = 0, y = 0.82 * h, w = w, h = 0.18 * h }, "#16222e", "#060a10", 8)
  for _, x in ipairs(windows) do
    canvas:rect(x - half - 5, top - half - 9, 2 * half + 10, 6 * pane + half + 14, "#050810")
    for column = 0, 2 do
      local color = canvas:mix(GLASS[column + 1], NIGHT, 0.6)
      canvas:rect(x - half + column * half / 1.5 + 1, top, half / 1.5 - 2, 6 * pane, color)
    end
  end
  for _, x in ipairs(pillars) do
    for flute, light in ipairs({ 0.1, 0.55, 1, 0.6, 0 }) do
      canvas:rect(
        x + (0.4 * flute - 1.4) * thick,
        0,
        0.4 * thick,
        0.84 * h,
        canvas:mix(STONE, "#4c6478", light)
      )
    end
    for _, y in ipairs({ 0.1 * h, 0.82 * h }) do
      canvas:rect(x - 1.4 * thick, y, 2.8 * thick, 0.025 * h, "#50687c")
    end
  end
  for _, x in ipairs(pillars) do
    local y = 0.58 * h
    canvas:polygon(
      { x - thick, y, x + thick, y, x + thick / 3, y + thick, x - thick / 3, y + thick },
      GOLD
    )
  end
  for index, x in ipairs(windows) do
    for petal = 0, 5 do
      local from, to = petal * math.pi / 6 + 0.04, (petal + 1) * math.pi / 6 - 0.04
      -- stylua: ignore
      canvas:polygon({ x, top - 4, x + half * math.cos(from), top - 4 - half * math.sin(from),
        x + half * math.cos(to), top - 4 - half * math.sin(to) }, GLASS[petal % 2 * 3 + 2])
    end
    for piece = 0, 17 do
      local left, y = x + (piece % 3 - 1) * half / 1.5, top + (piece // 3 + 0.5) * pane
      local color = piece % 3 == 1 and 4 + piece % 2
        or math.floor(mood.noise(piece + 18 * index) * 3) + 1
      local wide, tall = half / 3 - 1, pane / 2 - 1
      canvas:polygon(
        { left, y - tall, left + wide, y, left, y + tall, left - wide, y },
        GLASS[color]
      )
    end
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_fires(self, canvas)
  local bay, _, pillars = bays_of(self.scene)
  -- stylua: ignore
  local fire = { count = 12, life = 0.9, size = bay / 6, end_size = bay / 30,
    color = "#ffc060", end_color = "#ff401000", speed = bay * (0.35 + 0.3 * self.mood.energy),
    spread = 0.4, width = bay / 9, shape = "glow", loop = true }
  canvas:blend("add")
  canvas:opacity(self.scene.effects)
  for index, x in ipairs(pillars) do
    canvas:particles(fire, x, 0.57 * self.box.h, self.mood.clock + 1, index)
  end
end

--- It takes the colour of the last jewels to pop.
---@type luamino.Component
local great_jewel = {
  order = 20,
  anchor = "queue",
  color = "cyan",
  event = function(self, event)
    local style = event.type == "cells_pop"
      and event.cells[1]
      and self.board.view.styles[event.cells[1][3]]
    if style and self.scene.seconds - (self.changed_at or -1) > 0.5 then
      self.color, self.changed_at = style.color, self.scene.seconds
    end
  end,
  draw = function(self, canvas)
    local box, turn = panels.spare(self.board, 4.5), 0.5 * mood.of(self.scene).drift
    if not box then return end
    local reach = 0.36 * box.w
    canvas:move(box.x + box.w / 2, box.y + box.h / 2 - 0.3 * reach)
    for facet = 1, FACETS do
      local from, to =
        turn + facet * 2 * math.pi / FACETS, turn + (facet + 1) * 2 * math.pi / FACETS
      local left, right, light =
        reach * math.sin(from), reach * math.sin(to), 0.5 + 0.5 * math.cos(from + 1)
      if right > left + 0.5 then
        local crown = { left, 0, right, 0, 0.6 * right, -0.5 * reach, 0.6 * left, -0.5 * reach }
        canvas:polygon(crown, canvas:mix(self.color, "#ffffff", 0.75 * light ^ 3))
        canvas:polygon(
          { left, 0, right, 0, 0, 1.25 * reach },
          canvas:mix(self.color, NIGHT, 0.75 * (1 - light))
        )
      end
    end
  end,
}

--- Now and then a cell catches the light.
---@type luamino.Component
local glints = {
  order = 56,
  anchor = "well",
  detail = 0.5,
  draw = function(self, canvas)
    local view, clock = self.board.view, mood.of(self.scene).clock
    if view.stack_opacity < 1 then return end
    for glint = 1, 4 do
      local age = clock + glint / 4
      local seed = 8 * (age // 1) + 2 * glint
      local x, y =
        math.floor(mood.noise(seed) * view.width), math.floor(mood.noise(seed + 1) * view.height)
      local style = view.rows[y + 1] and view.styles[view.rows[y + 1][x + 1]]
      local reach = 0.36 * self.box.cell * math.sin(age % 1 * math.pi) * self.scene.effects
      if style and not style.opacity and reach > 1 then
        local left, top = self.board:position(x + 0.3, y - 0.28)
        canvas:polygon(scenery.star(left, top, reach, reach / 6, 4), "#ffffffe0")
      end
    end
  end,
}

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Temple",
  description = "Gold and stained glass, by the light of braziers.",
  extends = "default",
  on_layout = panels.inset,
  components = colour_game({ text = "#fff3d6", muted = "#c4a468", accent = GOLD }, {
    backdrop = scenery.backdrop(NIGHT),
    hall = scenery.layer({ draw = draw_hall }),
    fires = scenery.layer({ moves = true, draw = draw_fires }),
    frames = panels.component(function(self, canvas, box, is_well)
      local rim = (is_well and 0.26 or 0.08) * self.board.unit
      local x, y, w, h = box.x - rim, box.y - rim, box.w + 2 * rim, box.h + 2 * rim
      if not is_well then canvas:rect(box.x, box.y, box.w, box.h, "#0a0e1a") end
      canvas:rect(x, y, w, rim, GOLD)
      canvas:rect(x, y + h - rim, w, rim, BRONZE)
      for _, left in ipairs({ x, box.x + box.w }) do
        canvas:rect(left, y, rim, h, GOLD, { bottom = BRONZE })
        for _, top in ipairs({ y, box.y + box.h }) do
          local reach = rim + 0.18 * self.board.unit
          canvas:polygon(scenery.star(left + rim / 2, top + rim / 2, reach, reach, 2), GOLD)
          canvas:polygon(
            scenery.star(left + rim / 2, top + rim / 2, reach / 2, reach / 2, 2),
            GLASS[4]
          )
        end
      end
    end),
    well = { color = "#070a14", grid_color = "#f4d07818", rim_color = false },
    stack = { bounce = 0.04 },
    great_jewel = great_jewel,
    glints = glints,
  }),
}
