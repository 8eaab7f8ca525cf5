--- The bots of a live game, which are a source of inputs as they stand.
local Bots = require("host.bots")
local suited = require("host.play.suited_bot")

--- Loads the bots of `flags.bots`, and in a match one for each board that nobody has. They are
--- loaded for each game, so a restart takes up the changes to one that is being written.
---@param game luamino.LiveGame
---@param session luamino.Session
---@return luamino.Bots?
return function(game, session)
  if not session.sources.has_installed_engine then return nil end
  local asked = game.flags.bots or {}
  local match, default = session.info.match, nil
  for number = 2, match and not asked[1] and (match.boards and match.players or 2) or 0 do
    if number == 2 or default == "beam" then
      default = suited(session.setup, session.sources, number)
    end
  end
  if match and session.info.stage and not asked[1] then
    asked = { require("host.bots.opponent")(session.info.stage, default) }
  end
  local specs = Bots.line_up(asked, session.info, game.flags.second and 2 or 1, default)
  if not specs[1] then return nil end
  local function report(message)
    game.notify("problem", message)
  end
  return Bots.new(specs, { live = true, seat = game.seat, report = report })
end
