--- Plays the games of `sim`, a seed after another, in this process or in several.
local fault = require("host.base.fault")
local jobs = require("cli.batch.jobs")
local print_state = require("cli.print_state")
local setup = require("cli.flags.setup")
local simulate = require("host.play.simulate")
local text = require("host.base.text")

local batch = {}

--- Loads the bots.
---@param session luamino.Session
---@param flags table<string, any>
---@return luamino.Bots?
local function load_bots(session, flags)
  local specs, match = flags.bots, session.info.match
  local has_person = flags["do"] or flags.inputs
  if match and session.info.stage and #(specs or {}) < match.players - (has_person and 1 or 0) then
    local suited = require("host.play.suited_bot")(session.setup, session.sources, 2)
    has_person, specs = has_person or not specs, { table.unpack(specs or {}) }
    table.insert(specs, require("host.bots.opponent")(session.info.stage, suited))
  end
  if not specs then return nil end
  if has_person and #specs >= (match and match.players or 1) then
    fault.usage("the bots leave no board for --%s", flags["do"] and "do" or "inputs")
  end
  local function report(message)
    text.warn(("luamino: seed %d: %s"):format(session.setup.seed, message))
  end
  local Bots = require("host.bots")
  specs = Bots.line_up(specs, session.info, has_person and 1 or 0)
  return Bots.new(specs, { report = report })
end

--- Makes the function that plays one seed and prints the result.
---@param session luamino.Session
---@param plan luamino.Plan
---@param flags table<string, any>
---@return fun(seed: integer)
local function prepare(session, plan, flags)
  collectgarbage("generational") -- so that a game reuses the cached memory of the last
  local bots, printed = load_bots(session, flags), false
  plan.bots, session.forgets = bots, not flags.record
  plan.on_frame = flags.trace
      and function()
        print_state(session:state())
        printed = true
      end
    or nil
  return function(seed)
    printed = false
    session:restart(seed)
    local _ <close> = bots
    simulate(session, plan)
    -- So that a fault in a field or in `on_draw` shows here as it does in play.
    session:try_view()
    if not printed then print_state(session:state()) end
  end
end

--- Plays a game for each seed that the flags give, and prints the results in order.
---@param session luamino.Session as `setup.load` gave it for these operands and flags
---@param plan luamino.Plan
---@param operands string[]
---@param flags table<string, any>
function batch.play(session, plan, operands, flags)
  local first, last = table.unpack(flags.seeds or { session.setup.seed, session.setup.seed })
  if (flags.jobs or 1) > 1 and first < last then
    -- A worker is sent what was read from files, since one of those may have been a pipe.
    flags.board, flags.bots = nil, nil
    local work = { operands = operands, flags = flags, plan = plan, board = session.setup.board }
    return jobs.run(flags.jobs, first, last, work)
  end
  local play = prepare(session, plan, flags)
  for seed = first, last do
    play(seed)
  end
end

--- Is one of those processes.
function batch.serve()
  jobs.serve(function(work)
    local session = setup.load(work.operands, work.flags, 1)
    session.setup.board = work.board
    return prepare(session, work.plan, work.flags)
  end)
end

return batch
