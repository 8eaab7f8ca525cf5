--- Hills on a fine day. A large jelly watches, and the stones that wait hang over the well.
local colour_game = require("shared.colour_game")
local mood = require("shared.mood")
local panels = require("shared.panels")
local scenery = require("shared.scenery")

local PLUM, CREAM = "#33204d", "#fff4dc"
local HILLS, PETALS = { "#9fdc9a", "#6cc677", "#43a862" }, { "#ffffff", "#ffe066", "#ff9ec4" }
local STONE = { color = "gray", shape = "ball", symbol = "asleep" }
local BOULDER = { color = "red", shape = "ball", symbol = "angry" }

---@param rank integer from 1, the furthest
---@param across number from 0 to 1
---@return number down from 0 to 1
local function crest(rank, across)
  return 0.5 + 0.115 * rank + 0.05 * math.sin(across * (11 - 2 * rank) + 2.2 * rank)
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_land(self, canvas)
  local w, h = self.box.w, self.box.h
  scenery.bands(canvas, { x = 0, y = 0, w = w, h = 0.67 * h }, "#3d8fe0", "#d2f0f8", 32)
  -- Only a hill's crest is a polygon. Its body is a box, which is far quicker to paint.
  for rank, color in ipairs(HILLS) do
    local top = (0.55 + 0.115 * rank) * h
    canvas:rect(0, top - 1, w, 0.115 * h + 2, color)
  end
  canvas:polygon(scenery.star(0.9 * w, 0.17 * h, 0.125 * h, 0.09 * h, 14), "#fff3a080")
  for rank, color in ipairs(HILLS) do
    for step = 0, 31 do
      local left, right = self.scene:snap(step / 32 * w), self.scene:snap((step + 1) / 32 * w)
      local foot = (0.555 + 0.115 * rank) * h
      local from, to = crest(rank, step / 32) * h, crest(rank, (step + 1) / 32) * h
      canvas:polygon({ left - 1, from, right + 1, to, right + 1, foot, left - 1, foot }, color)
    end
  end
  canvas:circle(0.9 * w, 0.17 * h, 0.075 * h, "#fff6b8", { bottom = "#ffd84d" })
  for plant = 1, 40 do
    local across, size, rank = mood.noise(plant + 40), h / 30, plant <= 8 and 1 or plant % 2 + 2
    local x, y = across * w, (crest(rank, across) + 0.02) * h
    local is_seen = not scenery.is_covered(self.scene, x, 0)
    if is_seen and rank == 1 then
      canvas:rect(x - size / 7, y - 1.4 * size, size / 3.5, 1.4 * size, "#9a7050")
      canvas:circle(x, y - 1.9 * size, size, "#78cc80", { bottom = "#3f9c68" })
    elseif is_seen then
      y = y + 0.06 * h * mood.noise(plant)
      canvas:circle(x, y, 0.1 * rank * size, PETALS[plant % 3 + 1])
      canvas:circle(x, y, 0.04 * rank * size, "#f09030")
    end
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_clouds(self, canvas)
  local w, h = self.box.w, self.box.h
  for cloud = 1, 5 do
    local size = h * (0.025 + 0.02 * mood.noise(cloud))
    local x = (cloud * w / 4 + self.mood.drift * size / 4) % (1.2 * w + 6 * size) - 4 * size
    local y = h * (0.1 + 0.33 * (cloud * 0.38 % 1))
    canvas:rect(x - 2.4 * size, y, 5 * size, 1.3 * size, "#f6fbff", 0.65 * size)
    canvas:circle(x - 0.7 * size, y, 1.1 * size, "#f6fbff")
    canvas:circle(x + 0.9 * size, y + 0.2 * size, 0.85 * size, "#f6fbff")
  end
end

--- It sleeps in a pause, frowns at danger, and jumps higher at each link of a chain.
---@type luamino.Component
local mascot = {
  order = 20,
  anchor = "queue",
  chain = 0,
  cheered_at = -math.huge,
  event = function(self, event)
    local style = event.type == "cells_pop"
      and event.cells[1]
      and self.board.view.styles[event.cells[1][3]]
    if not style then return end
    self.color, self.chain, self.cheered_at = style.color, event.chain or 1, self.scene.seconds
  end,
  draw = function(self, canvas)
    local scene, board, box = self.scene, self.board, panels.spare(self.board, 5)
    if not box then return end
    local size, age = 0.66 * box.w, scene.seconds - self.cheered_at
    local x, floor = box.x + box.w / 2, box.y + box.h - 0.6 * board.unit
    local height = math.min(box.h - size - board.unit, (0.6 + 0.6 * self.chain) * board.unit)
    local jump = age < 0.5 and math.sin(age * 2 * math.pi) * height or 0
    size = size * (1 + 0.025 * math.sin(3 * mood.of(scene).clock) * scene.effects)
    local face = scene.state == "paused" and "asleep"
      or board.danger > 0 and "angry"
      or age < 1.2 and "smile"
      or "eyes"
    canvas:rect(
      x - 0.42 * size,
      floor - 0.1 * size,
      0.84 * size,
      0.16 * size,
      "#00000050",
      0.08 * size
    )
    canvas:cell(
      { color = self.color or "green", shape = "blob", symbol = face },
      x - size / 2,
      floor - size - jump * scene.effects,
      size
    )
  end,
}

--- A stone for each row that waits, and a red one for each five.
---@type luamino.Component
local nuisance = {
  order = 15,
  anchor = "garbage",
  depends = function(self)
    return self.board.standing
  end,
  draw = function(self, canvas)
    local well, rows =
      self.board.anchors.well, self.board.standing and self.board.standing.incoming or 0
    if not well or rows == 0 then return end
    local size, count =
      math.min(well.w / 8, well.y - well.ceiling), math.min(8, rows // 5 + math.ceil(rows % 5))
    canvas:rect(well.x, well.ceiling, count * size, size, PLUM, size / 2)
    for place = 1, count do
      canvas:cell(
        place <= rows // 5 and BOULDER or STONE,
        well.x + (place - 1) * size,
        well.ceiling,
        size
      )
    end
  end,
}

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Meadow",
  description = "Hills on a fine day, and a jelly who cheers for your chains.",
  extends = "default",
  on_layout = panels.inset,
  components = colour_game({ text = CREAM, muted = "#c9b0ea", accent = "#ffd84d", name = PLUM }, {
    backdrop = scenery.backdrop("#3d8fe0"),
    land = scenery.layer({ draw = draw_land }),
    clouds = scenery.layer({ moves = true, draw = draw_clouds }),
    frames = panels.component(function(self, canvas, box, is_well)
      local unit = self.board.unit
      local rim = (is_well and 0.36 or 0.14) * unit
      local left, top, w, h = box.x - rim, box.y - rim, box.w + 2 * rim, box.h + 2 * rim
      if not is_well then
        canvas:rect(left, top, w, h, CREAM, 0.5 * unit)
        return canvas:rect(box.x, box.y, box.w, box.h, PLUM, 0.38 * unit)
      end
      canvas:rect(left, top, w, rim, CREAM, rim / 2)
      canvas:rect(left, box.y + box.h, w, rim, CREAM, rim / 2)
      canvas:rect(left, top, rim, h, CREAM, rim / 2)
      canvas:rect(box.x + box.w, top, rim, h, CREAM, rim / 2)
      for stripe = 0, #self.scene.boards <= 4 and 19 or -1 do
        for _, x in ipairs({ box.x - rim, box.x + box.w }) do
          local y, pitch = box.y + stripe * box.h / 20, box.h / 40
          canvas:polygon(
            { x, y + pitch / 2, x + rim, y, x + rim, y + pitch, x, y + 1.5 * pitch },
            "#ff7fa8"
          )
        end
      end
    end),
    well = { color = "#241638", grid_color = "#ffffff0c", rim_color = false },
    stack = { bounce = 0.2 },
    crowd = { plate_color = "background" },
    small_board = { plate_color = PLUM },
    mascot = mascot,
    nuisance = nuisance,
  }),
}
