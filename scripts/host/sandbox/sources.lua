--- Answers a rules state's questions, and remembers each answer. The remembered answers are all
--- that the state has seen of the world, so with them a game can be played again anywhere.
local ModIndex = require("host.mods.index")
local fault = require("host.base.fault")
local ids = require("host.sandbox.ids")
local mods = require("host.mods")
local resolve = require("host.mods.resolve")
local system = require("luamino.system")
local text = require("host.base.text")

local MAX_SCRIPT, MAX_TOTAL, MAX_ANSWERS = 1024 * 1024, 16 * 1024 * 1024, 10000

--- By the question and its arguments, with "\0" between them: the value or false, and any cause.
---@alias luamino.Answers table<string, [string|string[]|false, string?]>

---@class luamino.Sources
---@field answers luamino.Answers
---@field api integer the version of the contract that its engine was written for
---@field sealed boolean whether it is a recording's, and so does not read the player's files
---@field grows boolean? though it is sealed, a script that it lacks is looked up in the files
--- Bots, hints, the solver, finesse and the debug overlay need the installed engine.
---@field has_installed_engine boolean false if it has a recording's own
---@field engine table<string, string>? by name, the modules to use in place of the files
---@field index luamino.ModIndex where it looks for ids
---@field count integer
---@field bytes integer
local Sources = {}
Sources.__index = Sources

--- The version of the contract with the installed engine; see docs/internals/replay-engine.md.
--- When it rises, preludes/ needs a file for the version before.
Sources.api = 2

---@param version string
---@return string
local function sortable(version)
  local major, minor, patch = version:match("^(%d*)%.?(%d*)%.?(%d*)")
  return ("%9s%9s%9s"):format(major, minor == "" and 0 or minor, patch == "" and 0 or patch)
end

--- Each is given the sources and the question's arguments. It gives a string or a list of them, or
--- nil and the cause.
---@type table<string, function>
local QUESTIONS = {}

--- One tier of the scripts that an id could mean.
function QUESTIONS.find(sources, ...)
  return ids.find(sources.index, ...)
end

--- The handle of an image or a sound.
function QUESTIONS.asset(sources, relative, from)
  return resolve.beside(sources.index, relative, from)
end

--- The source of a module of the engine.
function QUESTIONS.engine(sources, name)
  if sources.engine then return sources.engine[name], "not a module of the engine" end
  local path = name:find("^engine%.[%w_.]+$") and package.searchpath(name, system.module_path)
  if not path then return nil, "not a module of the engine" end
  return text.read_bytes(path, MAX_SCRIPT)
end

--- The source of a script.
function QUESTIONS.script(sources, name)
  local mod, path = sources.index:split(name)
  if not mod then return nil, "its mod is not installed" end
  local bytes, cause = mod:read(path, MAX_SCRIPT)
  if not bytes then return nil, cause end
  if bytes:find("^\27L[uJ]") then return nil, "it is compiled; only Lua source is loaded" end
  local source, damage = text.decode(bytes)
  if not source then return nil, damage end
  return (source:gsub("^#![^\n]*", ""))
end

--- The script that `require(name)` means.
function QUESTIONS.module(sources, name, from)
  return resolve.module(sources.index, name, from)
end

--- The name of a script's mod, to which its key may add a number.
function QUESTIONS.mod_name(sources, script)
  local mod = sources.index:split(script)
  return mod and mod.name
end

--- The pages of a fumen.
function QUESTIONS.fumen(_, fumen)
  return require("host.fumen.answer")(fumen)
end

--- Why this version of Luamino will not do, if it will not.
function QUESTIONS.requires(_, version)
  if not version:find("^%d+[.%d]*$") then return 'expected a version of Luamino, as "0.1"' end
  if sortable(version) <= sortable(system.version) then return nil end
  return ("this needs Luamino %s or later, and you have %s"):format(version, system.version)
end

--- Sources that read the files as they are now, or with `answers`, that read none.
---@param answers? luamino.Answers
---@param index? luamino.ModIndex to share with others
---@return luamino.Sources
function Sources.new(answers, index)
  local self = { answers = answers or {}, sealed = answers ~= nil, count = 0, bytes = 0 }
  self.index, self.has_installed_engine = index or ModIndex.new(), answers == nil
  return setmetatable(self, Sources)
end

--- Sealed sources with a recording's scripts, and the installed engine in place of its own.
---@param recorded luamino.Answers not changed
---@return luamino.Sources
function Sources.with_installed_engine(recorded)
  local answers = {}
  for key, answer in pairs(recorded) do
    if not key:find("^engine\0") then answers[key] = answer end
  end
  local self = Sources.new(answers)
  self.has_installed_engine = true
  return self
end

--- Which of a question's arguments names the script that it reads, or that it looks beside.
local SCRIPT_ARGUMENT = { script = 1, mod_name = 1, module = 2, asset = 2, find = 3 }

--- Whether a question with no recorded answer may be looked up. The installed engine may ask what
--- a recording's own never did, and is answered from the shipped rules alone.
---@private
---@param question string
---@return boolean
function Sources:may_look_up(question, ...)
  if question == "engine" then return self.has_installed_engine or self.engine ~= nil end
  if not self.sealed or self.grows then return true end
  if not self.has_installed_engine then return false end
  local script = SCRIPT_ARGUMENT[question] and select(SCRIPT_ARGUMENT[question], ...) or ""
  return script == "" or mods.split(script) == mods.shipped
end

---@param question string
---@return (string|string[])? value
---@return string? cause
function Sources:answer(question, ...)
  local key = table.concat({ question, ... }, "\0")
  local answer = self.answers[key]
  if not answer then
    if not self:may_look_up(question, ...) then
      return nil, "it is not among the recorded scripts"
    end
    if not QUESTIONS[question] then return nil, "there is no such question" end
    if self.count == MAX_ANSWERS or self.bytes > MAX_TOTAL then
      return nil, "this game has loaded too many scripts"
    end
    local value, cause = QUESTIONS[question](self, ...)
    answer = { value or false, not value and cause or nil }
    self.answers[key], self.count = answer, self.count + 1
    self.bytes = self.bytes + #key + (type(value) == "string" and #value or 0)
  end
  return answer[1] or nil, answer[2]
end

--- The first chunk for a rules state to run, and its name. An older engine is booted by a prelude.
---@return string? source
---@return string name
function Sources:boot_chunk()
  if self.api == Sources.api then
    local source = self:answer("engine", "engine.boot") --[[@as string?]]
    return source, "=engine.boot"
  end
  local path = ("%s/scripts/host/sandbox/preludes/api%d.lua"):format(system.data_folder, self.api)
  return fault.check(path, text.read_bytes(path, MAX_SCRIPT)), "=engine.prelude"
end

--- The names of the scripts that have been asked for, sorted; the engine's are not among them.
---@return string[]
function Sources:scripts()
  local names = {}
  for key in pairs(self.answers) do
    names[#names + 1] = key:match("^script\0(.*)")
  end
  table.sort(names)
  return names
end

--- How a message names a script.
---@param script string
---@return string
function Sources:show(script)
  return self.sealed and script or mods.show(script)
end

return Sources
