--- A city of stacked blocks. Its windows light up in turn on the beat, and more do at each level.
local mood = require("shared.mood")

local CELL = 18
--- The windows stay above this much of the window's foot, which has the key hints.
local FOOT = 3

--- Calls `visit` with each tower's left, width and height in cells. They are lowest in the middle.
---@param scene luamino.Scene
---@param row 1|2 the far or the near one
---@param visit fun(left: integer, width: integer, height: integer)
local function each_tower(scene, row, visit)
  local columns, left = scene.width / CELL, 0
  while left < columns do
    local width = 2 + math.floor(3 * mood.noise(left + 500 * row))
    local edge = 0.45 + math.abs(left / columns - 0.5) * 1.1
    local height = (row == 1 and 8 or 4) + 8 * mood.noise(left + 900 * row)
    visit(left, width, math.max(FOOT, math.floor(height * edge)))
    left = left + width
  end
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_towers(canvas, self)
  local scene, color = self.scene, nil
  local ground = scene.height - FOOT * CELL
  for row, haze in ipairs({ 0.22, scene.theme.is_light and 0.08 or 0 }) do
    color = canvas:mix("background", mood.color(self.mood, canvas, 1), haze * scene.effects)
    each_tower(scene, row, function(left, width, height)
      local x, y = left * CELL, scene.height - height * CELL
      canvas:rect(x, y, width * CELL, ground - y, color)
      local step = math.floor(mood.noise(left + 70 * row) * (width + 1))
      if step < width then canvas:rect(x + step * CELL, y - CELL, CELL, CELL, color) end
    end)
  end
  if scene.theme.is_light then canvas:rect(0, ground, scene.width, FOOT * CELL, color) end
end

--- No window is lit behind a board's figures.
---@param scene luamino.Scene
---@param x number
---@param y number
---@return boolean
local function is_free(scene, x, y)
  for _, board in ipairs(scene.boards) do
    local left, right = board.anchors.left or board.box, board.anchors.right or board.box
    if x > left.x - CELL and x < right.x + right.w + CELL and y < left.y + left.h + CELL then
      return false
    end
  end
  return true
end

--- Lists the windows that are lit, in as many sets as take turns.
---@param self luamino.ComponentCopy
---@return [number, number][][]
local function find_windows(self)
  local scene, share = self.scene, math.min(0.75, 0.36 + 0.03 * self.mood.goal)
  local sets = { {}, {}, {}, {} }
  each_tower(scene, 2, function(left, width, height)
    for place = 0, width * (height - FOOT) - 1 do
      local column, floor = left + place % width, FOOT + place // width
      local x, y = (column + 0.3) * CELL, scene.height - (floor + 0.6) * CELL
      local chance = mood.noise(column * 64 + floor)
      if chance < share and is_free(scene, x, y) then
        table.insert(sets[chance * 1000 // 1 % #sets + 1], { x, y })
      end
    end
  end)
  return sets
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
---@param turn integer
---@param glow number
local function draw_windows(canvas, self, turn, glow)
  local is_light = self.scene.theme.is_light
  local color = mood.color(self.mood, canvas, is_light and 1 or 2)
  color = canvas:fade(turn % 2 == 1 and not is_light and "accent" or color, glow)
  for _, window in ipairs(self.windows[turn]) do
    canvas:rect(window[1], window[2], 0.4 * CELL, 0.4 * CELL, color)
  end
end

---@param canvas luamino.Canvas
---@param self luamino.ComponentCopy
local function draw_city(canvas, self)
  draw_towers(canvas, self)
  self.windows = find_windows(self)
  for turn = 1, #self.windows do
    draw_windows(canvas, self, turn, 0.35 * self.scene.effects)
  end
end

---@type luamino.Component
return {
  order = 3,
  whole = true,
  detail = 0.5,
  update = mood.update_scenery,
  draw = function(self, canvas)
    local scene, now = self.scene, self.mood
    local revision = scene.revision * 1e6 + mood.shade(now)
    canvas:group("city", revision, draw_city, self)
    local turn, glow = now.pulses % #self.windows + 1, math.ceil(now.pulse ^ 0.5 * 5) / 5
    if glow == 0 then return end
    canvas:opacity(glow * scene.effects)
    canvas:group("windows", revision * 4 + turn, draw_windows, self, turn, 1)
  end,
}
