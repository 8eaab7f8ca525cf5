--- Reads fumen, versions 115 and 110.
local comment = require("host.fumen.comment")
local digits = require("host.fumen.digits")
local fault = require("host.base.fault")
local field = require("host.fumen.field")
local pasted = require("host.fumen.pasted")

local reader = { MAX_BYTES = 1024 * 1024 }

local EMPTY_ROW = ("."):rep(field.WIDTH)
local FLAGS = digits.FLAGS

--- Of all the pages. The longest quiz, shown anew as each of its pieces locks, takes half of this.
local MAX_COMMENT_BYTES = 16 * 1024 * 1024

---@class luamino.FumenReader
---@field data string
---@field at integer
---@field cells integer[]
---@field repeats integer how many more pages keep the field
---@field pages luamino.FumenPage[]
---@field before_prose integer? the pages after which the digits may be words of a sentence
local Reader = {}
Reader.__index = Reader

---@param cause string
function Reader:fail(cause)
  fault.usage("the fumen is damaged on page %d: %s", #self.pages + 1, cause)
end

---@param count integer
---@return integer
function Reader:number(count)
  if self.at + count > #self.data + 1 then self:fail("it is cut short") end
  local value = 0
  for at = self.at + count - 1, self.at, -1 do
    value = value * 64 + digits.ALPHABET:find(self.data:sub(at, at), 1, true) - 1
  end
  self.at = self.at + count
  return value
end

--- As in the original editor, what a run has beyond the end of the field is dropped.
function Reader:field()
  if self.repeats > 0 then
    self.repeats = self.repeats - 1
    return
  end
  local cells, size, done = self.cells, #self.cells, 0
  while done < size do
    local run = self:number(2)
    local change, length = run // size - digits.UNCHANGED, run % size + 1
    -- Many a word would pass for a page if its runs did not have to add up.
    if self.before_prose and done + length > size then self:fail("it is prose") end
    for i = done + 1, math.min(done + length, size) do
      cells[i] = cells[i] + change
      if cells[i] < 0 or cells[i] >= #field.LETTERS then self:fail("a cell has no such colour") end
    end
    if length == size and change == 0 then self.repeats = self:number(1) end
    done = done + length
  end
end

---@return string
function Reader:comment()
  local length, characters = self:number(2), {}
  while #characters < length do
    local group = self:number(5)
    for _ = 1, 4 do
      characters[#characters + 1], group = string.char(32 + group % 96), group // 96
    end
  end
  return comment.unescape(table.concat(characters, "", 1, length))
end

---@param action integer
---@return luamino.FumenPiece?
function Reader:piece(action)
  local kind, rotation, place = action % 8, action // 8 % 4, action // 32 % #self.cells
  if kind == 0 then return nil end
  local name = field.LETTERS:sub(kind + 1, kind + 1)
  local y = field.height(self.cells) - 1 - place // field.WIDTH
  local cells = field.piece_cells(name, rotation, place % field.WIDTH, y)
  if not field.holds(self.cells, cells) then self:fail("its piece is outside the field") end
  return { name = name, cells = cells }
end

---@param cells integer[]
---@return string[]
local function board_of(cells)
  local first, rows = 1, {}
  while cells[first] == 0 do
    first = first + 1
  end
  for y = field.height(cells) - 1 - (first - 1) // field.WIDTH, 0, -1 do
    rows[#rows + 1] = field.row(cells, y)
  end
  return rows
end

---@return luamino.FumenPage
function Reader:page()
  self:field()
  local action, previous = self:number(3), self.pages[#self.pages] or {}
  local flags = action // 32 // #self.cells
  local garbage = field.row(self.cells, -1)
  local page = {
    board = board_of(self.cells),
    piece = self:piece(action),
    comment = flags & FLAGS.comment ~= 0 and self:comment() or comment.carry_over(previous),
    garbage = garbage ~= EMPTY_ROW and garbage or nil,
    rise = flags & FLAGS.rise ~= 0 or nil,
    mirror = flags & FLAGS.mirror ~= 0 or nil,
  }
  if flags & FLAGS.no_lock ~= 0 then page.lock = false end
  field.lock(self.cells, page)
  return page
end

---@param contents string a fumen, or text with one
---@return luamino.FumenPage[] pages at least one
function reader.decode(contents)
  if #contents > reader.MAX_BYTES then
    fault.usage("the fumen is over the limit of %d KB", reader.MAX_BYTES // 1024)
  end
  local found = pasted.find(contents)
    or fault.usage("this is not a fumen: it has no v115@ or v110@")
  local self =
    { data = found.data, at = 1, cells = field.new(found.height), repeats = 0, pages = {} }
  setmetatable(self, Reader)
  local comment_bytes = 0
  repeat
    local ok, page = fault.catch(self.page, self)
    if not ok or found.foreign and self.at > #self.data then
      if self.before_prose then return table.move(self.pages, 1, self.before_prose, 1, {}) end
      if not found.foreign then error(page) end
      fault.usage("the fumen has a foreign character, '%s'", found.foreign)
    end
    table.insert(self.pages, page)
    comment_bytes = comment_bytes + #page.comment
    if #self.pages > digits.MAX_PAGES then
      fault.usage("the fumen is over the limit of %d pages", digits.MAX_PAGES)
    elseif comment_bytes > MAX_COMMENT_BYTES then
      fault.usage("the fumen is over the limit of %d MB of comments", MAX_COMMENT_BYTES >> 20)
    end
    if self.repeats == 0 and found.may_end[self.at - 1] then
      self.before_prose = self.before_prose or #self.pages
    end
  until self.at > #self.data
  return self.pages
end

return reader
