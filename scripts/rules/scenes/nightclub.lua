--- Lights that keep time with the music. If the mode's `scene_data` has a `line` and `squares`, as
--- Sweep's does, the line trails light and the squares throb on the beat.
local colour_game = require("shared.colour_game")
local mood = require("shared.mood")
local panels = require("shared.panels")
local scenery = require("shared.scenery")

local PINK, CYAN, LINE, BLACK = "#ff4fa8", "#38e0f0", "#ffe9a8", "#0a0618"
local HORIZON, BARS, MOST_SQUARES = 0.76, 40, 60

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_room(self, canvas)
  local w, h = self.box.w, self.box.h
  local y = HORIZON * h
  scenery.bands(canvas, { x = 0, y = 0, w = w, h = y }, BLACK, "#4a1460", 32)
  scenery.bands(canvas, { x = 0, y = y, w = w, h = h - y }, "#240c40", BLACK, 10)
  for ray = -12, 12 do
    local far, near = w / 2 + ray * w / 24, w / 2 + ray * w / 9
    canvas:polygon({ far, y, near + 2.5, h, near - 2.5, h }, "#8c2c6c")
  end
  canvas:rect(0, y - 1, w, 2, PINK)
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_lights(self, canvas)
  local w, h, now = self.box.w, self.box.h, self.mood
  local y = HORIZON * h
  canvas:opacity(self.scene.effects)
  for rung = 0, 5 do
    local near = (rung + now.drift % 1) / 6
    canvas:rect(0, y + near ^ 2 * (h - y), w, 1.5, canvas:fade(PINK, 0.2 + 0.4 * near))
  end
  for bar = 0, BARS - 1 do
    local side = math.abs(bar + 0.5 - BARS / 2) / (BARS / 2)
    local swing = 0.5 + 0.5 * math.sin(2 * now.clock + 40 * mood.noise(bar))
    local tall = h
      * (
        0.03
        + side ^ 2 * (0.16 + 0.14 * swing + 0.1 * now.energy)
        + 0.07 * now.pulse * mood.noise(bar + now.pulses * BARS)
      )
    local color = canvas:mix(CYAN, PINK, side)
    canvas:rect(
      (bar + 0.15) * w / BARS,
      y - tall,
      0.7 * w / BARS,
      tall,
      canvas:mix("#3a1054", color, 0.4)
    )
    canvas:rect((bar + 0.15) * w / BARS, y - tall - 7, 0.7 * w / BARS, 4, color)
  end
  for lamp = 0, 5 do
    local x = (lamp + 0.5) * w / 6
    local aim = x + 0.14 * w * math.sin(0.5 * now.drift + 2.1 * lamp)
    canvas:polygon(
      { x, 0, aim + w / 50, 0.5 * h, aim - w / 50, 0.5 * h },
      canvas:fade(lamp % 2 == 0 and CYAN or PINK, 0.07)
    )
    canvas:circle(x, 0, h / 60, lamp % 2 == 0 and CYAN or PINK)
  end
end

---@type luamino.Component
local sweep = {
  order = 68,
  anchor = "well",
  draw = function(self, canvas)
    local board, well, effects = self.board, self.box, self.scene.effects
    local data, pulse = board.view.scene_data or {}, mood.of(self.scene).pulse * effects
    if type(data.line) ~= "number" then return end
    local x, size = well.x + data.line * well.cell, well.cell
    canvas:opacity(1 - board.dim)
    canvas:polygon({
      x - 0.3 * size,
      well.y + well.h + 0.5 * size,
      x + 0.3 * size,
      well.y + well.h + 0.5 * size,
      x,
      well.y + well.h + 0.1 * size,
    }, LINE)
    if effects == 0 then return end
    canvas:blend("add")
    local trail = math.min(x - well.x, (2 + pulse) * size)
    canvas:rect(
      x - trail,
      well.y,
      trail,
      well.h,
      "#ff904000",
      { right = canvas:fade("#ff9040", (0.22 + 0.14 * pulse) * effects) }
    )
    for index, square in ipairs(data.squares or {}) do
      if index > MOST_SQUARES then break end
      local left, top = board:position(square[1][1], square[1][2] + 1)
      local style = { outline = (0.04 + 0.14 * pulse) * size, radius = 0.15 * size }
      canvas:rect(left, top, 2 * size, 2 * size, canvas:fade(LINE, 0.5 * pulse), style)
    end
  end,
}

--- A record, which turns once in four beats.
---@type luamino.Component
local record = {
  order = 20,
  anchor = "queue",
  draw = function(self, canvas)
    local box, now = panels.spare(self.board, 4.5), mood.of(self.scene)
    if not box then return end
    local reach = 0.42 * box.w
    canvas:move(box.x + box.w / 2, box.y + box.h / 2)
    canvas:circle(0, 0, reach, "#2c2444", { bottom = "#161028" })
    canvas:circle(0, 0, 0.72 * reach, "#ffffff20", { outline = 1 })
    canvas:circle(0, 0, reach * (0.36 + 0.05 * now.pulse * self.scene.effects), PINK)
    canvas:rotate(self.scene.effects > 0 and (self.board.view.beat or now.clock) * math.pi / 2 or 0)
    canvas:line(0, 0.5 * reach, 0, 0.92 * reach, CYAN, 0.06 * reach)
    canvas:circle(0, 0, 0.07 * reach, BLACK)
  end,
}

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Nightclub",
  description = "Neon lights that keep time with the music.",
  extends = "default",
  on_layout = panels.inset,
  components = colour_game({ text = "#fff0fa", muted = "#b890e0", accent = CYAN }, {
    backdrop = scenery.backdrop(BLACK),
    room = scenery.layer({ draw = draw_room }),
    lights = scenery.layer({ moves = true, draw = draw_lights }),
    frames = panels.component(function(_, canvas, box, is_well)
      local color = is_well and CYAN or PINK
      for _, ring in ipairs({ { 6, 0.15 }, { 4, 0.3 }, { 2, 1 } }) do
        local rim, paint = ring[1], canvas:fade(color, ring[2])
        canvas:rect(box.x - rim, box.y - rim, box.w + 2 * rim, rim, paint)
        canvas:rect(box.x - rim, box.y + box.h, box.w + 2 * rim, rim, paint)
        canvas:rect(box.x - rim, box.y, rim, box.h, paint)
        canvas:rect(box.x + box.w, box.y, rim, box.h, paint)
      end
      if not is_well then canvas:rect(box.x, box.y, box.w, box.h, "#0a0618a0") end
    end),
    well = { color = BLACK, grid_color = "#38e0f020", rim_color = false },
    stack = { bounce = 0 },
    sweep = sweep,
    record = record,
  }),
}
