--- Plays a game again in another process, where tables lie at other addresses and hash otherwise.
local Subprocess = require("host.base.subprocess")
local command = require("host.check.command")
local json = require("luamino.json")
local mods = require("host.mods")
local on_close = require("host.base.on_close")
local system = require("luamino.system")

local DIFFERS = "%s: one game went two ways in two runs; is `#` used on a table with holes?"
local FAILED = "%s: a game could not be repeated, because the second process %s"

local EXIT_MILLISECONDS = 5000

--- Reports a game that ends otherwise than it did here.
---@param trial luamino.Trial
---@param hash string that it ended with
---@param script string to blame
---@param report luamino.Report
return function(trial, hash, script, report)
  local paths = {}
  local _ <close> = on_close(function()
    for _, path in ipairs(paths) do
      os.remove(path)
    end
  end)
  local arguments = command.arguments(trial, function(contents)
    paths[#paths + 1] = os.tmpname()
    local file <close> = assert(io.open(paths[#paths], "wb"))
    file:write(contents)
    return paths[#paths]
  end)
  local child = Subprocess.start_quiet(system.executable, table.unpack(arguments))
  local state = json.decode(child:line() or "")
  local ending = child:close(not state and EXIT_MILLISECONDS or nil)
  local message = (state and DIFFERS or FAILED):format(mods.show(script), ending)
  if state and state.hash == hash or report.seen[message] then return end
  report:add(message, command.line(trial))
end
