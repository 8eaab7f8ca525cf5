--- A warm light on the left and a cool one on the right, for two players in one well. They brighten
--- with the mode's `relay`, and a light over the well shows whose turn it is to clear.
local SKY = luamino.shader([[
  uniform float glow;
  vec3 paint(vec2 at) {
    vec3 color = mix(vec3(0.03, 0.035, 0.08), vec3(0.07, 0.06, 0.13), at.y);
    for (int i = 0; i < 2; i++) {
      float side = float(i);
      float ribbon = 0.5 + 0.25 * sin(at.x * 4.0 + side * 3.14 + 0.25 * time);
      float light = exp(-3.0 * abs(at.x - side)) * (0.35 + exp(-7.0 * abs(at.y - ribbon)));
      color += mix(vec3(1.0, 0.5, 0.2), vec3(0.15, 0.65, 1.0), side) * light * (0.16 + 0.22 * glow);
    }
    return color;
  }
]])

local COLORS, MOST_RELAY = { "#ff9f43", "#37c6e8" }, 8

---@param board luamino.SceneBoard
---@return number relay
---@return number? last the lane of whoever cleared last
local function relay_of(board)
  local data = board.view.scene_data or {}
  return tonumber(data.relay) or 1, tonumber(data.last)
end

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Twilight",
  description = "A warm light and a cool one, for two players in one well.",
  extends = "default",

  components = {
    backdrop = {
      update = function(self)
        self.scene.vars.has_backdrop = true
        local wanted = math.min(1, (relay_of(self.scene.board) - 1) / (MOST_RELAY - 1))
        self.glow = (self.glow or 0)
          + (wanted - (self.glow or 0)) * math.min(1, 3 * self.scene.elapsed)
      end,
      draw = function(self, canvas)
        if self.scene.detail < 0.75 then
          return canvas:rect(0, 0, self.box.w, self.box.h, "#0e0f1d")
        end
        local options = { resolution = 0.08, rate = 20, uniforms = { glow = self.glow } }
        if self.scene.effects == 0 then options.time = 0 end
        canvas:shader(SKY, 0, 0, self.box.w, self.box.h, options)
      end,
    },
    well = { color = "#0b0d18e0", grid_color = "#ffffff10", rim_color = "#5d6488" },
    hold = { color = "#0b0d18a0" },
    queue = { color = "#0b0d18a0" },
    fields = { color = "#f2f4ff" },

    turn = {
      order = 15,
      anchor = "well",
      draw = function(self, canvas)
        local board, well = self.board, self.box
        local _, last = relay_of(board)
        if board.lanes < 2 or not last or last == 0 or last == board.lane then return end
        local color, width = COLORS[(board.lane - 1) % #COLORS + 1], well.w / board.lanes
        local x, height = well.x + (board.lane - 1) * width, 3 * well.cell
        canvas:rect(
          x,
          well.y,
          width,
          height,
          canvas:fade(color, 0.2),
          { bottom = canvas:fade(color, 0) }
        )
        canvas:rect(x, well.y - 3, width, 3, color)
      end,
    },
  },
}
