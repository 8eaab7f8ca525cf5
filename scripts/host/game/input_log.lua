--- Helpers for a game's inputs and checks. Both are flat lists of triples that start with a time,
--- in order of time.
local input_log = {}

--- How many entries come before a time.
---@param entries any[]
---@param time number
---@return integer
function input_log.count_before(entries, time)
  local low, high = 0, #entries // 3
  while low < high do
    local middle = (low + high) // 2
    if entries[3 * middle + 1] < time then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

--- Keeps the first `count` entries.
---@param entries any[]
---@param count integer
function input_log.cut(entries, count)
  for i = #entries, 3 * count + 1, -1 do
    entries[i] = nil
  end
end

--- Sends a session the inputs that follow those it has, until it has `count`.
---@param session luamino.Session
---@param inputs any[]
---@param count integer
function input_log.feed(session, inputs, count)
  if session.status ~= "playing" then return end
  session:feed(table.move(inputs, #session.inputs + 1, 3 * count, 1, {}))
end

--- The low 32 bits of a state's hash, as a check holds them.
---@param state luamino.State
---@return integer
function input_log.hash_of(state)
  return tonumber(state.hash:sub(-8), 16)
end

---@param session luamino.Session
---@return integer
function input_log.hash(session)
  return input_log.hash_of(session:state())
end

--- The actions that are down after all of these inputs, latest first.
---@param inputs any[]
---@return string[]
function input_log.held(inputs)
  local held, seen = {}, {}
  for at = #inputs - 1, 1, -3 do
    local action = inputs[at]
    if not seen[action] and inputs[at + 1] then held[#held + 1] = action end
    seen[action] = true
  end
  return held
end

--- Lets go of every action, as before someone else takes the keys.
---@param session luamino.Session
function input_log.release_all(session)
  for _, action in ipairs(input_log.held(session.inputs)) do
    session:input(session.time, action, false)
  end
end

return input_log
