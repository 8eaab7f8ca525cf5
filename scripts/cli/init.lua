--- The command line: finds the command, parses its arguments and turns faults into an exit status.
local arguments = require("cli.flags.arguments")
local choose_module = require("cli.flags.choose_module")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local modules = require("host.base.modules")
local system = require("luamino.system")
local text = require("host.base.text")

--- Each file in commands/ returns one of these.
---@class luamino.Command
---@field summary string one line, for `luamino --help`
---@field usage string what follows the command's name
---@field operands? [integer, number] how few and how many words that are not flags; none if nil
---@field choices? string[] words that the first of those may be, for help and completion
---@field flags? luamino.Flag[]
---@field run fun(operands: string[], flags: table<string, any>): integer? the exit status

local function print_help()
  print("usage: luamino [COMMAND] [ARGUMENT...]\n\nWith no command, opens the menu.\n")
  for _, name in ipairs(modules("cli.commands")) do
    print(("  %-9s %s"):format(name, require("cli.commands." .. name).summary))
  end
  print("\n`luamino COMMAND --help` describes a command; `luamino --version` prints the version.")
end

local function print_version()
  print("luamino " .. system.version)
  if system.has_pinned_lua then return end
  print("This build uses the system's Lua, so a mod's game may not replay in other runs or builds.")
end

---@param words string[]
---@return integer?
local function dispatch(words)
  local name = table.remove(words, 1)
  if not name then return require("cli.window").show("menu") end
  if name == "help" and words[1] then return dispatch({ words[1], "--help" }) end
  if name == "--help" or name == "-h" or name == "help" then return print_help() end
  -- How `sim --jobs` starts its processes. It is no part of the public command line.
  if name == "--worker" then return require("cli.batch").serve() end
  -- How `serve` starts its processes, which is no part of it either.
  if name == "--server-child" then return require("host.server.child").serve(words[1]) end
  if name == "--version" then return print_version() end
  local command = choose_module("cli.commands", name, "command") ---@type luamino.Command
  local operands, flags = arguments.parse(name, command, words)
  if flags.help then return print(arguments.help(name, command)) end
  return command.run(operands, flags)
end

---@param words string[]
---@return integer status
return function(words)
  folders.make_private()
  local ok, result = fault.catch(dispatch, words)
  if not ok then
    io.stdout:flush()
    text.warn((fault.place(result.message) and "" or "luamino: ") .. result.message)
    return result.status
  end
  local flushed, cause = io.stdout:flush()
  -- `print` drops its errors, and with them the bytes that a last flush would have failed on.
  if flushed and not files.has_failed(io.stdout) then return result or 0 end
  text.warn("luamino: cannot write the output" .. (cause and ": " .. cause or ""))
  return 2
end
