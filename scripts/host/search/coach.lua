--- Asks a game in play the questions of engine/entries/coach.lua, and leaves it as it was.
local Sources = require("host.sources")

local coach = {}

---@type table<luamino.Sources, boolean>
local is_ours = setmetatable({}, { __mode = "k" })

--- Whether each recorded module of the engine is, byte for byte, the one that is installed.
---@param sources luamino.Sources
---@return boolean
local function has_our_engine(sources)
  local installed = Sources.new()
  for key, answer in pairs(sources.answers) do
    local name = key:match("^engine\0(.*)")
    if name and installed:answer("engine", name) ~= answer[1] then return false end
  end
  return true
end

--- Whether a session can be asked. A recording brings an engine of its own, and our questions fit
--- no engine but ours.
---@param session luamino.Session
---@return boolean
function coach.applies(session)
  local sources = session.sources
  if not (session.peek and sources) then return false end
  if is_ours[sources] == nil then
    is_ours[sources] = not sources.sealed or has_our_engine(sources)
  end
  return is_ours[sources]
end

--- Only for a session to which `coach.applies`.
---@param session luamino.Session
---@param entry string
---@return any
function coach.ask(session, entry, ...)
  local sources = session.sources
  local grew = sources.grows
  -- A recording may lack the coach's modules. No script runs while they load, so none gets a file.
  sources.grows = true
  -- A restart or a rewind may have gone back to before the entry points were added.
  local ok, problem = pcall(session.call, session, "use", "coach")
  sources.grows = grew
  if not ok then error(problem, 0) end
  return session:peek(entry, ...)
end

return coach
