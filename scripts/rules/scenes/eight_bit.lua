--- A home console: black boxes and dotted letters before a range of mountains, all in two colours
--- that change with the level.
local mood = require("shared.mood")
local panels = require("shared.panels")
local pixelated = require("shared.pixelated")
local retro = require("shared.retro")
local scenery = require("shared.scenery")

--- Those of the first ten rows of shared/tiles.png.
-- stylua: ignore
local PALETTES = {
  { "#2458f0", "#48c0fc" }, { "#10a040", "#b0f030" }, { "#c820b8", "#fc88d8" },
  { "#3060f8", "#50e060" }, { "#e01860", "#58f0a0" }, { "#20b890", "#8098fc" },
  { "#f04010", "#909098" }, { "#7038f0", "#c01840" }, { "#1868e0", "#f85030" },
  { "#e85010", "#fcb040" },
}
local COLUMNS =
  { cyan = 0, yellow = 0, purple = 0, blue = 1, green = 1, orange = 2, red = 2, gray = 3 }
local BLACK, WHITE = "#000000", "#fcfcfc"

---@param board luamino.SceneBoard
---@return integer
local function palette_of(board)
  return math.floor(board.view.level) % #PALETTES
end

--- A ridge of steps, whose top edge catches the light.
---@param canvas luamino.Canvas
---@param scene luamino.Scene
---@param dot number
---@param rank integer from 1, the furthest
---@param colors string[]
local function draw_ridge(canvas, scene, dot, rank, colors)
  local rock, step = canvas:mix(BLACK, colors[1], 0.62 - 0.17 * rank), 2 * dot
  local light = canvas:mix(rock, colors[2], 0.75 - 0.2 * rank)
  for column = 0, scene.width // step do
    local far = math.abs((column + 9 * rank) % (34 - 5 * rank) - (17 - 2.5 * rank))
    local near = math.abs((column + 4 * rank) % 9 - 4.5)
    local top = (scene.height * (0.38 + 0.15 * rank) + (1.3 * far + near) * dot) // dot * dot
    local foot = math.min(scene.height, scene.height * (0.53 + 0.15 * rank) + 22 * dot)
    canvas:rect(column * step, top, step, (rank == 3 and scene.height or foot) - top, rock)
    canvas:rect(
      column * step,
      top,
      step,
      dot * (rank == 1 and far < 6 and 2 + column % 3 or 1),
      light
    )
  end
end

local landscape = scenery.layer({
  depends = function(self)
    return palette_of(self.board)
  end,
  draw = function(self, canvas)
    local scene, colors = self.scene, PALETTES[palette_of(self.board) + 1]
    local dot = math.max(scene.pixel, scene:snap(math.max(scene.width, scene.height) / 160))
    local sky = { x = 0, y = 0, w = scene.width, h = 0.53 * scene.height + 22 * dot }
    scenery.bands(canvas, sky, "#04040c", canvas:mix(BLACK, colors[1], 0.85), 9)
    for star = 1, 50 do
      local x, y =
        mood.noise(star) * sky.w // dot * dot, mood.noise(star + 99) * sky.h * 0.6 // dot * dot
      canvas:rect(x, y, dot / 2, dot / 2, star % 3 == 0 and WHITE or colors[2])
    end
    local x, y = 0.88 * scene.width // dot * dot, 0.2 * scene.height // dot * dot
    for row = -8, 7 do
      local half = math.floor(math.sqrt(64 - (row + 0.5) ^ 2) + 0.5)
      canvas:rect(x - half * dot, y + row * dot, 2 * half * dot, dot, WHITE)
      canvas:rect(x - half * dot, y + row * dot, (4 + row // 3) * dot, dot, colors[2])
    end
    for rank = 1, 3 do
      draw_ridge(canvas, scene, dot, rank, colors)
    end
  end,
})

local frames = panels.component(function(self, canvas, box)
  local dot = math.max(self.scene.pixel, self.scene:snap(self.board.unit / 10))
  local x, y, w, h = box.x - 3 * dot, box.y - 3 * dot, box.w + 6 * dot, box.h + 6 * dot
  for ring, color in ipairs({ PALETTES[palette_of(self.board) + 1][2], WHITE }) do
    local inset = (ring - 1) * dot
    for _, edge in ipairs({ inset, h - inset - dot }) do
      canvas:rect(x + dot, y + edge, w - 2 * dot, dot, color)
    end
    for _, edge in ipairs({ inset, w - inset - dot }) do
      canvas:rect(x + edge, y + dot, dot, h - 2 * dot, color)
    end
  end
  canvas:rect(x + 2 * dot, y + 2 * dot, w - 4 * dot, h - 4 * dot, BLACK)
end)
frames.depends = landscape.depends

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "8-bit",
  description = "An old console's dots, in colours that change with the level.",
  extends = "plain",
  on_start = function(scene)
    function scene.vars.tile(board, color)
      return { 8 * (COLUMNS[color] or #color % 3), 8 * palette_of(board), 8, 8 }
    end
  end,
  on_layout = panels.inset,
  components = retro({ text = WHITE, muted = "#a8a8b8", accent = "#fcd848" }, {
    backdrop = scenery.backdrop("#04040c"),
    landscape = landscape,
    frames = frames,
    well = { color = BLACK, grid_color = "#ffffff0c", rim_color = false },
    statistics = pixelated(
      require("components.statistics"),
      { color = "#fc7460", caption_color = "#a8a8b8" }
    ),
    wipe = require("effects.wipe"),
    clear_sparks = false,
    clear_flash = false,
    level_sweep = false,
  }),
}
