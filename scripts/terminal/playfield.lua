--- Draws a view: the board, the hold, the queue, the fields and the mode's own drawing.
local Picture = require("terminal.picture")
local color = require("engine.color")
local flatten = require("terminal.drawing")
local pens = require("terminal.pens")
local words = require("terminal.words")

---@class luamino.TerminalPlayfield
---@field screen luamino.TerminalScreen
---@field place luamino.TerminalLayout
---@field view luamino.View
---@field rate number
---@field letters boolean whether blocks show their pieces' letters
---@field has_ghost boolean
---@field previews number the most pieces that the queue shows
---@field others luamino.ViewPiece[]? those of the partners in the well
local Playfield = {}
Playfield.__index = Playfield

local FRAMES = { [true] = { "│", "─", "└", "┘" }, [false] = { "|", "-", "+", "+" } }
local USED_HOLD, DARK = 0x7d8597, 0x202020

--- The most rows of cells that a piece may take in a panel.
local TALLEST_PREVIEW = 5

---@param name luamino.Color
---@return integer rgb
---@return number opacity
local function rgb_of(name)
  local red, green, blue, opacity = color.rgba(name)
  local function byte(part)
    return math.floor((part or 0) * 255 + 0.5)
  end
  return byte(red) << 16 | byte(green) << 8 | byte(blue), opacity
end

--- A style's colour, and the two characters that show on it.
---@private
---@param index integer
---@return integer rgb
---@return string? mark
function Playfield:look(index)
  local style = self.view.styles[index]
  local mark = style.mark and (style.mark:match("^[!-~][!-~]?") or "<>")
    or self.letters and style.letter
  return rgb_of(style.color), mark and (mark .. mark):sub(1, 2) or nil
end

---@private
---@param picture luamino.TerminalPicture
function Playfield:add_stack(picture)
  local view, looks = self.view, {}
  for y = 0, view.height + self.place.headroom - 1 do
    local row = view.rows[y + 1] or {}
    for x = 0, view.width - 1 do
      local index = row[x + 1] or 0
      local opacity = index ~= 0 and view.stack_opacity * (view.styles[index].opacity or 1) or 0
      if opacity > 0.1 then
        looks[index] = looks[index] or { self:look(index) }
        picture:set(x, y, "block", pens.mix(DARK, looks[index][1], opacity), looks[index][2])
      elseif y < view.height then
        picture:set(x, y, "empty")
      end
    end
  end
end

---@param picture luamino.TerminalPicture
---@param items luamino.TerminalItem[]
---@param layer "under"|"over"
local function cover(picture, items, layer)
  for _, item in ipairs(items) do
    if item.type == "rect" and item.layer == layer then
      picture:cover(item, item.rgb, item.opacity)
    end
  end
end

---@private
function Playfield:draw_board()
  local view, picture = self.view, Picture.new()
  local items = flatten(view.drawing)
  cover(picture, items, "under")
  self:add_stack(picture)
  local pieces = { table.unpack(self.others or {}) }
  pieces[#pieces + 1] = view.piece
  for _, piece in ipairs(pieces) do
    for _, cell in ipairs(self.has_ghost and piece.ghost and piece.cells or {}) do
      -- With no colours, only its characters tell a ghost from a block.
      local rgb, mark = self:look(cell[3])
      local shows_mark = view.styles[cell[3]].mark and self.screen.abilities.colors ~= "none"
      picture:set(cell[1], cell[2] - piece.ghost, "ghost", rgb, shows_mark and mark or nil)
    end
  end
  for _, piece in ipairs(pieces) do
    for _, cell in ipairs(piece.cells) do
      picture:set(cell[1], cell[2], "block", self:look(cell[3]))
    end
  end
  cover(picture, items, "over")
  picture:show(self.screen, self.place)
end

---@private
function Playfield:draw_walls()
  local screen, place = self.screen, self.place
  local wall, floor, left_corner, right_corner = table.unpack(FRAMES[screen.abilities.unicode])
  local left, right = place.column - 1, place.column + place.columns
  for row = place.top, place.row do
    screen:put(left, row, wall, pens.plain)
    screen:put(right, row, wall, pens.plain)
  end
  screen:text(
    left,
    place.row + 1,
    left_corner .. floor:rep(place.columns) .. right_corner,
    pens.plain
  )
end

---@private
function Playfield:draw_texts()
  local screen, place = self.screen, self.place
  local function whole(value)
    return math.floor(math.max(-9999, math.min(9999, value)))
  end
  for _, item in ipairs(flatten(self.view.drawing)) do
    local rgb, opacity = item.rgb, item.opacity
    if item.type == "text" and opacity > 0.05 then
      local column = place.column
        + whole(item.x * (place.half and 1 or 2))
        - (item.align == "right" and 1 or 0)
      local row = place.row - whole((item.y + item.height / 2 - 0.01) / (place.half and 2 or 1))
      -- White is the terminal's own text colour, so that it shows on a light background too.
      local is_white = rgb & 0xe0e0e0 == 0xe0e0e0
      screen:text(
        column,
        row,
        item.text,
        is_white and pens.bold or pens.color(screen.abilities, rgb),
        item.align
      )
    end
  end
end

--- Draws a piece below `row`, if it ends by `last_row`. Returns the last row that it took.
---@private
---@param piece luamino.ViewPiece
---@param column integer
---@param row integer
---@param last_row integer
---@param rgb integer? instead of its own colours
---@return integer?
function Playfield:draw_waiting(piece, column, row, last_row, rgb)
  local picture, width, height = Picture.new(), 1, 2
  for _, cell in ipairs(piece.cells) do
    local own, mark = self:look(cell[3])
    picture:set(cell[1], cell[2], "block", rgb or own, mark)
    width, height = math.max(width, cell[1] + 1), math.max(height, cell[2] + 1)
  end
  local is_large = 2 * width > self.place.panel or height > TALLEST_PREVIEW
  local half = self.place.half or is_large and self.screen.abilities.unicode
  row = row + (half and (height + 1) // 2 or height)
  if row > last_row then return nil end
  picture:show(self.screen, { column = column, row = row, half = half })
  return row
end

--- Each takes two lines and a gap if there is room for that, else two lines, else one.
---@private
---@param first_row integer
function Playfield:draw_fields(first_row)
  local screen, place, fields = self.screen, self.place, self.view.fields
  local pitch = math.max(1, math.min(3, (place.row + 2 - first_row) // math.max(1, #fields)))
  local row, right =
    math.max(first_row, place.row + 1 + pitch // 3 - pitch * #fields), place.left + place.panel - 1
  for _, field in ipairs(fields) do
    local title, value = field.title or words.capital(field.name), words.field(field, self.rate, 8)
    if row > place.row + 1 then return end
    if pitch == 1 then
      screen:text(
        place.left,
        row,
        title,
        pens.faint,
        "left",
        math.max(1, place.panel - #screen:split(value) - 1)
      )
    else
      screen:text(right, row, title, pens.faint, "right", place.panel)
    end
    screen:text(right, row + math.min(1, pitch - 1), value, pens.bold, "right", place.panel)
    row = row + pitch
  end
end

--- Draws it all. `callouts` are lines of text, which take the place of the last previews.
---@param callouts string[]
function Playfield:draw(callouts)
  local screen, place, view = self.screen, self.place, self.view
  local row, edge = place.panel_top, place.left + place.panel
  if view.has_hold then
    local column = edge - math.min(place.panel, place.half and 5 or 8)
    screen:text(edge - 1, row, "Hold", pens.faint, "right")
    row = 2
      + (
        view.hold
          and self:draw_waiting(
            view.hold,
            column,
            row,
            place.row,
            view.hold_used and USED_HOLD or nil
          )
        or row + 2
      )
  end
  self:draw_fields(row)
  local last_row = place.row - #callouts
  local queue = table.move(view.next, 1, math.floor(math.min(#view.next, self.previews)), 1, {})
  if queue[1] then screen:text(place.right, place.panel_top, "Next", pens.faint) end
  row = place.panel_top
  for _, piece in ipairs(queue) do
    row = (self:draw_waiting(piece, place.right, row, last_row) or last_row) + 1
  end
  for index, line in ipairs(callouts) do
    screen:text(place.right, last_row + index, line, pens.bold)
  end
  self:draw_walls()
  self:draw_board()
  self:draw_texts()
end

---@param playfield table the fields of a `luamino.TerminalPlayfield`
---@param callouts string[]
return function(playfield, callouts)
  setmetatable(playfield, Playfield):draw(callouts)
end
