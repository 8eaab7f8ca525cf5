--- `luamino replay`: watches a replay, checks it, or writes it out.
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local files = require("luamino.files")
local fumen = require("host.fumen")
local open_replay = require("host.replay.open")
local print_state = require("cli.print_state")
local records = require("host.records")
local replays = require("host.replay")
local text = require("host.base.text")
local to_fumen = require("host.replay.to_fumen")

local USAGE = "REPLAY | verify REPLAY | fumen REPLAY | export REPLAY FILE"
local SUBCOMMANDS = { "verify", "fumen", "export" }

--- A replay is named by its file, or by the number that `luamino records` gives its game.
---@param word string
---@return luamino.Replay
local function open(word)
  local game = not files.info(word) and arguments.integer(1, math.maxinteger)(word)
  if not game then return open_replay.file(word) end
  local replay = records.replay(game)
  if not replay then fault.usage("there is no file %s, and no game of that number", word) end
  return replay --[[@as luamino.Replay]]
end

--- An imported game that went another way must not pass for the real one.
---@param replay luamino.Replay
---@param name string
local function refuse_if_different(replay, name)
  if replay.differs then
    fault.script("%s: the game ends differently from its file: %s", name, replay.differs)
  end
end

---@type table<string, fun(replay: luamino.Replay, path: string)>
local subcommands = {
  verify = function(replay)
    print_state(replays.verify(replay):state())
    if replay.error then text.warn("luamino: a script's error came next: " .. replay.error) end
  end,
  fumen = function(replay)
    print(fumen.encode(to_fumen.of_game(replay)))
  end,
  export = function(replay, path)
    replays.write(path, replay)
  end,
}

---@type luamino.Command
return {
  summary = "watches, verifies or exports a replay: a file, or a game's number in the records",
  usage = USAGE,
  operands = { 1, 3 },
  choices = SUBCOMMANDS,
  run = function(operands)
    local subcommand = subcommands[operands[1]]
    if operands[2] and not files.info(operands[1]) then
      arguments.choose("subcommand", operands[1], SUBCOMMANDS)
    end
    local count = operands[1] == "export" and 3 or subcommand and 2 or 1
    arguments.count("replay", USAGE, operands, count, count)
    if not subcommand then return require("cli.window").show("replay", open(operands[1])) end
    local replay = open(operands[2])
    local ok, problem = fault.catch(subcommand, replay, operands[3])
    if ok then return refuse_if_different(replay, operands[2]) end
    -- A file that cannot be written names itself.
    if not operands[3] then problem.message = ("%s: %s"):format(operands[2], problem.message) end
    error(problem)
  end,
}
