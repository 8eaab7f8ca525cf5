--- A dialog in which a piece is drawn on a grid, by the pointer or by keys.
local blocks = require("ui.canvas.blocks")
local board = require("ui.playfield.board")
local cell_bounds = require("host.base.cell_bounds")
local color = require("engine.color")
local draw = require("luamino.draw")
local input = require("ui.input")
local key_hints = require("ui.widgets.key_hints")
local msgpack = require("host.base.msgpack")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local pieces = require("host.editors.pieces")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local stroke = require("ui.widgets.stroke")
local text = require("host.base.text")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.PieceEditor: luamino.Screen
---@field app luamino.App
---@field piece { name: string, color: string, size: integer }
---@field filled table<integer, boolean> by `spot`; those outside the box wait for it to grow again
---@field others luamino.PieceDefinition[] the rest of the set
---@field done fun(piece: luamino.PieceDefinition)
---@field list luamino.List while it is not active, the keys move `cursor`
---@field cursor luamino.Point
---@field first? string the piece as it was when the dialog opened
---@field brush? boolean what a drag makes of cells
---@field well? luamino.Well
local Editor = {}
Editor.__index = Editor

local MAX_SIZE, USUAL_SIZE = 16, 4

---@param x integer
---@param y integer
---@return integer
local function spot(x, y)
  return y * MAX_SIZE + x
end

--- A row that shows colours as blocks, which need no translation.
---@param piece { color: string }
---@return luamino.Row
local function color_row(piece)
  local names = {}
  for number = 1, 12 do
    names[number] = color.nth(number)
  end
  local row = widgets.choice(
    rows.bind({ label = strings.get("tools.color"), choices = names }, piece, "color")
  )
  local draw_choice = row.draw
  function row.show()
    return ""
  end
  function row:draw(box, focused)
    draw_choice(self, box, focused)
    local middle = box.x + box.w - 12 - math.min(box.w * 0.48, 260) / 2
    blocks.bare(middle - 12, box.y + box.h / 2 - 12, 24, theme.rgba(piece.color))
  end
  return row
end

--- `start` is a piece to change, with the cells of its first state.
---@param app luamino.App
---@param others luamino.PieceDefinition[]
---@param start? { name: string, color: string, cells: luamino.ViewCell[] }
---@param done fun(piece: luamino.PieceDefinition)
---@return luamino.PieceEditor
function Editor.new(app, others, start, done)
  local self = { app = app, others = others, done = done, overlay = true, name = "piece_editor" }
  setmetatable(self, Editor)
  self.piece =
    { name = pieces.free_name(others), color = color.nth(#others + 1), size = USUAL_SIZE }
  self.filled, self.cursor = {}, { 0, 0 }
  if start then self:fill(start) end
  self.first = start and msgpack.encode(self:result())
  local size = { label = strings.get("tools.box"), min = 1, max = MAX_SIZE }
  self.list = widgets.list(app, {
    widgets.field(rows.bind({ label = strings.get("tools.name"), limit = 12 }, self.piece, "name")),
    color_row(self.piece),
    widgets.slider(rows.bind(size, self.piece, "size")),
    rows.primary("tools.done", self.finish, self),
    rows.button("tools.cancel", app.pop, app),
  })
  self.list.active = false
  return self
end

--- Cells keep their places in their box, unless a pivot has put some outside it.
---@private
---@param start { name: string, color: string, cells: luamino.ViewCell[] }
function Editor:fill(start)
  local left, bottom, right, top = cell_bounds(start.cells)
  local size = math.max(right - left, top - bottom) + 1
  local dx = math.max(-left, math.min(0, size - 1 - right))
  local dy = math.max(-bottom, math.min(0, size - 1 - top))
  self.piece.name, self.piece.color, self.piece.size = start.name, start.color, size
  for _, cell in ipairs(start.cells) do
    self.filled[spot(cell[1] + dx, cell[2] + dy)] = true
  end
end

--- The cells that are drawn, after some clockwise turns about the box's centre.
---@private
---@param turns integer
---@return luamino.ViewCell[]
function Editor:cells(turns)
  local cells, last = {}, self.piece.size - 1
  for number = 0, (last + 1) * (last + 1) - 1 do
    local x, y = number % (last + 1), number // (last + 1)
    local is_filled = self.filled[spot(x, y)]
    for _ = 1, turns do
      x, y = y, last - x
    end
    if is_filled then cells[#cells + 1] = { x, y, 1 } end
  end
  return cells
end

--- The key of what is wrong with the piece, if anything is.
---@private
---@return string?
function Editor:flaw()
  local name = text.trim(self.piece.name)
  if not self:cells(0)[1] then return "tools.no_cells" end
  if name == "" then return "tools.no_name" end
  for _, other in ipairs(self.others) do
    if other.name == name then return "tools.name_taken" end
  end
end

---@private
---@return luamino.PieceDefinition
function Editor:result()
  local piece = self.piece
  local drawing = { cells = self:cells(0), marks = {}, width = piece.size, height = piece.size }
  return { name = text.trim(piece.name), color = piece.color, shape = pieces.picture(drawing) }
end

---@private
function Editor:finish()
  local flaw = self:flaw()
  if flaw then return self.app:warn(strings.get(flaw)) end
  self.done(self:result())
  self.app:pop()
end

--- On quitting, what has been drawn joins the set's unsaved changes.
function Editor:close()
  if not (self.app.is_closing and self:cells(0)[1]) then return end
  if self:flaw() then self.piece.name = pieces.free_name(self.others) end
  if msgpack.encode(self:result()) ~= self.first then self.app:try(self.done, self:result()) end
end

--- A drag fills cells if it began on an empty one, and empties them otherwise.
---@private
---@param event luamino.InputEvent
---@return boolean
function Editor:point(event)
  local x, y = board.cell_at(self.well, event)
  if event.type == "button" then
    self.brush = nil
    if event.down and x and y then
      self.brush = event.button == "left" and not self.filled[spot(x, y)]
    end
  end
  if x and y and self.brush ~= nil then
    stroke(event.type == "button" and { x, y } or self.cursor, { x, y }, function(column, row)
      self.filled[spot(column, row)] = self.brush
    end)
    self.cursor, self.list.active = { x, y }, false
  elseif self.brush == nil and self.list:event(event) and event.type == "button" then
    self.list.active = true
  end
  return true
end

--- Right from the last column leads to the list.
---@private
---@param event luamino.InputEvent
---@return boolean
function Editor:steer(event)
  local step, last = input.STEPS[event.nav], self.piece.size - 1
  local x, y = math.min(self.cursor[1], last), math.min(self.cursor[2], last)
  if event.key == "enter" and event.nav or event.shortcut == "pad+start" then
    self:finish()
  elseif event.nav == "accept" then
    self.filled[spot(x, y)] = not self.filled[spot(x, y)]
  elseif step then
    self.list.active = x + step[1] > last
    self.cursor =
      { math.max(0, math.min(last, x + step[1])), math.max(0, math.min(last, y + step[2])) }
  end
  return event.nav ~= "back"
end

---@param event luamino.InputEvent
---@return boolean
function Editor:event(event)
  if event.x then return self.well ~= nil and self:point(event) end
  if not input.TABS[event.nav] and not self.list.active then return self:steer(event) end
  if not input.TABS[event.nav] and self.list:event(event) then return true end
  if not input.TABS[event.nav] and event.nav ~= "left" then return false end
  self.list.active = not self.list.active
  return true
end

---@private
---@param box luamino.Box
---@param turns integer
---@return luamino.Well
function Editor:draw_grid(box, turns)
  local size, styles = self.piece.size, { { color = self.piece.color } }
  local view = { width = size, height = size, rows = {}, styles = styles }
  local well = board.fit(view, box)
  if turns == 0 then board.draw_well(view, well) end
  if turns > 0 then draw.rect(well.x, well.y, well.w, well.h, theme.color.well) end
  for _, cell in ipairs(self:cells(turns)) do
    local x, y = board.place(well, cell[1], cell[2])
    blocks.cell(styles, 1, x, y, well.cell)
  end
  return well
end

---@param w number
---@param h number
function Editor:draw(w, h)
  local box =
    page.dialog(740, 52 + math.max(300, math.min(740, w - 64) * 0.48), w, h - page.FOOTER + 12)
  local side = math.min(box.h - 52, box.w * 0.48)
  local x, top = box.x + side + 24, box.y + 52
  local width = box.x + box.w - x
  paint.text(
    strings.get("tools.draw_piece"),
    box.x,
    box.y + 14,
    { font = "heading", size = 26, width = box.w }
  )
  local well = self:draw_grid({ x = box.x + 3, y = top, w = side - 6, h = side - 6 }, 0)
  draw.rect(well.x + well.w / 2 - 4, well.y + well.h / 2 - 4, 8, 8, theme.color.text, 4)
  if not self.list.active then
    local last = self.piece.size - 1
    local left, y =
      board.place(well, math.min(self.cursor[1], last), math.min(self.cursor[2], last))
    draw.outline(left, y, well.cell, well.cell, theme.color.accent, 3, 2)
  end
  self.well = well
  self.list:draw({ x = x, y = top, w = width, h = self.list:height() })
  local y = top + self.list:height() + 14
  local tile = math.min((width - 28) / 3 - 12, top + side - y - 4)
  for turns = 1, tile >= 24 and 3 or 0 do
    self:draw_grid({ x = x + 14 + (turns - 1) * (tile + 18), y = y, w = tile, h = tile }, turns)
  end
  draw.rect(0, h - page.FOOTER, w, page.FOOTER, theme.color.background)
  key_hints.draw({
    { "Space", strings.get("tools.paint"), button = "A" },
    { "next", strings.get("menu.options") },
    { "Enter", strings.get("tools.done"), button = "Start" },
    { "back", strings.get("tools.cancel") },
  }, w, h)
end

return Editor
