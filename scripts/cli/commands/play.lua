local Session = require("host.game.session")
local fault = require("host.base.fault")
local joining = require("cli.flags.joining")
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

--- Reads the replay of `--ghost` into that flag. With no mode named, the game takes the replay's
--- rules, except where a flag says otherwise.
---@param operands string[]
---@param flags table<string, any>
---@return luamino.Setup? rules
local function read_ghost(operands, flags)
  if not flags.ghost then return flags["same-seed"] and fault.usage("--same-seed needs --ghost") end
  if flags.terminal then fault.usage("a ghost shows only in the window; leave out --terminal") end
  if flags.seed and flags["same-seed"] then fault.usage("give --seed or --same-seed, not both") end
  local replay = require("host.replay.open").file(flags.ghost)
  local rules, options = replay.setup, {}
  if rules.match or flags.match then fault.usage("%s: a match cannot be raced", flags.ghost) end
  flags.ghost, flags.seed = replay, flags["same-seed"] and rules.seed or flags.seed
  if operands[1] then return nil end
  operands[1] = rules.mode
  for _, key in ipairs({ "with", "stage", table.unpack(Session.PARTS) }) do
    flags[key] = flags[key] or rules[key]
  end
  for name, value in pairs(rules.options or {}) do
    options[#options + 1] = ("%s=%s"):format(name, value)
  end
  flags.option = table.move(flags.option or {}, 1, #(flags.option or {}), #options + 1, options)
  return rules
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
  flags = setup.flags(joining.flags("joins a room", {
    { name = "terminal", help = "plays in the terminal, with no window" },
    { name = "ghost", value = "FILE", help = "races a replay; with no MODE, under its rules" },
    { name = "same-seed", help = "deals the ghost's pieces; the game then sets no record" },
  })),
  run = function(operands, flags)
    if joining.is_asked(flags) then return require("cli.play_online")(operands, flags) end
    if flags.record then require("host.replay.output").check(flags.record) end
    local rules = read_ghost(operands, flags)
    local campaign = not next(flags) and setup.campaign_of(operands[1])
    if campaign then return require("cli.window").show("campaign", campaign) end
    flags.resumes_campaign = true
    local ok, prepared = fault.catch(prepare, operands, flags)
    if not ok and (flags.terminal or prepared.status ~= 1) then error(prepared) end
    if not ok then return wait_for_a_save(operands, flags, prepared) end
    for _, key in ipairs(rules and { "board", "queue", "hold", "vars" } or {}) do
      prepared[key] = prepared[key] or assert(rules)[key]
    end
    if flags.terminal then return require("terminal").play(prepared, flags) end
    return require("cli.window").show("play", prepared, flags)
  end,
}
