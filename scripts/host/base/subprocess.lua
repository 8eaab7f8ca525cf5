--- A child process that is talked to in lines.
local fault = require("host.base.fault")
local process = require("luamino.process")

---@class luamino.Subprocess
---@field private process luamino.Process
---@field private unsent string
---@field private unread string
---@field private at integer where the next line starts in `unread`
local Subprocess = {}
Subprocess.__index = Subprocess

Subprocess.MAX_LINE = 1024 * 1024

---@param started luamino.Process?
---@param cause string?
---@return luamino.Subprocess
local function adopt(started, cause)
  if not started then fault.usage("cannot start a process: %s", cause) end
  return setmetatable({ process = started, unsent = "", unread = "", at = 1 }, Subprocess)
end

---@param path string
---@param ... string
---@return luamino.Subprocess
function Subprocess.start(path, ...)
  return adopt(process.start(path, ...))
end

--- Starts a program whose standard error is thrown away.
---@param path string
---@param ... string
---@return luamino.Subprocess
function Subprocess.start_quiet(path, ...)
  return adopt(process.start_quiet(path, ...))
end

--- Only for a command line that the user wrote.
---@param command string for the system's shell
---@return luamino.Subprocess
function Subprocess.shell(command)
  return adopt(process.shell(command))
end

--- Never waits: what does not fit now goes out during later calls.
---@param bytes string
function Subprocess:send(bytes)
  self.unsent = self.unsent .. bytes
  self.unsent = self.unsent:sub((self.process:write(self.unsent, 0) or #self.unsent) + 1)
end

--- Waits until all that was sent has gone out, or the child has gone.
function Subprocess:flush()
  while self.unsent ~= "" do
    self.unsent = self.unsent:sub((self.process:write(self.unsent) or #self.unsent) + 1)
  end
end

--- The next line, without its end. Given a limit, it waits for bytes once, so may time out early.
---@param milliseconds? integer endless if nil
---@return string? line
---@return ("timeout"|"gone"|"long")? cause
function Subprocess:line(milliseconds)
  local ending = self.unread:find("\n", self.at, true)
  if not ending then
    if self.unsent ~= "" then self:send("") end
    local bytes =
      self.process:read(self.unsent ~= "" and math.min(milliseconds or 1, 1) or milliseconds)
    if not bytes and self.at > #self.unread then return nil, "gone" end
    self.unread, self.at = self.unread:sub(self.at) .. (bytes or "\n"), 1
    ending = self.unread:find("\n", 1, true)
  end
  if not ending then
    if #self.unread > Subprocess.MAX_LINE then return nil, "long" end
    if milliseconds then return nil, "timeout" end
    return self:line()
  end
  local line = self.unread:sub(self.at, ending - 1)
  self.at = ending + 1
  return line
end

--- Ends it, after giving it time to end by itself.
---@param milliseconds? integer
---@return string how it ended, as in "exited with status 3"
function Subprocess:close(milliseconds)
  local status = self.process:close(milliseconds)
  if status < 0 then return ("was ended by signal %d"):format(-status) end
  return ("exited with status %d"):format(status)
end

return Subprocess
