local fault = require("host.base.fault")
local setup = require("cli.flags.setup")
local text = require("host.base.text")

--- Loads the game that the command's words describe, to be sure that it can be played.
---@param operands string[]
---@param flags table<string, any>
---@param sources? luamino.Sources learns which files were read
---@return luamino.Setup
local function prepare(operands, flags, sources)
  local options = { print = function() end, sources = sources }
  local session <close> = setup.load(operands, flags, math.random(1, 0x7fffffff), options)
  return session.setup
end

--- Shows a script's fault in the window until a save mends it. With no window, raises it.
---@param operands string[]
---@param flags table<string, any>
---@param problem luamino.Fault
---@return integer status 1 unless the game came to be played
local function wait_for_a_save(operands, flags, problem)
  local status
  local function attempt(sources)
    if not status then text.warn(problem.message) end
    status = 1
    local prepared = prepare(operands, flags, sources)
    status = 0
    return prepared
  end
  local ok, failure = fault.catch(require("cli.window").show, "waiting", attempt, flags, operands)
  if not ok then error(status and failure or problem) end
  return status or 1
end

---@type luamino.Command
return {
  summary = "plays a mode at once; any other definition is played in the default mode",
  usage = "[MODE] [FLAG...]",
  operands = { 0, 1 },
  flags = setup.flags({ { name = "terminal", help = "plays in the terminal, with no window" } }),
  run = function(operands, flags)
    if flags.record then require("host.replay.output").check(flags.record) end
    local ok, prepared = fault.catch(prepare, operands, flags)
    if not ok and (flags.terminal or prepared.status ~= 1) then error(prepared) end
    if not ok then return wait_for_a_save(operands, flags, prepared) end
    if flags.terminal then return require("terminal").play(prepared, flags) end
    return require("cli.window").show("play", prepared, flags)
  end,
}
