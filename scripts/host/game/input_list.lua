--- Timed inputs, taken in any order and given back in order of time. Each is kept as one integer,
--- so that millions take little memory, and sort with no comparison written in Lua.
local sorted_keys = require("host.base.sorted_keys")

local input_list = {}

--- From its high bits to its low ones, a key holds the time within a span, the input's number in
--- the order of adding, the number of its action, and whether it is a press.
local TIME_BITS, NUMBER_BITS, ACTION_BITS = 24, 24, 14
local NUMBER_SHIFT = ACTION_BITS + 1
local TIME_SHIFT = NUMBER_SHIFT + NUMBER_BITS
local TIME_MASK = (1 << TIME_BITS) - 1

input_list.MAX_ACTIONS = (1 << ACTION_BITS) - 1

--- Plain data, so it can be sent to another process.
---@class luamino.InputList
---@field actions string[] for the caller to fill in
---@field count integer at most 2^24
---@field spans table<integer, integer[]> the keys, by the high bits of their times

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

--- Walks a sorted list. Inputs of equal times come in the order in which they were added.
---@param list luamino.InputList
---@return fun(): integer?, string, boolean next the time, the action and whether it is a press
function input_list.each(list)
  local spans, actions = sorted_keys(list.spans), list.actions
  local walked, start, keys, at = 0, 0, {}, 0
  return function()
    at = at + 1
    if not keys[at] then
      walked, at = walked + 1, 1
      if not spans[walked] then
        keys = {}
        return nil, "", false
      end
      start, keys = spans[walked] << TIME_BITS, list.spans[spans[walked]]
    end
    local key = keys[at]
    return start | key >> TIME_SHIFT, actions[key >> 1 & input_list.MAX_ACTIONS], key & 1 == 1
  end
end

return input_list
