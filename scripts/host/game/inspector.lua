--- What a debug overlay shows of a game: what its scripts printed, its timers and its last kick.
local fault = require("host.base.fault")
local text = require("host.base.text")

---@class luamino.Inspector
---@field lines { time: integer, text: string, count: integer }[] oldest first; repeats are counted
---@field turn? luamino.Event the last turn that was made
local Inspector = {}
Inspector.__index = Inspector

local MAX_LINES, MAX_BYTES = 200, 400

---@return luamino.Inspector
function Inspector.new()
  return setmetatable({ lines = {} }, Inspector)
end

---@private
---@param time integer
---@param line string
function Inspector:log(time, line)
  local last = self.lines[#self.lines]
  if last and last.text == line then
    last.time, last.count = time, last.count + 1
    return
  end
  table.insert(self.lines, { time = time, text = line, count = 1 })
  if #self.lines > MAX_LINES then table.remove(self.lines, 1) end
end

---@param event luamino.Event
---@return boolean
local function is_turn(event)
  for _, name in ipairs({ "from", "to", "kick", "dx", "dy" }) do
    if math.type(event[name]) ~= "integer" then return false end
  end
  return event.type == "turn"
end

--- Takes in one of the game's events. A mod may send any type with any fields.
---@param event luamino.Event
function Inspector:event(event)
  if is_turn(event) then self.turn = event end
  if event.type ~= "print" then return end
  local printed = text.printable(tostring(event.text):sub(1, MAX_BYTES)):gsub("\t", "  ")
  for line in printed:gmatch("[^\n]+") do
    self:log(event.time, line)
  end
end

--- Takes in what was printed just before a fault, which never arrives as events.
---@param session luamino.Session
function Inspector:salvage(session)
  while session.printed[1] do
    self:event(table.remove(session.printed, 1))
  end
end

--- The game's timers. There are none after a fault, for a match, or under another version's engine.
---@param session luamino.Session
---@return luamino.Inspection?
function Inspector.inspect(session)
  if session.fault or session.info.match or not session.sources.has_installed_engine then
    return nil
  end
  session:call("use", "inspect")
  local ok, inspection = fault.catch(session.peek, session, "inspect", session.time)
  return ok and inspection or nil
end

return Inspector
