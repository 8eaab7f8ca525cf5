--- A grid of characters that knows what the terminal shows, and writes only what has changed.
--- Columns and rows count from 1 at the top left, as the terminal's do.
local text = require("host.base.text")
local unicode = require("luamino.unicode")

--- Cells are indexed by `(row - 1) * columns + column`. The second half of a wide character is "".
---@class luamino.TerminalScreen
---@field columns integer
---@field rows integer
---@field abilities luamino.TerminalAbilities
---@field private glyphs string[]
---@field private pens string[]
---@field private shown_glyphs string[]
---@field private shown_pens string[]
---@field private erase boolean whether the terminal's contents are unknown
local Screen = {}
Screen.__index = Screen

local MAX_TEXT = 2048

---@param columns integer
---@param rows integer
---@param abilities luamino.TerminalAbilities
---@return luamino.TerminalScreen
function Screen.new(columns, rows, abilities)
  return setmetatable({
    columns = columns,
    rows = rows,
    abilities = abilities,
    glyphs = {},
    pens = {},
    shown_glyphs = {},
    shown_pens = {},
    erase = true,
  }, Screen)
end

--- Splits any bytes into printable characters, one for each column.
---@param bytes string
---@return string[]
function Screen:split(bytes)
  local glyphs = {}
  for _, code in utf8.codes(unicode.compose(text.valid(bytes:sub(1, MAX_TEXT)))) do
    local width = code >= 32 and code < 127 and 1 or unicode.width(code)
    if code == 9 or code == 10 then
      glyphs[#glyphs + 1] = " "
    elseif width < 0 or (code > 127 and not self.abilities.unicode) then
      glyphs[#glyphs + 1] = "?"
    elseif width > 0 then
      glyphs[#glyphs + 1] = utf8.char(code)
      if width == 2 then glyphs[#glyphs + 1] = "" end
    elseif
      code < 0x2000
      and unicode.category(code) == "Mn"
      and #glyphs > 0
      and glyphs[#glyphs] ~= ""
    then
      glyphs[#glyphs] = glyphs[#glyphs] .. utf8.char(code) -- an accent; other marks are dropped
    end
  end
  return glyphs
end

--- Sets one cell to a character that is known to be printable. Off the screen it does nothing.
---@param column integer
---@param row integer
---@param glyph string
---@param pen string
function Screen:put(column, row, glyph, pen)
  if column < 1 or column > self.columns or row < 1 or row > self.rows then return end
  local glyphs, at = self.glyphs, (row - 1) * self.columns + column
  if glyphs[at] == "" and glyph ~= "" then glyphs[at - 1] = " " end
  if glyphs[at + 1] == "" then glyphs[at + 1] = " " end
  glyphs[at], self.pens[at] = glyph, pen
end

--- Writes any text, cut to `room` columns and to the screen.
---@param column integer of its left end, its middle or its right end
---@param row integer
---@param bytes string
---@param pen string
---@param align ("left"|"center"|"right")?
---@param room integer?
function Screen:text(column, row, bytes, pen, align, room)
  local glyphs = self:split(bytes)
  local width = math.min(#glyphs, room or #glyphs)
  column = column - (align == "right" and width - 1 or align == "center" and width // 2 or 0)
  local first, last = math.max(1, 2 - column), math.min(width, self.columns - column + 1)
  for i = first, last do
    local halved = (i == first and glyphs[i] == "") or (i == last and glyphs[i + 1] == "")
    self:put(column + i - 1, row, halved and " " or glyphs[i], pen)
  end
end

--- Ends a frame. The next one starts blank.
---@return string bytes what brings the terminal up to date; "" if nothing has changed
function Screen:flush()
  local glyphs, pens, changed = self.glyphs, self.pens, {}
  for at in pairs(self.shown_glyphs) do
    if not glyphs[at] then changed[#changed + 1] = at end
  end
  for at, glyph in pairs(glyphs) do
    if glyph ~= self.shown_glyphs[at] or pens[at] ~= self.shown_pens[at] then
      changed[#changed + 1] = at
    end
  end
  table.sort(changed)
  local out, cursor, pen = { self.erase and "\27[0m\27[2J" or nil }, nil, ""
  for _, at in ipairs(changed) do
    if glyphs[at] ~= "" then
      local row, column = (at - 1) // self.columns + 1, (at - 1) % self.columns + 1
      if at ~= cursor or column == 1 then out[#out + 1] = ("\27[%d;%dH"):format(row, column) end
      if (pens[at] or "") ~= pen then
        pen = pens[at] or ""
        out[#out + 1] = "\27[0" .. pen .. "m"
      end
      out[#out + 1], cursor = glyphs[at] or " ", at + (glyphs[at + 1] == "" and 2 or 1)
    end
  end
  if pen ~= "" then out[#out + 1] = "\27[0m" end
  self.shown_glyphs, self.shown_pens, self.glyphs, self.pens, self.erase =
    glyphs, pens, {}, {}, false
  return table.concat(out)
end

return Screen
