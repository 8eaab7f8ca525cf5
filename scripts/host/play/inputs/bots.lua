--- The bots of a live game, which are a source of inputs as they stand.
local Bots = require("host.bots")
local Session = require("host.game.session")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local live_queries = require("host.search.live_queries")

--- The bot that suits a match's mode. The mode is tried alone, where no garbage disturbs the trial.
---@param session luamino.Session
---@return string id
local function opponent_for(session)
  local setup = copy(session.setup)
  setup.match, setup.players = nil, nil
  local options = { sources = session.sources, print = function() end, is_brief = true }
  local loads, alone = fault.catch(Session.new, setup, options)
  if not loads then return "beam" end
  local _ <close> = alone
  return live_queries.fits(alone, "beam") and "beam" or "general"
end

--- Loads the bots of `flags.bots`, and in a match one for each board that nobody has. They are
--- loaded for each game, so a restart takes up the changes to one that is being written.
---@param game luamino.LiveGame
---@param session luamino.Session
---@return luamino.Bots?
return function(game, session)
  if not session.sources.has_installed_engine then return nil end
  local asked = game.flags.bots or {}
  local default = session.info.match and not asked[1] and opponent_for(session) or nil
  local specs = Bots.line_up(asked, session.info, game.flags.second and 2 or 1, default)
  if not specs[1] then return nil end
  local function report(message)
    game.notify("problem", message)
  end
  return Bots.new(specs, { live = true, seat = game.seat, report = report })
end
