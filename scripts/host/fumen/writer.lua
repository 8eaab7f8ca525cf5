--- Writes fumen, version 115. Pages may come from a user's JSON, so each is checked.
local comment = require("host.fumen.comment")
local digits = require("host.fumen.digits")
local fault = require("host.base.fault")
local field = require("host.fumen.field")

local HEIGHT = field.HEIGHT
local SIZE = (HEIGHT + 1) * field.WIDTH
local FLAGS = digits.FLAGS

---@class luamino.FumenWriter
---@field digits integer[]
---@field cells integer[] the field that the last page left
---@field carried string? the comment that the last page left
---@field counter integer? the digit that counts the current run of unchanged pages
---@field number integer of the page being written
local Writer = {}
Writer.__index = Writer

---@param format string
---@return any never
function Writer:fail(format, ...)
  return fault.usage("page %d: " .. format, self.number, ...)
end

---@param value integer
---@param count integer
function Writer:put(value, count)
  for _ = 1, count do
    self.digits[#self.digits + 1], value = value % 64, value // 64
  end
end

--- Any character but a piece's letter, "." and "_" is a grey cell.
---@param cells integer[]
---@param y integer
---@param row any
function Writer:fill_row(cells, y, row)
  if type(row) ~= "string" then self:fail("a row must be a string") end
  if utf8.len(row) ~= field.WIDTH then
    self:fail("a fumen is %d cells wide, and the row '%s' is not", field.WIDTH, row)
  end
  local at = field.index(cells, 0, y)
  for character in row:upper():gsub("[_ ]", "."):gmatch(utf8.charpattern) do
    local value = (field.LETTERS:find(character, 1, true) or #field.LETTERS) - 1
    if y < HEIGHT then
      cells[at], at = value, at + 1
    elseif value ~= 0 then
      self:fail("a fumen is %d rows high, and this board is higher", HEIGHT)
    end
  end
end

---@param page luamino.FumenPage
---@return integer[]
function Writer:cells_of(page)
  local cells, board = field.new(HEIGHT), page.board or {}
  if type(board) ~= "table" or (board[1] == nil and next(board)) then
    self:fail("board must be a list of rows")
  end
  for i, row in ipairs(board) do
    self:fill_row(cells, #board - i, row)
  end
  if page.garbage then self:fill_row(cells, -1, page.garbage) end
  return cells
end

---@param cells integer[]
function Writer:field(cells)
  local runs, from = {}, 1
  for i = 1, SIZE do
    local change = cells[i] - self.cells[i]
    if i == SIZE or cells[i + 1] - self.cells[i + 1] ~= change then
      runs[#runs + 1], from = (change + digits.UNCHANGED) * SIZE + i - from, i + 1
    end
  end
  local unchanged = runs[1] == digits.UNCHANGED * SIZE + SIZE - 1
  if unchanged and self.counter and self.digits[self.counter] < 63 then
    self.digits[self.counter] = self.digits[self.counter] + 1
    return
  end
  for _, run in ipairs(runs) do
    self:put(run, 2)
  end
  if unchanged then self:put(0, 1) end
  self.counter = unchanged and #self.digits or nil
end

---@param piece any
---@return luamino.FumenPiece?
function Writer:check_piece(piece)
  if not piece then return nil end
  local name = type(piece) == "table" and type(piece.name) == "string" and piece.name:upper()
  if not (name and name:find("^[ILOZTJS]$")) then
    self:fail("a piece's name must be one of I, L, O, Z, T, J and S")
  end
  local cells = {}
  for i, cell in ipairs(type(piece.cells) == "table" and piece.cells or {}) do
    local is_pair = type(cell) == "table" and math.type(cell[1]) and math.type(cell[2])
    local x, y = is_pair and math.tointeger(cell[1]), is_pair and math.tointeger(cell[2])
    if not (x and y) then self:fail("a cell must be two whole numbers, [x, y]") end
    cells[i] = { x, y }
  end
  if #cells ~= 4 then self:fail("a piece must have 4 cells, not %d", #cells) end
  if not field.holds(self.cells, cells) then self:fail("the piece is outside the field") end
  return { name = name, cells = field.sort(cells) }
end

--- The low part of an action: which piece, how it is turned and where.
---@param piece luamino.FumenPiece
---@return integer?
function Writer:placement(piece)
  for _, rotation in ipairs({ 2, 1, 0, 3 }) do
    local offsets = field.piece_cells(piece.name, rotation, 0, 0)
    local x, y = piece.cells[1][1] - offsets[1][1], piece.cells[1][2] - offsets[1][2]
    local matches = true
    for i, cell in ipairs(piece.cells) do
      matches = matches and cell[1] == x + offsets[i][1] and cell[2] == y + offsets[i][2]
    end
    if matches then
      local place = field.index(self.cells, x, y) - 1
      return field.LETTERS:find(piece.name) - 1 + 8 * rotation + 32 * place
    end
  end
  self:fail("those cells are not the shape of %s", piece.name)
end

---@param escaped string
function Writer:comment(escaped)
  self:put(#escaped, 2)
  for first = 1, #escaped, 4 do
    local group = 0
    for at = first + 3, first, -1 do
      group = group * 96 + (escaped:byte(at) or 32) - 32
    end
    self:put(group, 5)
  end
end

---@param given string
---@return string shown what a reader will see
---@return string? escaped unless the last page leaves this very comment
function Writer:fit_comment(given)
  if given == self.carried then return given end
  local escaped = comment.escape(given)
  if not escaped then
    local cause = "this %s is too long: a comment holds %d characters, and a space, a sign or a "
      .. "letter outside ASCII may count as 3 or more"
    return self:fail(cause, comment.parse_quiz(given) and "quiz" or "comment", comment.MAX_LENGTH)
  end
  local shown = comment.unescape(escaped)
  return shown, shown ~= self.carried and escaped or nil
end

---@param given luamino.FumenPage
function Writer:page(given)
  if type(given) ~= "table" then self:fail("a page must be an object") end
  if type(given.comment or "") ~= "string" then self:fail("a comment must be a string") end
  local cells, shown, escaped = self:cells_of(given), self:fit_comment(given.comment or "")
  local page = setmetatable({
    piece = self:check_piece(given.piece) or false,
    comment = shown,
  }, { __index = given })
  local flags = (page.rise and FLAGS.rise or 0)
    | (page.mirror and FLAGS.mirror or 0)
    | (self.number == 1 and FLAGS.colour or 0)
    | (escaped and FLAGS.comment or 0)
    | (page.lock == false and FLAGS.no_lock or 0)
  self:field(cells)
  self:put((page.piece and self:placement(page.piece) or 0) + 32 * SIZE * flags, 3)
  if escaped then self:comment(escaped) end
  field.lock(cells, page)
  self.cells, self.carried = cells, comment.carry_over(page)
  -- tetris-fumen cannot advance a quiz by holding past its last piece, so spell the next one out.
  if page.comment:find("^#Q=%[%]%(.%)%s*.%s*;") then self.carried = nil end
end

---@param pages luamino.FumenPage[]
---@return string
return function(pages)
  if #pages == 0 or #pages > digits.MAX_PAGES then
    fault.usage("a fumen has from 1 to %d pages, not %d", digits.MAX_PAGES, #pages)
  end
  local self = setmetatable({ digits = {}, cells = field.new(HEIGHT), carried = "" }, Writer)
  for number, page in ipairs(pages) do
    self.number = number
    self:page(page)
  end
  local characters = { "v115@" }
  for i, digit in ipairs(self.digits) do
    -- The editor that defines the format breaks its text into groups of 47, the prefix included.
    if (i + 4) % 47 == 0 then characters[#characters + 1] = "?" end
    characters[#characters + 1] = digits.ALPHABET:sub(digit + 1, digit + 1)
  end
  return table.concat(characters)
end
