--- Counts the ways to place a queue's pieces in order.
local Search = require("host.search")
local fault = require("host.base.fault")
local piece_names = require("cli.flags.piece_names")
local validate = require("host.base.validate")

local NAMES = validate.list(validate.type("string"))

---@type luamino.Query
return function(request)
  if NAMES(request.queue) then fault.usage("`queue` must be a list of names") end
  local search = Search.of(request)
  local queue = piece_names(request.queue, search.names)
  local depth = request.depth == nil and #queue
    or type(request.depth) == "number" and math.tointeger(request.depth)
  if not depth or depth < 0 then return fault.usage("`depth` must be a whole number from 0") end
  return { nodes = search:perft(queue, depth) }
end
