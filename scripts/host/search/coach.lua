--- Asks a game in play the questions of engine/entries/coach.lua, and leaves it as it was.
local coach = {}

--- Whether a session can be asked. A replay brings an engine of its own.
---@param session luamino.Session
---@return boolean
function coach.applies(session)
  return session.peek ~= nil and session.sources ~= nil and not session.sources.sealed
end

---@param session luamino.Session
---@param entry string
---@return any
function coach.ask(session, entry, ...)
  -- A restart or a rewind may have gone back to before the entry points were added.
  session:call("use", "coach")
  return session:peek(entry, ...)
end

return coach
