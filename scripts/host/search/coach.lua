--- Asks a game in play the questions of engine/entries/coach.lua, and leaves it as it was.
local coach = {}

--- Whether a session can be asked.
---@param session luamino.Session
---@return boolean
function coach.applies(session)
  return session.sources.has_installed_engine
end

--- Loads the coach into a session to which `coach.applies`. The first question would, but later.
---@param session luamino.Session
function coach.load(session)
  -- A restart or a rewind may have gone back to before the entry points were added.
  session:call("use", "coach")
end

--- Only for a session to which `coach.applies`.
---@param session luamino.Session
---@param entry string
---@return any
function coach.ask(session, entry, ...)
  coach.load(session)
  return session:peek(entry, ...)
end

return coach
