--- Draws the piece lab's tester, and lets the pointer work on it.
local blocks = require("ui.canvas.blocks")
local board = require("ui.playfield.board")
local cell_bounds = require("host.base.cell_bounds")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local stroke = require("ui.widgets.stroke")
local theme = require("ui.look.theme")

---@class luamino.KickTesterView
---@field tester luamino.KickTester
---@field well? luamino.Well
---@field targets { box: luamino.Box, kind: string, number: integer }[] what can be clicked
---@field private grip? luamino.Point the cell by which the piece is being dragged
---@field private last? luamino.Point the cell that the pointer was on
---@field private brush? boolean what a drag makes of cells
local View = {}
View.__index = View

local KICK_HEIGHT = 28

---@param tester luamino.KickTester
---@return luamino.KickTesterView
function View.new(tester)
  return setmetatable({ tester = tester, targets = {} }, View)
end

---@private
---@param event luamino.InputEvent
---@return boolean
function View:press(event)
  local tester, x, y = self.tester, board.cell_at(self.well, event)
  if x and y and tester:covers(x, y) then
    self.grip = { x - tester.x, y - tester.y }
  elseif x and y then
    self.brush = event.button == "left" and not tester:is_solid(x, y)
  end
  for _, target in ipairs(self.targets) do
    if paint.inside(event, target.box) then
      if target.kind == "piece" then tester:select(target.number) end
      if target.kind == "state" then tester:set_state(target.number) end
      if target.kind == "kick" then tester.kick = target.number end
      return true
    end
  end
  return x ~= nil
end

--- Dragging moves the piece, or else fills or empties cells. The wheel steps through the kicks.
---@param event luamino.InputEvent
---@return boolean used
function View:point(event)
  local tester, used = self.tester, false
  if not self.well then return false end
  local x, y = board.cell_at(self.well, event)
  if event.type == "scroll" and event.x >= self.well.x then
    tester.kick =
      math.max(1, math.min(#tester.turn.kicks, tester.kick + (event.amount > 0 and -1 or 1)))
    return true
  elseif event.type == "button" then
    self.grip, self.brush, self.last = nil, nil, nil
    used = event.down and self:press(event)
  end
  if x and y and self.brush ~= nil then
    stroke(self.last or { x, y }, { x, y }, function(column, row)
      tester:paint(column, row, self.brush)
    end)
  end
  self.last = x and { x, y }
  if x and y and self.grip then
    tester:move(x - self.grip[1] - tester.x, y - self.grip[2] - tester.y)
  end
  return used or self.grip ~= nil or self.brush ~= nil
end

--- Draws the backing of something that can be clicked.
---@private
---@param box luamino.Box
---@param kind string
---@param number integer
---@param is_chosen boolean
function View:tile(box, kind, number, is_chosen)
  local fill = is_chosen and theme.color.raised or kind ~= "kick" and theme.color.well
  if fill then draw.rect(box.x, box.y, box.w, box.h, fill, theme.radius * 0.7) end
  if is_chosen then
    draw.outline(box.x, box.y, box.w, box.h, theme.color.accent, theme.radius * 0.7, 2)
  end
  table.insert(self.targets, { box = box, kind = kind, number = number })
end

--- The first of as many items as fit, with the chosen one as near their middle as can be.
---@param chosen integer
---@param count integer
---@param room integer
---@return integer
local function first_shown(chosen, count, room)
  return math.max(1, math.min(chosen - room // 2, count - room + 1))
end

---@private
---@param box luamino.Box
function View:draw_gallery(box)
  local tester, gap = self.tester, 6
  local room = math.max(1, math.floor((box.w + gap) / (box.h + gap)))
  local pitch, first = (box.w + gap) / room, first_shown(tester.index, #tester.pieces, room)
  for index = first, math.min(#tester.pieces, first + room - 1) do
    local x, piece = box.x + (index - first) * pitch, tester.pieces[index]
    self:tile(
      { x = x, y = box.y, w = pitch - gap, h = box.h },
      "piece",
      index,
      index == tester.index
    )
    local slot = { x = x + 7, y = box.y + 7, w = pitch - gap - 14, h = box.h - 14 }
    blocks.piece({ cells = piece.states[1] }, tester.styles, slot, box.h / 5.5)
  end
end

--- The states share one frame, so that it shows how the piece moves as it turns.
---@private
---@param box luamino.Box
---@return number height
function View:draw_states(box)
  local tester, all, gap = self.tester, {}, 6
  local states = tester.pieces[tester.index].states
  for _, cells in ipairs(states) do
    table.move(cells, 1, #cells, #all + 1, all)
  end
  local left, bottom, right, top = cell_bounds(all)
  local frame, side = { width = right - left + 1, height = top - bottom + 1 }, (box.w - 3 * gap) / 4
  for number, cells in ipairs(states) do
    local x, y = box.x + (number - 1) % 4 * (side + gap), box.y + (number - 1) // 4 * (side + 22)
    local inset = side * 0.14
    self:tile({ x = x, y = y, w = side, h = side }, "state", number - 1, number - 1 == tester.state)
    local well =
      board.fit(frame, { x = x + inset, y = y + inset, w = side - 2 * inset, h = side - 2 * inset })
    for _, cell in ipairs(cells) do
      local cell_x, cell_y = board.place(well, cell[1] - left, cell[2] - bottom)
      blocks.cell(tester.styles, cell[3], cell_x, cell_y, well.cell)
    end
    paint.text(
      tostring(number - 1),
      x + side / 2,
      y + side + 10,
      { size = 12, color = "muted", align = "center" }
    )
  end
  return (#states + 3) // 4 * (side + 22)
end

---@param turn luamino.LabTurn
---@param number integer
---@return string verdict
---@return string color
local function verdict_of(turn, number)
  if number == turn.chosen then return "taken", "good" end
  local verdict = turn.kicks[number].verdict
  return verdict, verdict == "fits" and "muted" or "danger"
end

---@private
---@param box luamino.Box
function View:draw_kicks(box)
  local tester, turn = self.tester, self.tester.turn
  local room = math.max(1, math.floor(box.h / KICK_HEIGHT))
  local first = first_shown(tester.kick, #turn.kicks, room)
  for number = first, math.min(#turn.kicks, first + room - 1) do
    local kick, y = turn.kicks[number], box.y + (number - first) * KICK_HEIGHT
    local middle, verdict, color = y + KICK_HEIGHT / 2 - 1, verdict_of(turn, number)
    self:tile(
      { x = box.x, y = y, w = box.w, h = KICK_HEIGHT - 2 },
      "kick",
      number,
      number == tester.kick
    )
    paint.text(
      tostring(number),
      box.x + 22,
      middle,
      { size = 12, color = "muted", align = "right" }
    )
    local offset = ("%d, %d"):format(kick.dx, kick.dy):gsub("-", "−")
    local used = 30 + paint.text(offset, box.x + 30, middle, { size = 14, font = "bold" })
    local style = { size = 13, color = color, align = "right", width = box.w - used - 14 }
    paint.text(strings.get("tools.kick_" .. verdict), box.x + box.w - 8, middle, style)
  end
  if turn.to then return end
  paint.paragraph(
    strings.get("tools.no_turn"),
    box.x,
    box.y,
    { size = 14, color = "muted", width = box.w }
  )
end

---@private
---@param box luamino.Box
function View:draw_facts(box)
  local tester, style = self.tester, { size = 12, font = "bold", color = "muted", width = box.w }
  paint.text(strings.get("tools.states"):upper(), box.x, box.y + 8, style)
  local y = box.y + 22
  y = y + self:draw_states({ x = box.x, y = y, w = box.w, h = 0 }) + 14
  local turn = tester.turn.to and ("  %d>%d"):format(tester.state, tester.turn.to) or ""
  paint.text(strings.get("tools.kicks"):upper() .. turn, box.x, y, style)
  self:draw_kicks({ x = box.x, y = y + 14, w = box.w, h = box.y + box.h - y - 14 })
end

--- Outlines where the kick would put the piece, and crosses the cells that are in its way.
---@private
---@param well luamino.Well
function View:draw_kick(well)
  local tester, turn = self.tester, self.tester.turn
  local kick = turn.kicks[tester.kick]
  if not kick then return end
  local cells, color =
    tester:cells(turn.to, kick.dx, kick.dy), select(2, verdict_of(turn, tester.kick))
  local rgba, near, far =
    theme.color[color == "muted" and "text" or color], well.cell * 0.3, well.cell * 0.7
  draw.clip(well.x - well.cell, well.y - well.cell, well.w + 2 * well.cell, well.h + 2 * well.cell)
  for _, cell in ipairs(cells) do
    local x, y = board.place(well, cell[1], cell[2])
    draw.rect(x, y, well.cell, well.cell, paint.fade(rgba, 0.22), 3)
    draw.outline(x, y, well.cell, well.cell, rgba, 3, math.max(2, well.cell / 12))
    if tester:is_solid(cell[1], cell[2]) then
      draw.line(x + near, y + near, x + far, y + far, rgba, well.cell / 10)
      draw.line(x + near, y + far, x + far, y + near, rgba, well.cell / 10)
    end
  end
  draw.clip()
end

---@private
---@param box luamino.Box
function View:draw_board(box)
  local tester = self.tester
  local view =
    { width = tester.width, height = tester.height, rows = tester.rows, styles = tester.styles }
  view.piece = { name = "", state = tester.state, cells = tester:cells(tester.state, 0, 0) }
  self.well = board.fit(view, box)
  board.draw(view, self.well)
  self:draw_kick(self.well)
end

---@param box luamino.Box
function View:draw(box)
  local is_small = box.h < 420 or box.w < 560
  local padding, strip = is_small and 10 or 20, is_small and 40 or 64
  local x, width, top = box.x + padding, box.w - 2 * padding, box.y + strip + 2 * padding
  local side, height = math.max(136, math.min(270, width * 0.36)), box.y + box.h - padding - top
  self.targets = {}
  paint.panel(box.x, box.y, box.w, box.h)
  self:draw_gallery({ x = x, y = box.y + padding, w = width, h = strip })
  self:draw_board({ x = x + 4, y = top, w = width - side - padding - 8, h = height - 4 })
  self:draw_facts({ x = x + width - side, y = top, w = side, h = height })
end

return View
