local arguments = require("cli.arguments")
local fault = require("host.fault")
local jobs = require("cli.jobs")
local print_state = require("cli.state")
local setup = require("cli.setup")
local tape = require("host.tape")
local text = require("host.text")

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

--- Loads the bots.
---@param session luamino.Session
---@param flags table<string, any>
---@return luamino.Crew?
local function load_crew(session, flags)
  local specs, match = flags.bots, session.info.match
  if not specs then return nil end
  local has_person = flags["do"] or flags.inputs
  if has_person and #specs >= (match and match.players or 1) then
    fault.usage("the bots leave no board for --%s", flags["do"] and "do" or "inputs")
  end
  local function report(message)
    text.warn(("luamino: seed %d: %s"):format(session.setup.seed, message))
  end
  local Crew = require("host.bots")
  specs = Crew.line_up(specs, session.info, has_person and 1 or 0)
  return Crew.new(specs, { report = report, forgets = not flags.record })
end

--- Makes the function that plays one seed and prints the result.
---@param session luamino.Session
---@param plan luamino.Plan
---@param flags table<string, any>
---@return fun(seed: integer)
local function prepare(session, plan, flags)
  local crew, printed = load_crew(session, flags), false
  plan.crew = crew
  plan.on_frame = flags.trace
      and function()
        print_state(session:state())
        printed = true
      end
    or nil
  return function(seed)
    printed = false
    session:restart(seed)
    local _ <close> = crew and crew:join(session)
    tape.play(session, plan)
    -- So that a fault in a field or in `on_draw` shows here as it does in play.
    session:view()
    if not printed then print_state(session:state()) end
  end
end

--- A worker is sent what was read from files, since one of those may have been a pipe.
---@param batch table
---@return fun(seed: integer)
local function prepare_worker(batch)
  local session = setup.load(batch.operands, batch.flags, 1)
  session.setup.board = batch.board
  return prepare(session, batch.plan, batch.flags)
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
    {
      name = "jobs",
      value = "N",
      parse = arguments.integer(1, 256),
      help = "plays seeds in this many processes",
    },
    { name = "trace", help = "prints the state after every frame" },
    { name = "worker", help = "is one of the processes that --jobs starts" },
  }),
  run = function(operands, flags)
    if flags.worker then return jobs.serve(prepare_worker) end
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
    local first, last = table.unpack(flags.seeds or { session.setup.seed, session.setup.seed })
    if (flags.jobs or 1) > 1 and first < last then
      flags.board, flags.bots = nil, nil
      local batch = { operands = operands, flags = flags, plan = plan, board = session.setup.board }
      return jobs.run(flags.jobs, first, last, { "sim", "-", "--worker" }, batch)
    end
    local play = prepare(session, plan, flags)
    for seed = first, last do
      play(seed)
    end
    if flags.record then require("host.replay").save(flags.record, session) end
  end,
}
