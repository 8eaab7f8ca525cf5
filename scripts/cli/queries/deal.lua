--- The pieces that a randomizer deals from a seed.
local sandboxes = require("host.sandbox")

--- Pieces are fetched this many at a time, to keep within a rules state's limits.
local BATCH = 10000

---@type { key: string?, state: luamino.Sandbox, loaded: luamino.Snapshot }
local last = {}

---@type luamino.Query
return function(request)
  local key = ("%s\0%s"):format(request.pieces, request.randomizer)
  if last.key ~= key then
    local state = sandboxes.open({ "query" })
    state:call("load_dealer", request)
    last = { key = key, state = state, loaded = state:snapshot() }
  end
  last.state:restore(last.loaded)
  local names, count = {}, last.state:call("start_dealer", request)
  for first = 1, count, BATCH do
    local batch = last.state:call("deal", math.min(BATCH, count - #names))
    table.move(batch, 1, #batch, first, names)
  end
  return { queue = names }
end
