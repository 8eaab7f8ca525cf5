local Bots = require("host.bots")
local Session = require("host.game.session")
local simulate = require("host.play.simulate")

local BOT = { id = "beam", options = { nodes = 500 } }

--- The first stacks that two bots are shown in games of `versus`, with the seeds from 1.
---@param count integer
---@return integer[][] stacks each as rows of bits, from the bottom
return function(count)
  local setup = { mode = "zen", match = "versus", rounds = 1, seed = 0 }
  local session <close> = Session.new(setup, { start = false })
  local bots, stacks, seed = Bots.new({ BOT, BOT }, { report = error }), {}, 0
  for _, strategy in ipairs(bots.strategies) do
    local think = strategy.think
    function strategy.think(self, seen, rehearsal)
      stacks[#stacks + 1] = seen.rows
      think(self, seen, rehearsal)
    end
  end
  while #stacks < count do
    seed = seed + 1
    session:restart(seed)
    simulate(session, { bots = bots, max_pieces = count - #stacks })
  end
  return table.move(stacks, 1, count, 1, {})
end
