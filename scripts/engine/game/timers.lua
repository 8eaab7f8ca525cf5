--- The calls of `game:after` that wait, in a binary heap. Of those due at one time, the one that
--- was added first is taken first.
local NEVER = require("luamino.core").NEVER

local timers = {}

---@class luamino.Timer
---@field due integer
---@field number integer in the order of adding
---@field action fun(game: luamino.Game)

---@class luamino.Timers: { [integer]: luamino.Timer }
---@field added integer?

---@param a luamino.Timer
---@param b luamino.Timer
---@return boolean
local function before(a, b)
  return a.due < b.due or a.due == b.due and a.number < b.number
end

---@param heap luamino.Timers
---@param due integer
---@param action fun(game: luamino.Game)
---@return integer due of the first timer
function timers.add(heap, due, action)
  heap.added = (heap.added or 0) + 1
  local timer, at = { due = due, number = heap.added, action = action }, #heap + 1
  while at > 1 and before(timer, heap[at // 2]) do
    heap[at], at = heap[at // 2], at // 2
  end
  heap[at] = timer
  return heap[1].due
end

--- Removes the first timer. There must be one.
---@param heap luamino.Timers
---@return fun(game: luamino.Game) action
---@return integer due of the next
function timers.take(heap)
  local first, last = heap[1], table.remove(heap)
  local count, at = #heap, 1
  if count == 0 then return first.action, NEVER end
  while 2 * at <= count do
    local child = 2 * at
    if child < count and before(heap[child + 1], heap[child]) then child = child + 1 end
    if before(last, heap[child]) then break end
    heap[at], at = heap[child], child
  end
  heap[at] = last
  return first.action, heap[1].due
end

return timers
