--- Opens rules states with the engine in them: one for a task, or one to ask many questions.
local Sources = require("host.sandbox.sources")
local fault = require("host.base.fault")
local ids = require("host.sandbox.ids")
local sandbox = require("luamino.sandbox")
local text = require("host.base.text")
local word_failure = require("host.sandbox.errors")

local sandboxes = {}

--- Its fields may be changed at any time.
---@class luamino.SandboxOptions
---@field sources? luamino.Sources set to new ones if left out
---@field print? fun(line: string) takes what scripts print; by default, standard error does
---@field blame? string the script to name when a failure has no line
---@field save_memory? boolean start as after the entry point `save_memory(true)`
---@field megabytes? integer a lower limit of memory; it is read only as the state opens
---@field on_fault? fun(message: string) called before a fault is raised

---@param options luamino.SandboxOptions
---@param problem any
---@param script string?
---@param line integer?
local function fail(options, problem, script, line)
  if problem == fault.STOPPED then error(problem) end
  local message, is_usage = word_failure(problem, script, line, options)
  if options.on_fault then options.on_fault(message) end
  (is_usage and fault.usage or fault.script)("%s", message)
end

--- Opens a rules state. Its calls raise faults.
---@param entries string[] modules of engine/entries/ or engine/services/, for their entry points
---@param options? luamino.SandboxOptions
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
  end, options.megabytes)
  state:call("save_memory", options.save_memory)
  state:call("boot", sources:boot_chunk())
  for _, name in ipairs(entries) do
    state:call("use", name)
  end
  return state
end

--- The script is run in a state of its own, so that a game which does not use it never holds it.
--- One that is broken is taken at its word, so that its error is shown to whoever names it.
function ids.kind_of(index, script)
  local sources = Sources.new(nil, index)
  local state <close> = sandboxes.open(
    { "definitions" },
    { sources = sources, print = function() end }
  )
  local runs, kind = fault.catch(state.call, state, "kind_of", script)
  if runs then return kind end
  local source = sources:answer("script", script) or "" --[[@as string]]
  return source:match("%f[%w_]kind%s*=%s*[\"'](%l+)")
end

--- Makes a function that calls the entry points of one file in engine/services/. Its state lasts
--- from one call to the next, so that definitions load once. A fault wipes it.
---@param entries string
---@return fun(entry: string, ...): any
function sandboxes.lasting(entries)
  ---@type luamino.Sandbox?, luamino.Snapshot?
  local state, clean
  local options = {}
  function options.on_fault()
    if state and clean then state:restore(clean) end
  end
  return function(entry, ...)
    if not state then
      state = sandboxes.open({ entries }, options)
      clean = state:snapshot()
    end
    return state:call(entry, ...)
  end
end

--- As `lasting`, but each call has a state that no script has touched, and the files as they are
--- now. `blame` is as in the options, and `sources` learns what was read. Printing is dropped.
---@param entries string
---@return fun(entry: string, blame: string?, sources: luamino.Sources?, ...): any
function sandboxes.fresh(entries)
  ---@type luamino.Sandbox?, luamino.Snapshot
  local state, clean
  local options = { print = function() end }
  return function(entry, blame, sources, ...)
    options.sources, options.blame = sources or Sources.new(), blame
    if not state then
      state = sandboxes.open({ entries }, options)
      clean = state:snapshot()
    end
    state:restore(clean)
    return state:call(entry, ...)
  end
end

return sandboxes
