--- Dunes under a sun that sets as the level rises. It is made for games of sand: a band lights up
--- from wall to wall, and then blows away.
local runs = require("shared.runs")

local SKY = luamino.shader([[
  uniform float dusk;
  vec3 paint(vec2 at) {
    vec3 high = mix(vec3(0.16, 0.17, 0.33), vec3(0.03, 0.03, 0.11), dusk);
    vec3 low = mix(vec3(0.72, 0.40, 0.27), vec3(0.30, 0.13, 0.25), dusk);
    vec3 color = mix(high, low, smoothstep(0.1, 0.8, at.y));
    float sun = length((at - vec2(0.86, 0.46 + 0.26 * dusk)) * vec2(size.x / size.y, 1.0));
    color += vec3(0.5, 0.28, 0.1) * exp(-7.0 * sun) * (1.0 - 0.6 * dusk);
    color = mix(color, vec3(1.0, 0.86, 0.6), 1.0 - smoothstep(0.055, 0.058, sun));
    for (int i = 0; i < 4; i++) {
      float n = float(i);
      float wave = at.x * (7.0 - n * 1.3) + n * 2.4;
      float crest = 0.62 + 0.085 * n + 0.035 * sin(wave) + 0.012 * sin(2.0 * wave + 1.0);
      vec3 sand = mix(vec3(0.42, 0.23, 0.19), vec3(0.11, 0.07, 0.10), n / 3.0) * (1.0 - 0.5 * dusk);
      sand *= 1.0 + 0.35 * exp(-22.0 * abs(at.y - crest));
      color = mix(color, sand, smoothstep(crest, crest + 0.003, at.y));
    }
    return color;
  }
]])

local LAST_LEVEL, MOST_GUSTS = 15, 12

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Desert",
  description = "Dunes under a sun that sets as the level rises.",
  extends = "plain",

  components = {
    backdrop = {
      update = function() end,
      draw = function(self, canvas)
        -- With no graphics card, filling the window with a picture takes most of a frame.
        if self.scene.detail < 0.75 then
          return canvas:rect(0, 0, self.box.w, self.box.h, "#33223a")
        end
        local dusk = math.max(0, math.min(1, (self.scene.view.level - 1) / (LAST_LEVEL - 1)))
        canvas:shader(SKY, 0, 0, self.box.w, self.box.h, { uniforms = { dusk = dusk }, rate = 0 })
      end,
    },
    well = { color = "#150f1ae8", grid_color = false, rim_color = "#c98f5a" },
    hold = { color = "#150f1ab0", caption_color = "#e8c9a8" },
    queue = { color = "#150f1ab0", caption_color = "#e8c9a8" },
    fields = { color = "#fff3e0", caption_color = "#e8c9a8" },
    rates = { color = "#fff3e0", caption_color = "#e8c9a8" },
    title = { color = "#e8c9a8" },
    callouts = { color = "#ffd877" },
    lock_bar = false,

    -- Dust rises where a piece lands.
    lock_flash = {
      seconds = 0.5,
      draw = function(self, canvas, event, age)
        local low, block = event.cells[1], self.box.cell * (self.board.view.scale or 1)
        for _, cell in ipairs(event.cells) do
          if cell[2] < low[2] then low = cell end
        end
        local x, y = self.board:position(low[1], low[2] - 1)
        -- stylua: ignore
        local dust = { count = 26, life = self.seconds, size = block / 6, color = event.color,
          speed = 7 * block, spread = 2.6, drag = 4, gravity = 9 * block, width = 2 * block }
        canvas:opacity(self.scene.effects)
        canvas:particles(dust, x + block / 2, y, age * self.seconds, event.time % 97)
      end,
    },

    -- A light runs along the band from the left wall.
    matched = {
      draw = function(self, canvas)
        local view, size = self.board.view, assert(self.box.cell)
        local flashing = assert(view.flashing)
        local part = (view.now - flashing.from) / math.max(1, flashing.to - flashing.from)
        local front = view.width * math.min(1, 1.6 * part)
        for _, run in ipairs(runs(flashing.cells)) do
          local x, y = self.board:position(run.x, run.y)
          local length = math.min(run.length, front - run.x)
          if length > 0 then canvas:rect(x, y, length * size, size, "#fff8e6d8") end
        end
      end,
    },

    -- The wind takes it.
    cell_pop = {
      order = 60,
      seconds = 0.9,
      draw = function(self, canvas, event, age)
        local view, cells = self.board.view, event.cells
        local block = self.box.cell * (view.scale or 1)
        canvas:opacity(self.scene.effects)
        for index = 1, #cells, math.max(1, #cells // MOST_GUSTS) do
          local cell = cells[index]
          local x, y = self.board:position(cell[1], cell[2])
          -- stylua: ignore
          local gust = { count = 24, life = self.seconds, size = block / 4, end_size = 0,
            color = view.styles[cell[3]].color, speed = 9 * block, direction = 1.1, spread = 0.9,
            drag = 1.5, width = 3 * block, height = block }
          canvas:particles(gust, x, y, age * self.seconds, index)
        end
      end,
    },
  },
}
