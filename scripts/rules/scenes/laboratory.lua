--- A bottle on a bench, before shelves of flasks. The germs fidget in it, and a dish shows how many
--- of each colour are left.
local colour_game = require("shared.colour_game")
local mood = require("shared.mood")
local panels = require("shared.panels")
local scenery = require("shared.scenery")

local GLASS, DEEP, GERM = "#bff4f0", "#081c24", "angry"
local POTIONS = { "#ff6f91", "#ffd45e", "#5ec8ff", "#8cf08c", "#c490ff" }

--- A cone, a globe or a tube, standing at (x, y).
---@param canvas luamino.Canvas
---@param x number
---@param y number
---@param size number
---@param number integer
local function draw_flask(canvas, x, y, size, number)
  local potion, clear, kind = POTIONS[number % #POTIONS + 1], "#5c9ca0", number % 3
  canvas:rect(
    x - 0.11 * size,
    y - size,
    0.22 * size,
    (kind == 2 and 1 or 0.5) * size,
    clear,
    kind == 2 and 0.1 * size or 0
  )
  canvas:rect(x - 0.14 * size, y - 1.08 * size, 0.28 * size, 0.12 * size, "#c89860", 2)
  if kind == 0 then
    canvas:polygon({
      x - 0.11 * size,
      y - 0.65 * size,
      x + 0.11 * size,
      y - 0.65 * size,
      x + 0.42 * size,
      y,
      x - 0.42 * size,
      y,
    }, clear)
    canvas:polygon({
      x - 0.2 * size,
      y - 0.38 * size,
      x + 0.2 * size,
      y - 0.38 * size,
      x + 0.36 * size,
      y - 3,
      x - 0.36 * size,
      y - 3,
    }, potion)
  elseif kind == 1 then
    canvas:circle(x, y - 0.36 * size, 0.36 * size, clear)
    canvas:circle(x, y - 0.36 * size, 0.3 * size, potion)
    canvas:circle(x - 0.11 * size, y - 0.47 * size, 0.06 * size, "#ffffffb0")
  else
    canvas:rect(x - 0.07 * size, y - 0.65 * size, 0.14 * size, 0.61 * size, potion, 0.07 * size)
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_room(self, canvas)
  local w, h = self.box.w, self.box.h
  local tile = math.max(w, h) / 24
  scenery.bands(canvas, self.box, "#0f3a44", "#1f6a6c", 24)
  for line = 1, 24 do
    canvas:rect(line * tile, 0, 2, h, "#12444c")
    canvas:rect(0, line * tile, w, 2, "#12444c")
  end
  for shelf = 1, 3 do
    canvas:rect(0, (0.29 * shelf - 0.03) * h, w, h / 60, "#b08454")
    canvas:rect(0, (0.29 * shelf - 0.03) * h + h / 60, w, h / 70, "#0c3038")
  end
  for place = 0, 44 do
    local x, number = (place % 15 + 0.5) * w / 15, math.floor(mood.noise(place + 15) * 60)
    local size = math.min(w / 15, h / 7) * (0.8 + number % 4 / 10)
    if place % 4 ~= 3 and not scenery.is_covered(self.scene, x, -size / 3) then
      draw_flask(canvas, x, (0.29 * (place // 15) + 0.26) * h, size, number)
    end
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param box luamino.Box
---@param is_well boolean
local function draw_frame(self, canvas, box, is_well)
  local unit = self.board.unit
  local rim = (is_well and 0.3 or 0.1) * unit
  if is_well then
    local top = math.max(self.box.ceiling, box.y - 1.8 * unit)
    local neck, x = math.min(0.34 * box.w, 4 * unit), box.x + box.w / 2
    local low, high = box.y - rim / 2, (top + box.y) / 2
    local left, right = box.x - rim / 2, box.x + box.w + rim / 2
    canvas:polygon({
      left,
      low,
      x - neck / 2,
      high,
      x - neck / 2,
      top,
      x + neck / 2,
      top,
      x + neck / 2,
      high,
      right,
      low,
    }, DEEP)
    canvas:rect(box.x - rim, box.y - rim, rim, box.h + 2 * rim, GLASS, rim / 2)
    canvas:rect(box.x + box.w, box.y - rim, rim, box.h + 2 * rim, "#78c4c4", rim / 2)
    canvas:rect(left, box.y + box.h, right - left, rim, GLASS, { right = "#78c4c4" })
    canvas:rect(box.x, box.y - rim, box.w, rim, DEEP)
    for side = -1, 1, 2 do
      canvas:line(side < 0 and left or right, low, x + side * neck / 2, high, GLASS, rim)
      canvas:line(x + side * neck / 2, high, x + side * neck / 2, top + rim, GLASS, rim)
    end
    return canvas:rect(x - neck / 2 - rim, top, neck + 2 * rim, 1.3 * rim, GLASS, rim / 2)
  end
  canvas:rect(box.x - rim, box.y - rim, box.w + 2 * rim, box.h + 2 * rim, "#78c4c4", 0.4 * unit)
  canvas:rect(box.x, box.y, box.w, box.h, DEEP, 0.3 * unit)
  canvas:rect(
    box.x + 0.32 * box.w,
    box.y - 0.3 * unit,
    0.36 * box.w,
    0.5 * unit,
    "#e8f0f0",
    { radius = 0.15 * unit, bottom = "#8ca0a8" }
  )
end

--- The styles of the germs on a board, each with its number.
---@param view luamino.SceneView
---@return { cell: integer, count: integer }[]
local function germs_of(view)
  local counts, germs = {}, {}
  for _, row in ipairs(view.rows) do
    for _, cell in ipairs(row) do
      counts[cell] = (counts[cell] or 0) + 1
    end
  end
  for cell, style in ipairs(view.styles) do
    if style.symbol == GERM and counts[cell] and #germs < 6 then
      germs[#germs + 1] = { cell = cell, count = counts[cell] }
    end
  end
  return germs
end

---@type luamino.Component
local dish = {
  order = 20,
  anchor = "queue",
  draw = function(self, canvas)
    local view, unit, box = self.board.view, self.board.unit, panels.spare(self.board, 6.5)
    if not box then return end
    if view.rows ~= self.rows then
      self.rows, self.germs = view.rows, germs_of(view)
    end
    local x, y, reach, drift =
      box.x + box.w / 2, box.y + box.w / 2, 0.45 * box.w, mood.of(self.scene).drift
    canvas:circle(x, y, reach, "#1c5860", { bottom = "#103840" })
    canvas:circle(x, y, reach, GLASS, { outline = 0.12 * unit })
    for index, germ in ipairs(self.germs) do
      local angle, size =
        0.4 * drift + index * 2 * math.pi / #self.germs,
        reach * (0.45 + 0.03 * math.min(10, germ.count))
      canvas:push()
      canvas:move(x + 0.47 * reach * math.sin(angle), y - 0.47 * reach * math.cos(angle))
      canvas:rotate(0.25 * math.sin(3 * drift + index) * self.scene.effects)
      canvas:polygon(scenery.star(0, 0, 0.62 * size, 0.36 * size, 10), view.styles[germ.cell].color)
      canvas:cell(germ.cell, -size / 2, -size / 2, size)
      canvas:pop()
      local across = box.x + (index - 0.5) * box.w / #self.germs
      canvas:text(
        germ.count,
        across,
        y + reach + 0.9 * unit,
        0.85 * unit,
        view.styles[germ.cell].color,
        { font = "heading", align = "center" }
      )
    end
  end,
}

---@type luamino.Component
local bubbles = {
  order = 12,
  anchor = "well",
  detail = 0.75,
  draw = function(self, canvas)
    local well = self.box
    if self.scene.effects == 0 or self.scene.theme.calm then return end
    -- stylua: ignore
    local burst = { count = 14, life = 6, size = 0.3 * well.cell, shape = "ring", loop = true,
      speed = well.h / 6, spread = 0, width = 0.9 * well.w, color = "#bff4f050" }
    canvas:particles(
      burst,
      well.x + well.w / 2,
      well.y + 0.98 * well.h,
      mood.of(self.scene).drift + 6
    )
  end,
}

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Laboratory",
  description = "A bottle among flasks, and a dish of the germs that are left.",
  extends = "default",
  on_layout = panels.inset,
  components = colour_game({ text = "#f0fffc", muted = "#80c4c4", accent = "#ffd45e" }, {
    backdrop = scenery.backdrop("#0f3a44"),
    room = scenery.layer({ draw = draw_room }),
    frames = panels.component(draw_frame),
    well = { color = DEEP, grid_color = "#bff4f00c", rim_color = false },
    stack = { bounce = 0, restless = GERM },
    dish = dish,
    bubbles = bubbles,
  }),
}
