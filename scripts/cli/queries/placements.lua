--- Lists where a piece can lock, with the spin that each place earns and its shortest inputs.
local Search = require("host.search")
local json = require("host.base.json")

local placement_object = json.object({ "state", "cells", "spin", "inputs" })

---@type luamino.Query
return function(request)
  local placements = Search.ask("placements", request)
  for _, placement in ipairs(placements) do
    placement_object(placement)
  end
  return { placements = placements }
end
