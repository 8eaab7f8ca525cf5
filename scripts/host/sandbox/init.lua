--- Opens a rules state with the engine in it, and turns its failures into faults that name a file
--- and a line.
local Sources = require("host.sandbox.sources")
local fault = require("host.base.fault")
local source_lines = require("host.sandbox.source_lines")
local error_advice = require("host.sandbox.error_advice")
local sandbox = require("luamino.sandbox")
local text = require("host.base.text")

local sandboxes = {}

local MAX_MESSAGE, MAX_PROBLEMS = 2000, 50

--- Its fields may be changed at any time.
---@class luamino.RulesOptions
---@field sources? luamino.Sources set to new ones if left out
---@field print? fun(line: string) takes what scripts print; by default, standard error does
---@field blame? string the script to name when a failure has no line
---@field frugal? boolean start as after the entry point `frugal(true)`
---@field on_fault? fun(message: string) called before a fault is raised
---@field on_stop? fun() called when a call has been stopped and undone; see `host.base.busy`

---@param value any
---@return string
local function shorten(value)
  return tostring(value):sub(1, MAX_MESSAGE)
end

--- Words the problems that the engine found in definitions, or in what the player gave.
---@param problems any from the rules state, and so not to be trusted
---@param sources luamino.Sources
---@return string message
---@return boolean is_usage
local function word_problems(problems, sources)
  local lines, locators, is_usage = {}, {}, true
  for i, problem in ipairs(table.move(problems, 1, MAX_PROBLEMS, 1, {})) do
    if type(problem) ~= "table" then problem = { message = problem } end
    local script, line = problem.script, math.tointeger(problem.line)
    local message = shorten(problem.message):gsub("'@([^']*)'", function(name)
      return "'" .. sources:show(name) .. "'"
    end)
    if type(script) == "string" then
      local source = sources:answer("script", script)
      locators[script] = locators[script] or source_lines(type(source) == "string" and source or "")
      line = line or locators[script](type(problem.path) == "table" and problem.path or {})
      message, is_usage = ("%s:%d: %s"):format(sources:show(script), line, message), false
    end
    lines[i] = { order = i, line = line or 0, text = message }
  end
  table.sort(lines, function(a, b)
    return a.line < b.line or a.line == b.line and a.order < b.order
  end)
  for i, line in ipairs(lines) do
    lines[i] = line.text
  end
  return table.concat(lines, "\n"), is_usage
end

---@param sources luamino.Sources
---@param script string
---@param number integer
---@param cause string
---@return string
local function word_at(sources, script, number, cause)
  local source, hint = sources:answer("script", script), ""
  local at = 0
  for line in (type(source) == "string" and source or ""):gmatch("[^\n]*") do
    at = at + 1
    if at == number then hint = error_advice(cause, line:sub(1, MAX_MESSAGE)) end
    if at >= number then break end
  end
  return ("%s:%d: %s%s"):format(sources:show(script), number, cause, hint)
end

--- Words a Lua error. One raised in the engine is laid at the line of the script that called it.
---@param message string
---@param script string?
---@param line integer?
---@param options luamino.RulesOptions
---@return string
local function word_error(message, script, line, options)
  local sources = options.sources --[[@as luamino.Sources]]
  local chunk, number, cause = message:match("^([^\n]-):(%d+): (.*)$")
  -- Lua cuts a long name to "..." and its end.
  local ending = chunk and (chunk:match("^%.%.%.(.+)") or chunk)
  for _, name in ipairs(chunk and sources:scripts() or {}) do
    if name == chunk or ending ~= chunk and name:sub(-#ending) == ending then
      return word_at(sources, name, math.tointeger(number) or 0, cause)
    end
  end
  if chunk and chunk:find("^engine%.") then
    message = script and cause or ("%s (in %s:%s)"):format(cause, chunk, number)
  end
  if script and line then return word_at(sources, script, line, message) end
  script = script or options.blame
  return script and ("%s: %s"):format(sources:show(script), message) or message
end

---@param options luamino.RulesOptions
---@param problem any
---@param script string?
---@param line integer?
local function fail(options, problem, script, line)
  if problem == fault.STOPPED then
    if options.on_stop then options.on_stop() end
    error(problem)
  end
  local message, is_usage
  if type(problem) == "table" and type(problem.problems) == "table" then
    message, is_usage = word_problems(problem.problems, options.sources --[[@as luamino.Sources]])
  elseif type(problem) == "table" and problem.unloadable then
    message = word_error(shorten(problem.unloadable), shorten(problem.script), nil, options)
  else
    if type(problem) == "table" then
      problem = problem.message or "a table was raised as an error"
    end
    message = word_error(shorten(problem), script, line, options)
  end
  if options.on_fault then options.on_fault(message) end
  (is_usage and fault.usage or fault.script)("%s", message)
end

--- Opens a rules state. Its calls raise faults.
---@param entries string[] modules of engine/entries/ or engine/services/, for their entry points
---@param options? luamino.RulesOptions
---@return luamino.Sandbox
function sandboxes.open(entries, options)
  options = options or {}
  local sources = options.sources or Sources.new()
  options.sources = sources
  local state = sandbox.new(function(question, ...)
    if question ~= "print" then return options.sources:answer(question, ...) end
    (options.print or text.warn)(tostring((...)))
  end, function(problem, script, line)
    fail(options, problem, script, line)
  end)
  state:call("frugal", options.frugal)
  state:call("boot", sources:boot_chunk())
  for _, name in ipairs(entries) do
    state:call("use", name)
  end
  return state
end

return sandboxes
