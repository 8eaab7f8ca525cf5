--- Prints a game's state as a line of JSON.
local json = require("host.base.json")

-- stylua: ignore
local state_object = json.object({
  "mode", "seed", "frames", "status", "reason", "pieces", "lines", "score", "level", "attack",
  "board", "piece", "hold", "next", "hash",
})
local piece_object = json.object({ "name", "state", "cells" })

---@param state table a `luamino.State`, or that of one player of a match
---@return table
local function lay_out(state)
  state.piece = type(state.piece) == "table" and piece_object(state.piece) or json.null
  state.hold = state.hold or json.null
  return state_object(state)
end

---@param state table a `luamino.State`, which is changed
return function(state)
  local players = type(state.match) == "table" and state.match.players
  for _, player in ipairs(type(players) == "table" and players or {}) do
    if type(player) == "table" then lay_out(player) end
  end
  json.print(lay_out(state))
end
