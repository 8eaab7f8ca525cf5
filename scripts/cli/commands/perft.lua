--- `luamino perft`: counts placement sequences, to test and time the search.
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local json = require("host.base.json")
local piece_names = require("cli.flags.piece_names")
local searches = require("cli.flags.search")
local solver = require("luamino.solver")
local system = require("luamino.system")

local result_object = json.object({ "nodes", "seconds" })

---@type luamino.Command
return {
  summary = "counts the ways to place a queue of pieces",
  usage = "--queue I,O,L [--depth N] [FLAG...]",
  flags = arguments.join({
    { name = "queue", value = "I,O,L", parse = arguments.list, help = "the pieces, in order" },
    {
      name = "depth",
      value = "N",
      parse = arguments.integer(0, solver.MAX_DEPTH),
      help = "how many of them to place; by default all",
    },
  }, searches.flags),
  run = function(_, flags)
    if not flags.queue then fault.usage("perft needs a queue, as in --queue I,O,L") end
    local search = searches.load(flags)
    local queue = piece_names(flags.queue, search.names)
    local began = system.cpu_time()
    local nodes = search:perft(queue, flags.depth or #queue)
    json.print(result_object({ nodes = nodes, seconds = (system.cpu_time() - began) / 1e9 }))
  end,
}
