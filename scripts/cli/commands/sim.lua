local arguments = require("cli.flags.arguments")
local batch = require("cli.batch")
local fault = require("host.base.fault")
local joining = require("cli.flags.joining")
local setup = require("cli.flags.setup")
local input_script = require("host.game.input_script")
local text = require("host.base.text")

local any_seed = arguments.integer(math.mininteger, math.maxinteger)
local count = arguments.integer(0, input_script.MAX_FRAMES)

---@param word string
---@return integer[]?, string?
local function seed_range(word)
  local from, to = word:match("^(.-)%.%.(.*)$")
  local first, last = any_seed(from or word), any_seed(to or word)
  if first and last and first <= last then return { first, last } end
  return nil, "a range such as 1..100"
end

--- Writes the replay of a game up to a script's error. One that fails at its start has none.
---@param path string
---@param session luamino.Session
---@param message string
local function record_failure(path, session, message)
  local failed, replays = require("host.replay.failed"), require("host.replay")
  local replay = failed.cut(replays.of(session), session, message)
  failed.finish(replay)
  replays.write(path, replay)
end

---@type luamino.Command
return {
  summary = "plays with no window, and prints the final state as JSON",
  usage = "MODE [FLAG...]",
  operands = { 1, 1 },
  flags = setup.flags(joining.flags("plays one match in a room", {
    { name = "do", value = "ACTIONS", help = 'plays actions in turn, as in "left cw hard"' },
    { name = "inputs", value = "FILE", help = 'plays lines such as "12 +left" and "30.5 -left"' },
    {
      name = "progress",
      value = "NAME=VALUE",
      parse = setup.assignment,
      repeats = true,
      help = "starts as if this had been saved; stars:STAGE=3 for a campaign",
    },
    { name = "frames", value = "N", parse = count, help = "runs for this many frames" },
    { name = "max-pieces", value = "N", parse = count, help = "runs until this many have locked" },
    { name = "seeds", value = "A..B", parse = seed_range, help = "plays a game for each seed" },
    {
      name = "jobs",
      value = "N",
      parse = arguments.integer(1, 256),
      help = "plays seeds in this many processes",
    },
    { name = "trace", help = "prints the state after every frame" },
  })),
  run = function(operands, flags)
    arguments.exclude(flags, "do", "inputs")
    arguments.exclude(flags, "seed", "seeds")
    arguments.exclude(flags, "record", "seeds")
    if flags.record then require("host.replay.output").check(flags.record) end
    arguments.exclude(flags, "join", "progress")
    if joining.is_asked(flags) then return require("cli.join")(operands, flags) end
    local session <close> = setup.load(operands, flags, 1)
    local plan = {
      actions = flags["do"] and input_script.actions(flags["do"], session.info),
      inputs = flags.inputs and input_script.read(flags.inputs, session.info),
      frames = flags.frames,
      max_pieces = flags["max-pieces"],
    }
    if not flags.record then return batch.play(session, plan, operands, flags) end
    local ok, problem = fault.catch(batch.play, session, plan, operands, flags)
    if ok then return require("host.replay").save(flags.record, session) end
    if problem.status == 1 and session.time then
      local saved, refusal = fault.catch(record_failure, flags.record, session, problem.message)
      if not saved and refusal.status ~= 1 then text.warn("luamino: " .. refusal.message) end
    end
    error(problem)
  end,
}
