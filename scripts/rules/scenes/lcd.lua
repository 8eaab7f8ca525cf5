--- A pocket console: four shades of green on a slow screen, whose dots can be seen.
local panels = require("shared.panels")
local pixelated = require("shared.pixelated")
local retro = require("shared.retro")
local scenery = require("shared.scenery")
local with = require("shared.with")

--- The shades of the last row of shared/tiles.png, whose tiles show the gaps between their dots.
local PALE, LIGHT, DARK, INK, DOTS = "#c6d39b", "#8fa56c", "#51704c", "#1f3629", 8
local COLUMNS =
  { cyan = 0, yellow = 1, blue = 2, purple = 3, green = 4, red = 5, orange = 6, gray = 7 }
local SHELL, BEZEL = "#c8553d", "#23222b"

--- The glass that a board is behind.
---@param board luamino.SceneBoard
---@return luamino.Box
local function glass_of(board)
  local anchors, margin = board.anchors, 0.4 * board.unit
  local well, left, right = anchors.well, anchors.left, anchors.right
  if not (well and left and right) then return board.box end
  local top = math.max(board.box.y, math.min(left.y - 1.5 * board.unit, well.y - 2.2 * well.cell))
  local foot = math.max(left.y + left.h, well.y + well.h) + (anchors.name and 30 or margin / 2)
  return {
    x = left.x - margin,
    y = top,
    w = right.x + right.w - left.x + 2 * margin,
    h = foot - top,
  }
end

--- The buttons and the speaker, where a lone board leaves room for them.
---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_shell(self, canvas)
  local scene, unit, glass = self.scene, self.board.unit, glass_of(self.board)
  scenery.bands(canvas, self.box, "#dd6a4c", "#a8402f", 24)
  local room = glass.x - 1.2 * unit
  if #scene.boards > 1 or room < 6 * unit then return end
  local x, y, far = room / 2, glass.y + 0.5 * glass.h, scene.width - room / 2
  canvas:circle(x, y, 2.9 * unit, "#a8402f", { bottom = "#dd6a4c" })
  for _, layer in ipairs({ { 0.15 * unit, "#00000060" }, { 0, BEZEL } }) do
    local down, color = layer[1], layer[2]
    canvas:rect(x - 2.3 * unit, y - 0.75 * unit + down, 4.6 * unit, 1.5 * unit, color, unit / 4)
    canvas:rect(x - 0.75 * unit, y - 2.3 * unit + down, 1.5 * unit, 4.6 * unit, color, unit / 4)
  end
  canvas:circle(x, y, 0.45 * unit, "#15141a", { bottom = "#3a3945" })
  for side = -1, 1, 2 do
    local left, top = far + 1.4 * side * unit, y - 0.8 * side * unit
    canvas:circle(left, top + 0.15 * unit, 1.12 * unit, "#00000060")
    canvas:circle(left, top, 1.08 * unit, "#fff0cf", { bottom = "#dcc08c" })
  end
  for hole = 0, 23 do
    canvas:circle(
      far + (hole % 6 - 2.5) * 0.6 * unit,
      y + (5.5 + hole // 6 * 0.6) * unit,
      0.14 * unit,
      "#5e2018"
    )
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_screen(self, canvas)
  local board, well, unit = self.board, self.box, self.board.unit
  if board.lane > 1 then return end
  local glass, dot = glass_of(board), well.cell / DOTS
  local side = (#self.scene.boards > 1 and 0.3 or 1.2) * unit
  canvas:rect(
    glass.x - side,
    glass.y - 0.3 * unit,
    glass.w + 2 * side,
    glass.h + 0.6 * unit,
    BEZEL,
    side / 2
  )
  canvas:rect(glass.x, glass.y, glass.w, glass.h, LIGHT)
  canvas:rect(well.x, glass.y, well.w, well.y + well.h - glass.y, PALE)
  if side > unit then
    canvas:circle(glass.x - side / 2, glass.y + 3 * unit, unit / 6, "#ff5040", { glow = unit / 6 })
  end
  for _, name in ipairs({ "left", "right" }) do
    local box = board.anchors[name] --[[@as luamino.Anchor]]
    local line = math.max(1, dot * 0.75)
    canvas:rect(box.x + box.w, box.y + dot, dot, box.h, DARK)
    canvas:rect(box.x, box.y, box.w, box.h, INK)
    canvas:rect(box.x + line, box.y + line, box.w - 2 * line, box.h - 2 * line, PALE)
  end
  local wall = math.min(3 * dot, 0.45 * unit)
  for _, x in ipairs({ well.x - wall, well.x + well.w }) do
    canvas:rect(x, glass.y, wall, well.y + well.h - glass.y, INK)
    for row = 1, #self.scene.boards <= 2 and math.min(board.view.height, 30) or 0 do
      canvas:rect(
        x + wall / 3,
        well.y + well.h - (row - 0.25) * well.cell,
        wall / 3,
        well.cell / 2,
        LIGHT
      )
    end
  end
  canvas:rect(well.x - wall, well.y + well.h, well.w + 2 * wall, dot, INK)
end

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "LCD",
  description = "A pocket console's screen, in four shades of green.",
  extends = "plain",
  on_start = function(scene)
    function scene.vars.tile(_, color)
      return { 32 * (COLUMNS[color] or #color % 7), 96, 32, 32 }
    end
  end,
  -- Where it costs little room, a dot is a whole number of pixels.
  on_layout = function(board, scene)
    panels.inset(board)
    local well = board.anchors.well --[[@as luamino.Anchor]]
    local cell = scene:snap(well.cell / DOTS) * DOTS
    if cell < 0.9 * well.cell then return end
    local w, h = cell * board.view.width, cell * board.view.height
    well.x, well.y, well.w, well.h =
      scene:snap(well.x + (well.w - w) / 2), well.y + well.h - h, w, h
  end,
  components = retro({ text = INK, muted = DARK, accent = INK, only = INK }, {
    backdrop = scenery.backdrop(SHELL),
    shell = scenery.layer({ draw = draw_shell }),
    screen = { order = 8, anchor = "well", depends = function() end, draw = draw_screen },
    well = { color = false, grid_color = "#8fa56c40", rim_color = false, danger_color = INK },
    statistics = pixelated(require("components.statistics"), { ink = INK }),
    afterimage = with(require("effects.afterimage"), { color = DARK }),
    wipe = with(require("effects.wipe"), { seconds = 1 }),
    garbage_bar = { color = false, ready_color = PALE, waiting_color = PALE },
    crowd = { plate_color = "background" },
    small_board = { plate_color = PALE },
    lock_bar = { color = INK },
    lock_flash = { color = PALE },
    garbage_flash = { color = DARK },
    drop_trail = false,
    clear_sparks = false,
    clear_flash = false,
    level_sweep = false,
  }),
}
