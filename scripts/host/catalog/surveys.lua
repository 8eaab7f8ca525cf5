--- Loads scripts to learn what they define, and remembers that until their files change.
local ModIndex = require("host.mods.index")
local Sources = require("host.sandbox.sources")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods = require("host.mods")
local sandboxes = require("host.sandbox")

local surveys = {}

--- Calls an entry point of engine/services/definitions.lua.
surveys.call = sandboxes.fresh("definitions")

--- One look at the mods, in which no folder is walked and no file is stamped twice.
---@class luamino.Survey
---@field index luamino.ModIndex
---@field stamps table<string|string[], string> by script, or by a list of them
---@field described table<string, luamino.Description|false> by script; false while it is under way
---@field stop_on luamino.StopOn? what stops the loading of a mod's script
---@field delays integer `busy.delays` when it began
---@field is_stopped boolean? no more are loaded, and what is remembered has to do
---@field has_gaps boolean? it has left out a script for that reason

--- What loading one script has shown.
---@class luamino.Description
---@field about table? nil if it is not a definition
---@field problem string?
---@field stopped boolean? whether the problem is a limit of the sandbox
---@field read string[] the scripts on which this depends
---@field stamps string theirs

---@param stop_on? luamino.StopOn
---@return luamino.Survey
function surveys.new(stop_on)
  local index = ModIndex.new()
  return { index = index, stamps = {}, described = {}, stop_on = stop_on, delays = busy.delays }
end

--- What marks the present contents of some scripts.
---@param survey luamino.Survey
---@param scripts string[]
---@return string
local function stamps(survey, scripts)
  if survey.stamps[scripts] then return survey.stamps[scripts] end
  local all = {}
  for i, script in ipairs(scripts) do
    if not survey.stamps[script] then
      local mod, path = mods.split(script)
      local info = mod and files.info(mod:holder_of(path))
      survey.stamps[script] = info and info.stamp or ""
    end
    all[i] = survey.stamps[script]
  end
  survey.stamps[scripts] = table.concat(all, " ")
  return survey.stamps[scripts]
end

--- What each script showed when it was last loaded.
---@type table<string, luamino.Description>
local remembered = {}

--- Loads a script, but gives up at once if it needs another that has been stopped at a limit.
---@param survey luamino.Survey
---@param script string
---@param sources luamino.Sources
---@return luamino.Description
local function load_script(survey, script, sources)
  local runaway ---@type luamino.Description?
  function sources.answer(_, question, name, ...)
    local other = question == "script" and survey.described[name]
    if not (other and other.stopped) then return Sources.answer(sources, question, name, ...) end
    runaway = other
    return nil, other.problem
  end
  local required = mods.split(script).form == "script"
  local ok, result = fault.catch(surveys.call, "describe", script, sources, script, required)
  local read, problem = sources:scripts(), not ok and result.message or nil
  if runaway then
    problem = runaway.problem
    table.move(runaway.read, 1, #runaway.read, #read + 1, read)
  end
  return {
    about = not problem and result or nil,
    problem = problem,
    stopped = problem and problem:find(": stopped for ", 1, true) ~= nil,
    read = read,
    stamps = stamps(survey, read),
  }
end

--- What is remembered of a script, if neither it nor any that it loaded has changed since.
---@param survey luamino.Survey
---@param script string
---@return luamino.Description?
local function recall(survey, script)
  local known = remembered[script]
  return known and known.stamps == stamps(survey, known.read) and known or nil
end

--- Loads a script, unless it is known to load or to be stopped at a limit. Any other problem may
--- have gone with a change to a file that it did not read.
--- What it needs is also loaded alone, so that a module which never ends is waited for only once.
---@param survey luamino.Survey
---@param script string
---@return luamino.Description|false description false for one that is under way
local function describe(survey, script)
  if survey.described[script] ~= nil then return survey.described[script] end
  local known = recall(survey, script)
  if not known or known.problem and not known.stopped then
    survey.described[script] = false
    local sources = Sources.new(nil, survey.index)
    local may_hang = mods.split(script) ~= mods.shipped
    local source = may_hang and sources:answer("script", script) or "" --[[@as string]]
    for name in source:gmatch("require%s?%(?[\"']([%w_./-]+)") do
      local module = sources:answer("module", name, script) --[[@as string?]]
      if module then describe(survey, module) end
    end
    known = load_script(survey, script, sources)
    for _, other in ipairs(known.stopped and known.read or {}) do
      local alone = describe(survey, other)
      if alone and alone.stopped then known.problem = alone.problem end
    end
    remembered[script] = known
  end
  survey.described[script] = known
  return known
end

--- Loads the shipped scripts that are new to us in one go, which takes half as long. If any is
--- broken, they are left to be loaded one by one.
---@param survey luamino.Survey
---@param paths string[]
function surveys.describe_shipped(survey, paths)
  local scripts, sources = {}, Sources.new(nil, survey.index)
  for _, path in ipairs(paths) do
    local script = mods.shipped.key .. "/" .. path
    if not remembered[script] then table.insert(scripts, script) end
  end
  if not scripts[1] then return end
  local ok, all = fault.catch(surveys.call, "describe_together", nil, sources, scripts)
  local read = sources:scripts()
  for _, script in ipairs(ok and scripts or {}) do
    remembered[script] = { about = all[script], read = read, stamps = stamps(survey, read) }
  end
end

--- As `describe`, for as long as the survey has not been stopped. Shipped scripts always load.
---@param survey luamino.Survey
---@param mod luamino.Mod
---@param path string
---@return (luamino.Description|false)?
function surveys.try_to_describe(survey, mod, path)
  local script = mod.key .. "/" .. path
  if mod == mods.shipped then return describe(survey, script) end
  if survey.stop_on == "delay" and busy.delays > survey.delays + 1 then survey.is_stopped = true end
  if not survey.is_stopped then
    local finished, known = busy.attempt(survey.stop_on, describe, survey, script)
    if finished then return known end
  end
  local known = recall(survey, script)
  survey.is_stopped, survey.has_gaps = true, survey.has_gaps or not known
  return known
end

return surveys
