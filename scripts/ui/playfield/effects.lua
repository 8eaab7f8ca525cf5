--- Short animations of what happened on a board. They only read events, so they delay nothing, and
--- all but a brief flash are drawn behind the stack.
local board = require("ui.playfield.board")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

---@class luamino.Effects
---@field private live { kind: table, event: luamino.Event, began: number, color: luamino.Rgba }[]
---@field private color luamino.Rgba of the piece that was last drawn
local Effects = {}
Effects.__index = Effects

local MAX_LIVE = 24

--- For each type of event: how many seconds it lasts, whether it moves, and what it draws `behind`
--- and `over` the cells. `age` runs from 0 to 1, and `color` is that of the piece.
local KINDS = {}

KINDS.drop = {
  seconds = 0.22,
  moves = true,
  behind = function(event, age, well, color)
    if event.kind ~= "hard" or event.rows < 2 then return end
    local tops = {}
    for _, cell in ipairs(event.cells) do
      if not tops[cell[1]] or cell[2] > tops[cell[1]][2] then tops[cell[1]] = cell end
    end
    color = paint.fade(color, 0.3 * (1 - age))
    for column, cell in pairs(tops) do
      local x, y = board.place(well, column, cell[2])
      local length = math.min(math.min(event.rows, 9) * well.cell * (1 - age / 2), y - well.y)
      draw.rect(x, y - length, well.cell, length, paint.fade(color, 0), 0, color)
    end
  end,
}

KINDS.lock = {
  seconds = 0.16,
  over = function(event, age, well)
    if event.lines > 0 then return end
    for _, cell in ipairs(event.cells) do
      local x, y = board.place(well, cell[1], cell[2])
      draw.rect(x, y, well.cell, well.cell, paint.fade(0xffffffff, 0.45 * (1 - age)), well.cell / 8)
    end
  end,
}

KINDS.clear = {
  seconds = 0.45,
  moves = true,
  behind = function(event, age, well)
    local eased, size = 1 - (1 - age) ^ 3, well.cell * 0.3 * (1 - age)
    local color = paint.fade(theme.color[#event.rows >= 4 and "accent" or "text"], 1 - age)
    for index = 1, math.min(#event.rows, 8) do
      local row = event.rows[index]
      local _, y = board.place(well, 0, row)
      for spark = 1, 8 do
        local scatter, side = (spark * 0.618 + row * 0.37) % 1, spark % 2
        local x = well.x + side * well.w + (side * 2 - 1) * eased * well.cell * (0.4 + 2 * scatter)
        local rise = ((spark * 0.29 + row * 0.71) % 1 - 0.7) * 2 * eased + 0.5
        draw.rect(x - size / 2, y + rise * well.cell - size / 2, size, size, color, size / 4)
      end
    end
  end,
  over = function(event, age, well)
    local left = 1 - age * 2
    if left <= 0 then return end
    for _, row in ipairs(event.rows) do
      local _, y = board.place(well, 0, row)
      local height = well.cell * left
      local flash = paint.fade(0xffffffff, 0.5 * left)
      draw.rect(well.x, y + (well.cell - height) / 2, well.w, height, flash)
    end
  end,
}

KINDS.level = {
  seconds = 0.7,
  moves = true,
  behind = function(_, age, well)
    local top = well.y + well.h * (1 - age) ^ 2
    local color = paint.fade(theme.color.accent, 0.3 * (1 - age))
    local height = math.min(well.cell * 4, well.y + well.h - top)
    draw.rect(well.x, top, well.w, height, color, 0, paint.fade(color, 0))
  end,
}

KINDS.garbage = {
  seconds = 0.3,
  over = function(event, age, well)
    local height = math.min(event.lines * well.cell, well.h)
    local color = paint.fade(theme.color.danger, 0.35 * (1 - age))
    draw.rect(well.x, well.y + well.h - height, well.w, height, color)
  end,
}

---@return luamino.Effects
function Effects.new()
  return setmetatable({ live = {}, color = theme.color.accent }, Effects)
end

---@param event luamino.Event
---@param now number in seconds
function Effects:add(event, now)
  local kind = KINDS[event.type]
  if not kind or kind.moves and theme.reduced_motion then return end
  if #self.live == MAX_LIVE then table.remove(self.live, 1) end
  table.insert(self.live, { kind = kind, event = event, began = now, color = self.color })
end

--- Returns whether any effect is still running.
---@param layer "behind"|"over"
---@param well luamino.Well
---@param view luamino.View
---@param now number
---@return boolean
function Effects:draw(layer, well, view, now)
  local cell = view.piece and view.piece.cells[1]
  if cell then self.color = theme.rgba(view.styles[cell[3]].color) end
  for index = #self.live, 1, -1 do
    local effect = self.live[index]
    local age = (now - effect.began) / effect.kind.seconds
    if age >= 1 then
      table.remove(self.live, index)
    elseif effect.kind[layer] then
      effect.kind[layer](effect.event, age, well, effect.color)
    end
  end
  return #self.live > 0
end

return Effects
