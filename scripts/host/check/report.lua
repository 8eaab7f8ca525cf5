--- Gathers the problems of a run of `check`, each of them once.
local fault = require("host.base.fault")
local text = require("host.base.text")

---@class luamino.Finding
---@field message string
---@field file string
---@field line integer
---@field order integer
---@field command string? one that shows it again

---@class luamino.Report
---@field findings luamino.Finding[]
---@field warnings string[] they fail nothing
---@field seen table<string, true>
---@field status 0|1|2 for the command to exit with
---@field definitions integer
---@field games integer
---@field tests integer
local Report = {}
Report.__index = Report

---@return luamino.Report
function Report.new()
  local counts = { status = 0, definitions = 0, games = 0, tests = 0 }
  counts.findings, counts.warnings, counts.seen = {}, {}, {}
  return setmetatable(counts, Report)
end

--- Adds a message, which may list several problems, a line each.
---@param message string
---@param command? string
function Report:add(message, command)
  self.status = math.max(self.status, 1)
  for part in (message:gsub("\n([^\n]-:%d+: )", "\0%1")):gmatch("[^\0]+") do
    if not self.seen[part] then
      local file, line = fault.place(part)
      self.seen[part] = true
      table.insert(self.findings, {
        message = part,
        file = file or part:match("^[^:]*"),
        line = tonumber(line) or 0,
        order = #self.findings,
        command = command,
      })
    end
  end
end

---@param message string
function Report:warn(message)
  table.insert(self.warnings, message)
end

---@param report luamino.Report
---@param ok boolean
local function note(report, ok, ...)
  if not ok then report:add((...).message) end
  return ok, ...
end

--- Like `fault.catch`, and adds the fault.
---@param action function
---@return boolean ok
---@return any ...
function Report:try(action, ...)
  return note(self, fault.catch(action, ...))
end

--- The findings by file and line.
---@return luamino.Finding[]
function Report:sorted()
  table.sort(self.findings, function(a, b)
    if a.file ~= b.file then return a.file < b.file end
    return a.line < b.line or a.line == b.line and a.order < b.order
  end)
  return self.findings
end

--- Prints the findings and the warnings on standard error, and then a count.
function Report:print()
  for _, finding in ipairs(self:sorted()) do
    text.warn(finding.message)
    if finding.command then text.warn("  " .. finding.command) end
  end
  for _, warning in ipairs(self.warnings) do
    text.warn(warning)
  end
  print(
    ("%s in %s, after %s and %s"):format(
      text.counted(#self.findings, "problem"),
      text.counted(self.definitions, "definition"),
      text.counted(self.tests, "test"),
      text.counted(self.games, "game")
    )
  )
end

return Report
