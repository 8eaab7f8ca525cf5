--- The editor's board and its palette, painted with the pointer or with a cursor.
local blocks = require("ui.canvas.blocks")
local board = require("ui.playfield.board")
local draw = require("luamino.draw")
local input = require("ui.input")
local paint = require("ui.look.paint")
local stroke = require("ui.widgets.stroke")
local theme = require("ui.look.theme")

---@class luamino.EditorCanvas
---@field draft luamino.Draft
---@field view luamino.BoardView
---@field brushes string[] the letters that can be painted
---@field brush integer an index in those
---@field well luamino.Well? as last drawn
---@field piece luamino.FumenPiece? shown over the board
---@field private style_of table<string, integer>
---@field private swatches luamino.Box[]
---@field private cursor [integer, integer]
---@field private stroke { letter: string? }?
local Canvas = {}
Canvas.__index = Canvas

local GREY, SWATCH = "#", 34

---@param draft luamino.Draft
---@param view luamino.View of the mode, for its size and colours
---@return luamino.EditorCanvas
function Canvas.new(draft, view)
  local self = setmetatable({ draft = draft, brushes = {}, brush = 1, style_of = {} }, Canvas)
  self.view = { width = view.width, height = view.height, styles = view.styles, rows = {} }
  self.cursor, self.swatches = { 0, 0 }, {}
  for index, style in ipairs(view.styles) do
    local letter = style.letter or GREY
    if not self.style_of[letter] then self.brushes[#self.brushes + 1] = letter end
    self.style_of[letter] = self.style_of[letter] or index
  end
  return self
end

--- The letter of the palette that a letter is read as, in a game's first board too.
---@private
---@param letter string
---@return string?
function Canvas:known(letter)
  for _, each in ipairs({ letter, letter:upper(), letter:lower() }) do
    if self.style_of[each] then return each end
  end
end

--- A stroke that starts on a cell of the brush's colour erases.
---@private
---@param x integer
---@param y integer
---@param erases boolean?
function Canvas:begin_stroke(x, y, erases)
  local letter = self.brushes[self.brush]
  self.draft:remember()
  self.stroke = { letter = not erases and self.draft:get(x, y) ~= letter and letter or nil }
  self.cursor = { x, y }
  self.draft:set(x, y, self.stroke.letter)
end

--- Fills every cell on the way, as the pointer may cross several between two events.
---@private
---@param x integer
---@param y integer
function Canvas:extend_stroke(x, y)
  stroke(self.cursor, { x, y }, function(column, row)
    self.draft:set(column, row, self.stroke.letter)
  end)
  self.cursor = { x, y }
end

--- The left button paints, and the right one erases.
---@param event luamino.InputEvent
---@return boolean used
function Canvas:point(event)
  if not self.well then return false end
  local x, y = board.cell_at(self.well, event)
  if event.type == "button" then
    self.stroke = nil
    if event.down and x and y then self:begin_stroke(x, y, event.button ~= "left") end
    for index, swatch in ipairs(self.swatches) do
      if event.down and paint.inside(event, swatch) then self.brush = index end
    end
  elseif event.type == "pointer" and self.stroke and x and y then
    self:extend_stroke(x, y)
  end
  return self.stroke ~= nil
end

--- Arrows move the cursor, and accept paints. A letter, Page Up or Page Down picks the brush.
---@param event luamino.InputEvent
---@return boolean used
function Canvas:key(event)
  local step, x, y = input.STEPS[event.nav], table.unpack(self.cursor)
  if step then
    self.cursor = { (x + step[1]) % self.view.width, (y + step[2]) % self.view.height }
  elseif event.nav == "accept" then
    self:begin_stroke(x, y)
    self.stroke = nil
  elseif event.nav == "page_up" or event.nav == "page_down" then
    self.brush = (self.brush + (event.nav == "page_up" and -2 or 0)) % #self.brushes + 1
  else
    local typed = event.type == "text" and self:known(event.text)
    for index, letter in ipairs(self.brushes) do
      if typed == letter then self.brush = index end
    end
    return false
  end
  return true
end

---@private
---@param x number
---@param well luamino.Well
function Canvas:draw_palette(x, well)
  local pitch = math.min(SWATCH, well.h / #self.brushes)
  for index, letter in ipairs(self.brushes) do
    local y = well.y + well.h - (#self.brushes - index + 1) * pitch
    self.swatches[index] = { x = x, y = y, w = pitch, h = pitch }
    blocks.cell(self.view.styles, self.style_of[letter], x + pitch / 8, y + pitch / 8, pitch * 0.75)
    if index == self.brush then
      draw.outline(x, y, pitch, pitch, theme.color.text, theme.radius / 2, 2)
    end
  end
end

--- The piece is no part of the position, so an outline sets it apart from the stack.
---@private
---@param piece luamino.FumenPiece
---@param well luamino.Well
function Canvas:draw_piece(piece, well)
  local style, cells = self.style_of[self:known(piece.name) or GREY], {}
  for _, cell in ipairs(piece.cells) do
    if cell[1] < self.view.width and cell[2] < self.view.height then
      local x, y = board.place(well, cell[1], cell[2])
      blocks.cell(self.view.styles, style, x, y, well.cell)
      cells[#cells + 1] = cell
    end
  end
  board.draw_outline(cells, well, theme.color.text)
end

---@param box luamino.Box
---@param has_focus boolean
function Canvas:draw(box, has_focus)
  local view = self.view
  for y = 1, view.height do
    view.rows[y] = view.rows[y] or {}
    for x = 1, view.width do
      local letter = self.draft:get(x - 1, y - 1)
      view.rows[y][x] = letter and self.style_of[self:known(letter) or GREY] or 0
    end
  end
  local well =
    board.fit(view, { x = box.x + SWATCH + 12, y = box.y, w = box.w - SWATCH - 16, h = box.h - 4 })
  self.well = well
  board.draw(view, well)
  if self.piece then self:draw_piece(self.piece, well) end
  self:draw_palette(well.x - SWATCH - 12, well)
  if has_focus then board.draw_outline({ self.cursor }, well, theme.color.text) end
end

return Canvas
