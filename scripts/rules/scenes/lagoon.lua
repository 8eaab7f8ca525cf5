--- Swell under water: a stack that rises smoothly, tiles that slide, and bubbles where they pop.
--- A board that plays another mode looks as it does in the default scene.

local WATER = luamino.shader([[
  vec3 paint(vec2 at) {
    float slant = at.x * size.x / size.y + 0.35 * at.y;
    float rays = sin(slant * 9.0 + 0.3 * time) + 0.6 * sin(slant * 17.0 - 0.45 * time);
    float light = pow(1.0 - at.y, 2.0);
    vec3 water = mix(vec3(0.01, 0.03, 0.09), vec3(0.02, 0.17, 0.26), light);
    return water + vec3(0.02, 0.05, 0.055) * light * (1.0 + rays);
  }
]])

local BADGE = { font = "bold", align = "center" }

--- What the mode says of a board, if it is Swell.
---@param self luamino.Component
---@return table?
local function data_of(self)
  local data = self.board.view.scene_data
  return data and data.rise and data.cursor and data or nil
end

--- The top left of a cell, which is lower by as much as the stack has yet to rise.
---@param self luamino.Component
---@param x number
---@param y number
---@return number x
---@return number y
local function place(self, x, y)
  local data = data_of(self)
  return self.board:position(x, y - (data and 1 - data.rise or 0))
end

--- Notes where each tile that has moved came from.
---@param self luamino.Component
---@param event luamino.SceneEvent
local function note_slides(self, event)
  if event.type == "jump" or event.type == "round" then self.slides = {} end
  if event.type ~= "cells_swap" and event.type ~= "cells_fall" then return end
  for _, move in ipairs(event.moves) do
    self.slides[move[3] .. " " .. move[4]] = nil
  end
  for _, move in ipairs(event.moves) do
    local slide = { move = move, began = self.board.view.time, frames = math.max(1, event.frames) }
    self.slides[move[1] .. " " .. move[2]] = slide
  end
end

---@param self luamino.Component
---@param canvas luamino.Canvas
local function draw_stack(self, canvas)
  local well, view, data = self.box, self.board.view, data_of(self)
  local size, rows, loose = well.cell, {}, {}
  canvas:opacity(1 - self.board.dim)
  canvas:clip(well.x, well.ceiling, well.w, well.y + well.h - well.ceiling)
  if not data then return canvas:board(view, well.x, well.y, size) end
  if data.rows ~= self.rows then
    self.rows, self.slides = data.rows, {}
  end
  for y, row in ipairs(view.rows) do
    rows[y] = { table.unpack(row) }
  end
  for key, slide in pairs(self.slides) do
    local x, y, from_x, from_y = table.unpack(slide.move)
    local left = 1 - math.max(0, view.time - slide.began) / slide.frames
    local style = view.styles[(rows[y + 1] or {})[x + 1] or 0]
    if left <= 0 or not style or style.joins then
      self.slides[key] = nil
    else
      rows[y + 1][x + 1] = 0
      if from_x ~= x then left = left * left end
      loose[#loose + 1] = { style, place(self, x + (from_x - x) * left, y + (from_y - y) * left) }
    end
  end
  local _, top = place(self, 0, view.height - 1)
  local stack = { width = view.width, height = view.height, rows = rows }
  canvas:board(stack, well.x, top, size, { dim = view.status == "lost" and 0.5 or 0 })
  for _, tile in ipairs(loose) do
    canvas:cell(tile[1], tile[2], tile[3], size)
  end
  local light = 0.55 + 0.25 * math.cos(self.scene.seconds * 16) * self.scene.effects
  for _, cell in ipairs(view.flashing and view.flashing.cells or {}) do
    local x, y = place(self, cell[1], cell[2])
    canvas:cell(view.styles[cell[3]], x, y, size, { light = light })
  end
end

--- How many of the cells are tiles, and not parts of a slab.
---@param self luamino.Component
---@param cells luamino.ViewCell[]
---@return integer
local function count_tiles(self, cells)
  local count = 0
  for _, cell in ipairs(cells) do
    local style = self.board.view.styles[cell[3]]
    if style and not style.joins then count = count + 1 end
  end
  return count
end

--- A component of the plain scene, for the boards that play another mode.
---@param shows fun(board: luamino.SceneBoard): any
---@return luamino.Component
local function for_others(shows)
  return {
    update = function(self)
      self.hidden = data_of(self) ~= nil or not shows(self.board)
      self.began = self.began or 0
    end,
  }
end

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Lagoon",
  description = "Deep water, with tiles that slide and burst into bubbles.",
  extends = "default",

  on_layout = function(board)
    if board.view.next[1] then return end
    board.anchors.queue, board.anchors.rates = false, false
  end,

  components = {
    backdrop = { shader = WATER, resolution = 0.125 },
    well = { color = "#020812d0", rim_color = "#3f8fb0", grid_color = false },
    -- stylua: ignore
    drawing_over = for_others(function(board) return board.has_drawing end),
    -- stylua: ignore
    matched = for_others(function(board) return board.view.flashing end),

    plankton = {
      order = 1,
      whole = true,
      detail = 0.5,
      draw = function(self, canvas)
        local scene = self.scene
        if scene.effects == 0 then return end
        -- stylua: ignore
        canvas:particles({
          count = 40, life = 9, size = 7, shape = "ring", color = "#9fe8ff38", speed = 60,
          spread = 0.4, width = scene.width, height = scene.height, loop = true,
        }, scene.width / 2, 0.7 * scene.height, scene.seconds + 9)
      end,
    },

    stack = {
      depends = false,
      start = function(self)
        self.slides = {}
      end,
      event = note_slides,
      update = function(self)
        local data = data_of(self)
        self.board.pose.stack_y = data and (1 - data.rise) * self.box.cell
      end,
      draw = draw_stack,
    },

    -- The ceiling burns down while the stack presses on it.
    ceiling = {
      order = 58,
      anchor = "well",
      draw = function(self, canvas)
        local data, well = data_of(self), self.box
        if not data then return end
        local color = data.stop > 0 and "#7fe7ff" or data.grace < 1 and "danger" or "#3f8fb0"
        local width = well.w * data.grace
        canvas:rect(well.x + (well.w - width) / 2, well.y - 3, width, 3, color)
        if data.stop == 0 then return end
        local frost = canvas:fade(color, math.min(0.2, data.stop / 300))
        canvas:rect(well.x, well.y, well.w, 3 * well.cell, frost, { bottom = "#7fe7ff00" })
      end,
    },

    cursor = {
      order = 70,
      anchor = "well",
      draw = function(self, canvas)
        local data, size, scene = data_of(self), self.box.cell, self.scene
        if not data or self.board.view.status ~= "playing" then return end
        local x, y = place(self, data.cursor.x, data.cursor.y)
        local ease = scene.state == "running" and 1 - math.exp(-60 * scene.elapsed) or 1
        self.x = self.x and self.x + (x - self.x) * ease or x
        self.y = self.y and self.y + (y - self.y) * ease or y
        local out = size * (0.05 + 0.02 * math.sin(scene.seconds * 6) * scene.effects)
        for _, rim in ipairs({ { "#000000b0", 0.04, 0.16 }, { "#ffffff", 0, 0.08 } }) do
          local grow = out + rim[2] * size
          local style = { outline = rim[3] * size, radius = 0.18 * size }
          local w, h = 2 * (size + grow), size + 2 * grow
          canvas:rect(self.x - grow, self.y - grow, w, h, rim[1], style)
        end
      end,
    },

    cell_pop = {
      order = 60,
      seconds = 0.7,
      draw = function(self, canvas, event, age)
        local size, styles = self.box.cell, self.board.view.styles
        for index = 1, math.min(#event.cells, 24) do
          local cell = event.cells[index]
          local x, y = place(self, cell[1], cell[2])
          local style, shrunk = styles[cell[3]], size * math.min(1, 5 * age)
          if style and shrunk < size then
            canvas:cell(style, x + shrunk / 2, y + shrunk / 2, size - shrunk, { light = 0.5 })
          end
          -- stylua: ignore
          canvas:particles({
            count = 5 + 2 * math.min(event.chain, 6), life = 0.7, size = 0.3 * size, shape = "ring",
            color = style and style.color, speed = 5 * size, gravity = -7 * size, drag = 3,
          }, x + size / 2, y + size / 2, 0.7 * age, index)
        end
      end,
    },

    -- A chain or a combo is named where it is made, while there is time to add to it.
    badge = {
      order = 80,
      anchor = "well",
      on = "cells_match",
      seconds = 1,
      event = function(self, event)
        local chain = event.chain or 1
        if self.board == self.scene.board then self.scene:play("mark", math.min(2 * chain, 20)) end
        if not data_of(self) then return false end
        return chain > 1 or count_tiles(self, event.cells) > 3
      end,
      draw = function(self, canvas, event, age)
        local size, cell = self.box.cell, event.cells[math.max(1, count_tiles(self, event.cells))]
        local x, y = place(self, cell[1], cell[2] + 1 - (1 - age) ^ 3)
        local is_chain = (event.chain or 1) > 1
        local text = is_chain and "×" .. event.chain or count_tiles(self, event.cells)
        canvas:opacity(math.min(1, 4 * (1 - age)))
        canvas:circle(x + size / 2, y + size / 2, 0.5 * size, "#ffffff")
        canvas:circle(x + size / 2, y + size / 2, 0.44 * size, is_chain and "#0a6fa8" or "#c2410c")
        canvas:text(text, x + size / 2, y + size / 2, 0.48 * size, "#ffffff", BADGE)
      end,
    },
  },
}
