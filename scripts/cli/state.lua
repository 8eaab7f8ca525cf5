--- Prints a game's state as a line of JSON.
local json = require("host.json")

-- stylua: ignore
local state_object = json.object({
  "mode", "seed", "frames", "status", "reason", "pieces", "lines", "score", "level", "attack",
  "board", "piece", "hold", "next", "hash",
})
local piece_object = json.object({ "name", "state", "cells" })

---@param state table a `luamino.State`, which is changed
return function(state)
  state.piece = type(state.piece) == "table" and piece_object(state.piece) or json.null
  state.hold = state.hold or json.null
  json.print(state_object(state))
end
