--- Timed inputs, taken in any order and given back in order of time. Each is kept as one integer,
--- so that millions take little memory, and sort with no comparison written in Lua.
local sorted_keys = require("host.base.sorted_keys")

local input_list = {}

--- From its high bits to its low ones, a key holds the time within a span, the input's number in
--- the order of adding, the number of its action, and whether it is a press.
local TIME_BITS <const> = 24
local NUMBER_BITS <const> = 24
local ACTION_BITS <const> = 14
local NUMBER_SHIFT <const> = ACTION_BITS + 1
local TIME_SHIFT <const> = NUMBER_SHIFT + NUMBER_BITS
local TIME_MASK <const> = (1 << TIME_BITS) - 1
local ACTION_MASK <const> = (1 << ACTION_BITS) - 1

local BATCH = 4096

input_list.MAX_ACTIONS = ACTION_MASK

--- Plain data, so it can be sent to another process.
---@class luamino.InputList
---@field actions string[] for the caller to fill in
---@field count integer at most 2^24
---@field spans table<integer, integer[]> the keys, by the high bits of their times
---@field opening? any[] the first batch, which is kept for the next game that plays the list

---@return luamino.InputList
function input_list.new()
  return { actions = {}, count = 0, spans = {} }
end

---@param list luamino.InputList
---@param time integer 0 or more
---@param action integer an index of `list.actions`
---@param down boolean
function input_list.add(list, time, action, down)
  local keys = list.spans[time >> TIME_BITS]
  if not keys then
    keys = {}
    list.spans[time >> TIME_BITS] = keys
  end
  local order = (time & TIME_MASK) << TIME_SHIFT | list.count << NUMBER_SHIFT
  keys[#keys + 1], list.count = order | action << 1 | (down and 1 or 0), list.count + 1
end

--- To be called after the last `add`.
---@param list luamino.InputList
function input_list.sort(list)
  for _, keys in pairs(list.spans) do
    table.sort(keys)
  end
end

---@param list luamino.InputList
---@param span integer
---@param first integer
---@return any[]
local function unpack_batch(list, span, first)
  local keys, actions, batch, size = list.spans[span], list.actions, {}, 0
  for at = first, math.min(#keys, first + BATCH - 1) do
    local key = keys[at]
    batch[size + 1] = span << TIME_BITS | key >> TIME_SHIFT
    batch[size + 2] = actions[key >> 1 & ACTION_MASK]
    batch[size + 3] = key & 1 == 1
    size = size + 3
  end
  return batch
end

--- Walks a sorted list, in which inputs of equal times are in the order of adding.
---@param list luamino.InputList
---@return fun(): any[]? next some more of them, with three items for each: time, action, down
function input_list.batches(list)
  local spans, walked, first = sorted_keys(list.spans), 1, 1
  return function()
    if spans[walked] and not list.spans[spans[walked]][first] then
      walked, first = walked + 1, 1
    end
    if not spans[walked] then return nil end
    local is_opening = walked == 1 and first == 1
    local batch = is_opening and list.opening or unpack_batch(list, spans[walked], first)
    list.opening, first = list.opening or batch, first + BATCH
    return batch
  end
end

return input_list
