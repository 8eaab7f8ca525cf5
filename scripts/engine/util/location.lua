--- Where a value was written, and the problems found there. The host turns a script and a path of
--- keys into a file and a line.
local host = require("luamino.host")

---@class luamino.Problem
---@field message string
---@field script string? nil if the player gave the value, not a script
---@field line integer?
---@field path (string|integer)[]

---@class luamino.Location
---@field script string?
---@field line integer?
---@field parent luamino.Location?
---@field key any
---@field problems luamino.Problem[] shared by all the places under one root
local Location = {}
Location.__index = Location

local MAX_PROBLEMS = 50

--- The top of a script's table, or with no script, of what the player gave.
---@param script string?
---@param line integer?
---@return luamino.Location
function Location.root(script, line)
  return setmetatable({ script = script, line = line, problems = {} }, Location)
end

--- The line of the script that has called the engine.
---@param otherwise string? the script to blame if a tail call has hidden that
---@return luamino.Location
function Location.caller(otherwise)
  local script, line = host.caller()
  return Location.root(script or otherwise, script and line)
end

---@param key any
---@return luamino.Location
function Location:at(key)
  local child = { script = self.script, line = self.line, problems = self.problems }
  child.parent, child.key = self, key
  return setmetatable(child, Location)
end

--- Notes a problem and goes on, so that one run reports them all.
---@param format string
function Location:report(format, ...)
  local path, name, place = {}, "", self
  while place.parent do
    local key = place.key
    table.insert(path, 1, key)
    local plain = type(key) == "string" and key:find("^[%a_][%w_]*$")
    name = (plain and "." .. key or ("[%s]"):format(Location.show(key))) .. name
    place = place.parent --[[@as luamino.Location]]
  end
  local message = (name == "" and "" or name:gsub("^%.", "") .. ": ") .. format:format(...)
  table.insert(
    self.problems,
    { message = message, script = self.script, line = self.line, path = path }
  )
  if #self.problems == MAX_PROBLEMS then self:raise() end
end

--- Raises the problems noted so far, if there are any.
function Location:raise()
  local problems = self.problems
  if #problems == 0 then return end
  local raised = table.move(problems, 1, #problems, 1, {})
  table.move({}, 1, #problems, 1, problems)
  error({ problems = raised })
end

--- Notes a problem and raises it.
---@param format string
---@return any nothing it never returns
function Location:fail(format, ...)
  self:report(format, ...)
  return self:raise()
end

--- A value as a message shows it.
---@param value any
---@return string
function Location.show(value)
  if type(value) == "string" then return '"' .. value:sub(1, 60) .. '"' end
  if type(value) == "number" or type(value) == "boolean" or value == nil then
    return tostring(value)
  end
  return "a " .. type(value)
end

return Location
