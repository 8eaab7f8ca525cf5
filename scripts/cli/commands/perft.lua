--- `luamino perft`: counts placement sequences, to test and time the search.
local Search = require("host.search")
local arguments = require("cli.arguments")
local fault = require("host.fault")
local field_file = require("host.search.field_file")
local json = require("host.json")
local setup = require("cli.setup")
local solver = require("luamino.solver")
local system = require("luamino.system")

local result_object = json.object({ "nodes", "seconds" })

---@type luamino.Command
return {
  summary = "counts the ways to place a queue of pieces",
  usage = "--queue I,O,L [--depth N] [FLAG...]",
  flags = {
    { name = "queue", value = "I,O,L", parse = arguments.list, help = "the pieces, in order" },
    {
      name = "depth",
      value = "N",
      parse = arguments.integer(0, solver.MAX_DEPTH),
      help = "how many of them to place; by default all",
    },
    { name = "board", value = "FILE|FUMEN", help = "the first stack; by default none" },
    { name = "width", value = "N", parse = arguments.integer(4, 64), help = "of an empty board" },
    { name = "pieces", value = "ID", help = "the piece set; by default tetrominoes" },
    { name = "rotation", value = "ID", help = "the rotation system; by default srs" },
    { name = "flip", help = "allows half turns" },
    { name = "portable", help = "uses no special instructions of the processor" },
  },
  run = function(_, flags)
    if not flags.queue then fault.usage("perft needs a queue, as in --queue I,O,L") end
    local search = Search.of({
      board = flags.board and field_file.read(flags.board, flags.width).board,
      width = flags.width,
      pieces = flags.pieces,
      rotation = flags.rotation,
      flip = flags.flip,
    })
    local queue = setup.piece_names(flags.queue, search.names)
    local began = system.cpu_time()
    local nodes = search:perft(queue, flags.depth or #queue, flags.portable)
    json.print(result_object({ nodes = nodes, seconds = (system.cpu_time() - began) / 1e9 }))
  end,
}
