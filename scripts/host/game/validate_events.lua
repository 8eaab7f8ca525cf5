--- Keeps the events that the interface can act on. A mod may send events of its own, and can spoil
--- what the engine's are made from, so one that is malformed is dropped, and is no fault.
local validate = require("host.base.validate")

local integer, list, record = validate.integer, validate.list, validate.record

local STRING = validate.type("string")
local WHOLE, SMALL = integer(math.mininteger, math.maxinteger), integer(-4096, 4096)

local CELLS = list(record({ SMALL, SMALL }))
local EVENT = record({ type = STRING, time = WHOLE })
local EVENTS = {
  drop = record({ rows = SMALL, cells = CELLS }),
  lock = record({ piece = STRING, cells = CELLS, lines = SMALL }),
  clear = record({ lines = SMALL, rows = list(SMALL), combo = WHOLE }),
  level = record({ level = WHOLE }),
  message = record({ text = STRING }),
  sound = record({ asset = STRING }),
}

---@param event any
---@param boards integer? of a match
---@return boolean
local function is_well_formed(event, boards)
  if EVENT(event) then return false end
  if event.type ~= "opponent" then return not (EVENTS[event.type] or EVENT)(event) end
  return boards ~= nil and not integer(2, boards)(event.player) and is_well_formed(event.event)
end

---@param events any
---@param boards integer?
---@return luamino.Event[]
return function(events, boards)
  local kept = {}
  for _, event in ipairs(type(events) == "table" and events or {}) do
    if is_well_formed(event, boards) then kept[#kept + 1] = event end
  end
  return kept
end
