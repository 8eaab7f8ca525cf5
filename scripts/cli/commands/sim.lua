local arguments = require("cli.arguments")
local fault = require("host.fault")
local print_state = require("cli.state")
local setup = require("cli.setup")
local tape = require("host.tape")

local any_seed = arguments.integer(math.mininteger, math.maxinteger)
local count = arguments.integer(0, tape.MAX_FRAMES)

---@param word string
---@return integer[]?, string?
local function seed_range(word)
  local from, to = word:match("^(.-)%.%.(.*)$")
  local first, last = any_seed(from or word), any_seed(to or word)
  if first and last and first <= last then return { first, last } end
  return nil, "a range such as 1..100"
end

---@param flags table<string, any>
---@param first string
---@param second string
local function exclude(flags, first, second)
  if flags[first] and flags[second] then
    fault.usage("give --%s or --%s, not both", first, second)
  end
end

---@param session luamino.Session
---@param plan luamino.Plan
---@param traces boolean
local function play(session, plan, traces)
  local printed = false
  plan.on_frame = traces and function()
    print_state(session:state())
    printed = true
  end or nil
  tape.play(session, plan)
  if not printed then print_state(session:state()) end
end

---@type luamino.Command
return {
  summary = "plays with no window, and prints the final state as JSON",
  usage = "MODE [FLAG...]",
  operands = { 1, 1 },
  flags = setup.flags({
    { name = "do", value = "ACTIONS", help = 'plays actions in turn, as in "left cw hard"' },
    { name = "inputs", value = "FILE", help = 'plays lines such as "12 +left" and "30.5 -left"' },
    { name = "frames", value = "N", parse = count, help = "runs for this many frames" },
    { name = "max-pieces", value = "N", parse = count, help = "runs until this many have locked" },
    { name = "seeds", value = "A..B", parse = seed_range, help = "plays a game for each seed" },
    { name = "trace", help = "prints the state after every frame" },
  }),
  run = function(operands, flags)
    exclude(flags, "do", "inputs")
    exclude(flags, "seed", "seeds")
    exclude(flags, "record", "seeds")
    local session <close> = setup.load(operands, flags, 1)
    local plan = {
      actions = flags["do"] and tape.actions(flags["do"], session.info),
      inputs = flags.inputs and tape.read(flags.inputs, session.info),
      frames = flags.frames,
      max_pieces = flags["max-pieces"],
    }
    local seeds = flags.seeds or { session.setup.seed, session.setup.seed }
    for seed = seeds[1], seeds[2] do
      session:restart(seed)
      play(session, plan, flags.trace)
    end
    if flags.record then require("host.replay").save(flags.record, session) end
  end,
}
