--- The inputs of a game's bots.
local Bots = require("host.bots")
local NEVER = require("luamino.core").NEVER

---@class luamino.BotSource: luamino.InputSource
---@field boards table<integer, luamino.Strategy>
---@field private bots luamino.Bots
---@field private seat integer?
---@field private max_pieces integer?
local BotSource = {}
BotSource.__index = BotSource

---@param bots luamino.Bots
---@param seat integer? the board that is left to a person
---@param max_pieces integer? no bot goes on to another piece once this many have locked
---@return luamino.BotSource
function BotSource.new(bots, seat, max_pieces)
  return setmetatable({ bots = bots, seat = seat, max_pieces = max_pieces }, BotSource)
end

--- Loads the bots of `flags.bots`, and in a match one for each board that nobody has. They are
--- loaded for each game, so a restart takes up the changes to one that is being written.
---@param game luamino.LiveGame
---@param session luamino.Session
---@return luamino.BotSource?
function BotSource.for_game(game, session)
  local specs = Bots.line_up(game.flags.bots, session.info, game.flags.second and 2 or 1)
  if not specs[1] or not session.sources.has_installed_engine then return nil end
  local function report(message)
    game.notify("problem", message)
  end
  return BotSource.new(Bots.new(specs, { live = true, report = report }), game.seat)
end

function BotSource:join(session)
  self.boards = self.bots:join(session, self.seat).boards
  self:play_until(-NEVER)
end

function BotSource:play_until(time)
  self.due = self.bots:play_until(time, self.max_pieces)
end

function BotSource:leave()
  self.bots:leave()
end

return BotSource
