-- Drops a piece, takes it back, and drops it elsewhere.
local luamino = require("luamino")

local game <close> = luamino.game({ mode = "sprint", queue = { "T" } })
local start = game:snapshot()

for _, actions in ipairs({ { "hard" }, { "left", "hard" } }) do
  game:restore(start)
  for _, action in ipairs(actions) do
    game:input(action, true)
    game:step()
    game:input(action, false)
  end
  print(table.concat(game:state().board, " / "))
end
