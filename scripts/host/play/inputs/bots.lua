--- The bots of a live game, which are a source of inputs as they stand.
local Bots = require("host.bots")

--- Loads the bots of `flags.bots`, and in a match one for each board that nobody has. They are
--- loaded for each game, so a restart takes up the changes to one that is being written.
---@param game luamino.LiveGame
---@param session luamino.Session
---@return luamino.Bots?
return function(game, session)
  local specs = Bots.line_up(game.flags.bots, session.info, game.flags.second and 2 or 1)
  if not specs[1] or not session.sources.has_installed_engine then return nil end
  local function report(message)
    game.notify("problem", message)
  end
  return Bots.new(specs, { live = true, seat = game.seat, report = report })
end
