--- Errors that are meant for the user. Any other error is a bug of ours, and shows a traceback.
local fault = {}

---@class luamino.Fault
---@field message string "file:line: cause", as far as those are known
---@field status 1|2 the exit status that it stands for
local Fault = {
  __tostring = function(self)
    return self.message
  end,
}

---@param status 1|2
---@param format string
---@return luamino.Fault
local function new(status, format, ...)
  return setmetatable({ status = status, message = format:format(...) }, Fault)
end

--- Raises the fault of a script, or a failed check.
---@param format string
---@return any nothing it never returns
function fault.script(format, ...)
  error(new(1, format, ...))
end

--- Raises the fault of a wrong call or an unreadable file.
---@param format string
---@return any nothing it never returns
function fault.usage(format, ...)
  error(new(2, format, ...))
end

--- Gives the result of an operation on a file, or raises a usage fault with its cause.
---@generic T
---@param path string
---@param result T?
---@param cause string?
---@return T
function fault.check(path, result, cause)
  return result or fault.usage("%s: %s", path, cause)
end

--- The file and line that a message starts with, if it does.
---@param message string
---@return string? file
---@return string? line
function fault.place(message)
  return message:match("^([^\n]-):(%d+): ")
end

--- Raised through work that the player has stopped. It is no fault of the scripts, so only
--- `busy.attempt` catches it.
fault.STOPPED = {}

--- A message handler that gives a bug its traceback, and leaves other errors as they are.
---@param problem any
---@return any
function fault.add_traceback(problem)
  if getmetatable(problem) == Fault or problem == fault.STOPPED then return problem end
  return debug.traceback(tostring(problem), 2)
end

---@param ok boolean
local function pass_bugs_on(ok, ...)
  if not ok and getmetatable((...)) ~= Fault then error((...), 0) end
  return ok, ...
end

--- Like `pcall`, but catches faults alone.
---@param action function
---@return boolean ok
---@return any ... the results, or the `luamino.Fault`
function fault.catch(action, ...)
  return pass_bugs_on(xpcall(action, fault.add_traceback, ...))
end

return fault
