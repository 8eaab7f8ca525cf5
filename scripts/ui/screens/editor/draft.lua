--- A position being edited: cells, queue and hold, with undo. It keeps what does not fit the mode
--- of the moment, so that choosing another mode and coming back loses nothing.
local copy = require("host.base.copy")
local sorted_keys = require("host.base.sorted_keys")

---@class luamino.Draft
---@field cells table<integer, string> the letter at each `y * STRIDE + x` that is filled
---@field queue string[]
---@field hold string?
---@field is_edited boolean? whether it has been changed since it was last loaded
---@field private past luamino.Draft[]
---@field private future luamino.Draft[]
local Draft = { MAX_QUEUE = 4075 } -- as many as the quiz of a fumen holds
Draft.__index = Draft

local STRIDE, MAX_UNDO = 64, 200

--- A draft as it is kept between runs. Each cell is its x, y and letter.
---@class luamino.StoredDraft
---@field cells [integer, integer, string][]
---@field queue string[]
---@field hold string?

---@param stored? luamino.StoredDraft
---@return luamino.Draft
function Draft.new(stored)
  stored = stored or { cells = {}, queue = {} }
  local self = { cells = {}, queue = stored.queue, hold = stored.hold, past = {}, future = {} }
  for _, cell in ipairs(stored.cells) do
    Draft.set(self, table.unpack(cell))
  end
  return setmetatable(self, Draft)
end

---@return luamino.StoredDraft? stored nil if there is nothing in it
function Draft:stored()
  local cells = {}
  for i, at in ipairs(sorted_keys(self.cells)) do
    cells[i] = { at % STRIDE, at // STRIDE, self.cells[at] }
  end
  return (cells[1] or self.queue[1] or self.hold)
    and { cells = cells, queue = self.queue, hold = self.hold }
end

---@param draft luamino.Draft
---@return luamino.Draft
local function copy_of(draft)
  local state = { cells = copy(draft.cells), queue = copy(draft.queue), hold = draft.hold }
  return state --[[@as luamino.Draft]]
end

--- To be called before each change that is to be undone as one.
function Draft:remember()
  table.insert(self.past, copy_of(self))
  if #self.past > MAX_UNDO then table.remove(self.past, 1) end
  self.future, self.is_edited = {}, true
end

--- Becomes a copy of another, as one change that can be undone.
---@param other luamino.Draft
function Draft:take(other)
  local state = copy_of(other)
  self:remember()
  self.cells, self.queue, self.hold = state.cells, state.queue, state.hold
end

---@private
---@param from luamino.Draft[]
---@param to luamino.Draft[]
function Draft:travel(from, to)
  local state = table.remove(from)
  if not state then return end
  table.insert(to, copy_of(self))
  self.cells, self.queue, self.hold = state.cells, state.queue, state.hold
end

function Draft:undo()
  self:travel(self.past, self.future)
end

function Draft:redo()
  self:travel(self.future, self.past)
end

---@param x integer
---@param y integer
---@return string?
function Draft:get(x, y)
  return self.cells[y * STRIDE + x]
end

---@param x integer
---@param y integer
---@param letter string? nil empties the cell
function Draft:set(x, y, letter)
  self.cells[y * STRIDE + x] = letter
end

---@param situation luamino.Situation
function Draft:load(situation)
  local rows, queue = situation.board or {}, situation.queue or {}
  self:remember()
  self.cells, self.hold, self.is_edited = {}, situation.hold, false
  self.queue = table.move(queue, 1, math.min(#queue, self.MAX_QUEUE), 1, {})
  for index, row in ipairs(rows) do
    for at, letter in row:sub(1, STRIDE):gmatch("()([^.])") do
      self:set(at - 1, #rows - index, letter)
    end
  end
end

--- As much of the position as a mode can take: the cells within its board, and its own pieces.
---@param info luamino.Info
---@return luamino.Situation
function Draft:situation(info)
  local known, situation = {}, { board = {}, queue = {} }
  for _, name in ipairs(info.pieces) do
    known[name] = name
  end
  for y = info.rows - 1, 0, -1 do
    local letters = {}
    for x = 1, info.width do
      letters[x] = self:get(x - 1, y) or "."
    end
    local row = table.concat(letters)
    if situation.board[1] or row:find("[^.]") then table.insert(situation.board, row) end
  end
  for _, name in ipairs(self.queue) do
    situation.queue[#situation.queue + 1] = known[name]
  end
  situation.hold = known[self.hold]
  return situation
end

return Draft
