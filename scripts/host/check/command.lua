--- Words a game as the `sim` command that plays it.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local core = require("luamino.core")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local mods = require("host.mods")
local shell = require("host.base.shell")

local command = {}

--- A game that has been played.
---@class luamino.Trial
---@field setup luamino.Setup
---@field subject string? the pinned definition that is played in the default mode, if it is
---@field actions string[]? as for `--do`
---@field inputs (integer|string|boolean)[]? in their place, those of its session
---@field bots luamino.BotSpec[]?
---@field frames integer?

--- The path by which another process finds a pinned script, within the same mod.
---@param id string
---@return string
local function path_of(id)
  local mod, inner = mods.split(id:match("^@(.*)") or "")
  if not mod then return id end
  local path = mod:show(inner)
  if mod.form == "folder" and mod ~= mods.shipped then
    local has_subfolders = table.concat(mod:scripts() or {}):find("/")
    if has_subfolders then path = mod:show("./" .. inner) end
  end
  return path:find("^[-@]") and "./" .. path or path
end

--- Inputs in the form that `--inputs` reads.
---@param inputs (integer|string|boolean)[]
---@return string
local function input_lines(inputs)
  local lines = {}
  for i = 1, #inputs, 3 do
    local sign = inputs[i + 2] and "+" or "-"
    lines[#lines + 1] = ("%.17g %s%s\n"):format(inputs[i] / core.FRAME, sign, inputs[i + 1])
  end
  return table.concat(lines)
end

--- Keeps text for a command that the user may run later.
---@param contents string
---@return string path
local function keep(contents)
  local folder = folders.data .. "/check"
  local path = ("%s/%08x.txt"):format(folder, core.hash(contents) >> 32)
  if files.make_folder(folder) and files.replace(path, contents) then return path end
  path = os.tmpname()
  fault.check(path, files.replace(path, contents))
  return path
end

---@param options table<string, luamino.OptionValue>
---@return string[] sorted as "NAME=VALUE"
function command.assignments(options)
  local words = {}
  for name, value in pairs(options) do
    words[#words + 1] = name .. "=" .. tostring(value)
  end
  table.sort(words)
  return words
end

--- All that follows the program's name.
---@param trial luamino.Trial
---@param store? fun(contents: string): string puts text in a file, and gives its path
---@return string[]
function command.arguments(trial, store)
  local setup, words = trial.setup, { "sim" }
  store = store or keep
  local function add(flag, value)
    if not value then return end
    table.insert(words, flag)
    table.insert(words, tostring(value))
  end
  words[2] = path_of(trial.subject or setup.mode)
  for _, kind in ipairs((trial.subject or setup.stage) and {} or Session.PARTS) do
    add("--" .. kind, setup[kind] and path_of(setup[kind]))
  end
  if not (setup.stage or setup.match) then
    local loads, mode = fault.catch(catalog.load, "mode", trial.subject or setup.mode)
    if loads and mode.match then table.insert(words, "--alone") end
  end
  add("--with", not trial.subject and setup.with and path_of(setup.with[1]))
  add("--stage", setup.stage)
  add("--seed", setup.seed)
  for _, value in ipairs(command.assignments(setup.progress or {})) do
    add("--progress", value)
  end
  for _, option in ipairs(command.assignments(setup.options or {})) do
    add("--option", option)
  end
  for _, bot in ipairs(trial.bots or {}) do
    local options = command.assignments(bot.options or {})
    add("--bot", table.concat({ path_of(bot.id or ""), table.unpack(options) }, ","))
  end
  add("--board", setup.board and store(table.concat(setup.board, "\n") .. "\n"))
  add("--queue", setup.queue and table.concat(setup.queue, ","))
  add("--do", trial.actions and table.concat(trial.actions, " "))
  add("--inputs", trial.inputs and trial.inputs[1] and store(input_lines(trial.inputs)))
  add("--frames", trial.frames)
  return words
end

--- The command for the user.
---@param trial luamino.Trial
---@return string
function command.line(trial)
  local words = command.arguments(trial)
  for i, word in ipairs(words) do
    words[i] = shell.quote(word)
  end
  return "luamino " .. table.concat(words, " ")
end

return command
