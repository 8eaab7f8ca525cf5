--- Finds mistakes with globals, modules and assets in all of a script, whether it runs or not.
local Sources = require("host.sandbox.sources")
local assets = require("host.check.assets")
local built_in = require("engine.util.built_in_modules")
local bytecode = require("host.check.bytecode")
local examine = require("host.check.examine")
local mods = require("host.mods")
local text = require("host.base.text")

local globals = {}

local MAX_PROBLEMS = 50

--- What is wrong with reading a global, if anything.
---@param use luamino.GlobalUse
---@param tested table<string, true> the names that the script reads without taking a field
---@return string?
local function read_problem(use, tested)
  local present, message = examine("has_global", use.name)
  if present or message or tested[use.name] then return message end
  return ("'%s' is not available to scripts"):format(use.name)
end

--- The problems of a script's uses of globals: every write, and the first read of each name.
---@param uses luamino.GlobalUse[]
---@return { line: integer, message: string }[]
local function problems_of(uses)
  local settled, tested, problems = {}, {}, {}
  for _, use in ipairs(uses) do
    settled[use.name] = settled[use.name] or use.writes
    tested[use.name] = tested[use.name] or not (use.writes or use.indexed) or nil
  end
  -- With these two, a script makes globals on purpose.
  local deliberate = tested.rawset and tested._G
  for _, use in ipairs(uses) do
    local message
    if use.writes then
      message = ("'%s' would be a global; declare it with `local`"):format(use.name)
    elseif not settled[use.name] then
      settled[use.name], message = true, read_problem(use, tested)
    end
    if deliberate or #problems == MAX_PROBLEMS then break end
    problems[#problems + 1] = message and { line = use.line, message = message }
  end
  return problems
end

--- A script in an older encoding runs, but its words would show as nonsense.
---@param source string
---@return { line: integer, message: string }?
local function encoding_problem(source)
  local _, bad = utf8.len(source)
  if not bad then return nil end
  local line = text.line_at(source, bad)
  return { line = line, message = "this line is not UTF-8, so save the file as that" }
end

---@param name string
---@return boolean
local function is_built_in(name)
  return name == built_in.COMPAT or built_in.LIBRARIES[name] == true
end

--- Libraries that need stand-ins run only after the script that asks for those, and are full of
--- globals that they never reach. So where a script asks, only definitions are read by themselves.
---@param scripts string[]
---@return table<string, true>? definitions nil if no script asks
function globals.definitions_among(scripts)
  local definitions, has_libraries = {}, false
  for _, script in ipairs(scripts) do
    local source = tostring(Sources.new():answer("script", script))
    has_libraries = has_libraries or source:find(built_in.COMPAT, 1, true) ~= nil
    definitions[script] = source:find("kind%s*=%s*[\"']") and true or nil
  end
  return has_libraries and definitions or nil
end

--- Checks a script that compiles; `examine` reports one that does not.
---@param script string
---@param report luamino.Report
---@return string[] modules the scripts that it requires by a literal name
function globals.check(script, report)
  local sources, modules = Sources.new(), {}
  local source = sources:answer("script", script)
  local uses = type(source) == "string" and bytecode.globals(source) or {}
  local problems = problems_of(uses)
  for _, use in ipairs(uses) do
    if use.argument and (use.name == "require" or use.name == "asset") then
      local question = use.name == "asset" and "asset" or "module"
      local found, cause = sources:answer(question, use.argument, script)
      if question == "module" and is_built_in(use.argument) then cause = nil end
      if found and question == "asset" then
        cause = assets.problem(found --[[@as string]])
      end
      problems[#problems + 1] = cause and { line = use.line, message = cause }
      if question == "module" then modules[#modules + 1] = found end
    end
  end
  problems[#problems + 1] = type(source) == "string" and encoding_problem(source) or nil
  for _, problem in ipairs(problems) do
    report:add(("%s:%d: %s"):format(mods.show(script), problem.line, problem.message))
  end
  return modules
end

return globals
