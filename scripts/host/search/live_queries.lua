--- Asks a game in play the questions of engine/services/analysis/init.lua, and leaves it as it was.

local live_queries = {}

--- Whether a session can be asked.
---@param session luamino.Session
---@return boolean
function live_queries.applies(session)
  return session.sources.has_installed_engine
end

--- Loads the analysis into a session that it applies to, ahead of the first question.
---@param session luamino.Session
function live_queries.load(session)
  -- A restart or a rewind may have gone back to before the entry points were added.
  session:call("use", "analysis")
end

--- Only for a session to which `live_queries.applies`.
---@param session luamino.Session
---@param entry string
---@return any
function live_queries.ask(session, entry, ...)
  live_queries.load(session)
  return session:peek(entry, ...)
end

--- Whether the solver, the finesse coach or the bot `beam` models a game truly as it now is. This
--- runs a mod's code on boards that it never chose, so a fault there only means no.
---@param session luamino.Session
---@param tool "solver"|"finesse"|"beam"
---@param piece string? for finesse, asks only about the piece of this name that has just locked
---@return boolean
function live_queries.fits(session, tool, piece)
  if session.fault or not live_queries.applies(session) then return false end
  live_queries.load(session)
  return session:try_peek(tool .. "_fits", piece)
end

return live_queries
