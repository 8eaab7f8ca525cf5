--- Tells the host what happened. `game.internal.events` is false while nobody listens, and callers
--- on the hot path test that before they build an event. So building one must run no script, raise
--- no error, and share no table with a script.
local events = {}

local MAX_DEPTH, MAX_VALUES = 16, 10000
local SCALARS = { boolean = true, number = true, string = true }
local NOTHING = {}

---@param value table
---@return boolean
local function is_game(value)
  return type(rawget(value, "internal")) == "table" and type(rawget(value, "spawn")) == "function"
end

---@param from table
---@param into table
---@param without table
---@param walk { room: integer, depth: integer, open: table<table, true?> }
local function copy_into(from, into, without, walk)
  local nested = {}
  for key, value in next, from do
    if walk.room == 0 then break end
    walk.room = walk.room - 1
    if SCALARS[type(key)] and not without[key] then
      if SCALARS[type(value)] then into[key] = value end
      if type(value) == "table" and walk.depth < MAX_DEPTH then nested[#nested + 1] = key end
    end
  end
  walk.open[from], walk.depth = true, walk.depth + 1
  for _, key in ipairs(nested) do
    local value = rawget(from, key)
    if not walk.open[value] and not is_game(value) then
      into[key] = {}
      -- `next` refuses a table with a key that has no fixed order.
      pcall(copy_into, value, into[key], NOTHING, walk)
    end
  end
  walk.open[from], walk.depth = nil, walk.depth - 1
end

--- A copy of the plain data in a table that scripts have had. It leaves out a game, a table within
--- itself, and whatever is past the limits.
---@param fields table
---@param without? table<string, true> keys to leave out
---@return table
function events.plain(fields, without)
  local copy = {}
  pcall(copy_into, fields, copy, without or NOTHING, { room = MAX_VALUES, depth = 1, open = {} })
  return copy
end

---@param game luamino.Game
---@param type string
---@param event table its fields, as plain data that no script has; kept
function events.emit(game, type, event)
  local run = game.internal
  if not run.events then return end
  event.type, event.time = type, run.now
  run.events[#run.events + 1] = event
end

return events
