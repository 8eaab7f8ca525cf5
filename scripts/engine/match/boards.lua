--- Makes the games of a match's round: each one's setup, seed and well, and its link to garbage.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local core = require("luamino.core")
local games = require("engine.game")
local garbage = require("engine.match.garbage")
local host = require("luamino.host")
local mode_kind = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local targeting = require("engine.match.targeting")

local boards = {}

--- The settings by which a game sends and takes garbage.
---@param referee luamino.Referee
---@param player luamino.Player
---@return table
local function link(referee, player)
  local lock
  return schema.record(mode_kind.fields)({
    on_lock = function(_, made)
      lock = made
    end,
    on_clear = function(_, clear)
      garbage.attack(referee, player, clear)
    end,
    on_finish = function()
      garbage.release(referee, player)
    end,
    steps = {
      spawn = function(game, inherited, piece)
        garbage.release(referee, player)
        if lock then garbage.raise(referee, player, lock.chain > 0) end
        lock = nil
        targeting.review(referee, player)
        return inherited(game, piece)
      end,
    },
  }, Location.root())
end

--- What the setup says of the mode, which does not hold for a board that plays another.
-- stylua: ignore
local OF_THE_MODE = {
  "pieces", "rotation", "randomizer", "scoring", "with", "options", "vars", "progress", "board",
  "queue", "hold", "stage",
}

--- The setup of one board's game.
---@param referee luamino.Referee
---@param number integer
---@return luamino.Setup
function boards.setup_for(referee, number)
  local entrants = referee.setup.players or {}
  local entrant, first = entrants[number] or {}, entrants[referee.wells[number]] or {}
  local setup = schema.join(referee.setup, { handling = entrant.handling, mode = first.mode })
  for _, name in ipairs(setup.mode ~= referee.setup.mode and OF_THE_MODE or {}) do
    setup[name] = nil
  end
  return setup
end

--- Calls a function with the games of each well that is shared.
---@param referee luamino.Referee
---@param act fun(games: luamino.Game[])
function boards.each_shared_well(referee, act)
  local by_well = {}
  for number, player in ipairs(referee.match.players) do
    by_well[referee.wells[number]] = by_well[referee.wells[number]] or {}
    table.insert(by_well[referee.wells[number]], player.game)
  end
  for _, together in pairs(by_well) do
    if together[2] then act(together) end
  end
end

--- Gives each player a new game, with its own copy of every script and its own time to load them.
---@param referee luamino.Referee
function boards.make_games(referee)
  for _, player in ipairs(referee.match.players) do
    host.renew()
    local loader, setup = Loader.new(), boards.setup_for(referee, player.number)
    local mode = games.mode_of(loader, setup)
    local own, added =
      mode.settings.with or {}, loader:get("match", referee.setup.match).settings.with
    local with = table.move(added or {}, 1, #(added or {}), #own + 1, schema.join(own))
    mode = schema.join(mode, { settings = schema.merge(mode.settings, nil) })
    mode.settings.with = with
    player.game, player.incoming, player.vars =
      games.new(loader, setup, mode, link(referee, player)), {}, {}
    player.knock_outs, player.place, player.knocked_out_by = 0, nil, nil
    player.strategy, player.target, player.by_hand = (referee.strategies or {})[1], nil, nil
    referee.games[player.number], referee.runs[player.number] = player.game, player.game.internal
    player.game.internal.base_attack = garbage.base_attack(referee)
    player.game.internal.link = {
      take = function()
        garbage.raise(referee, player, false)
      end,
      release = function()
        garbage.release(referee, player)
      end,
      count = function()
        return garbage.count(player, referee.match.time)
      end,
    }
    -- What is sent to a well waits for all who play in it.
    player.incoming = referee.match.players[referee.wells[player.number]].incoming
  end
  boards.each_shared_well(referee, shared_well.join)
end

--- The first round of player 1 has the match's own seed, and so the pieces of a game alone.
---@param referee luamino.Referee
---@param number integer
---@return integer
function boards.seed_for(referee, number)
  local round, side =
    referee.match.round,
    referee.rules.same_pieces == false and number or referee.match.players[number].game.lane
  if round == 1 and side == 1 then return referee.setup.seed end
  return core.hash(("<i8i8i8"):pack(referee.setup.seed, round, side))
end

--- For each player, the first player who is in the same well.
---@param given integer[]|false|nil the match's `wells`
---@param count integer of players
---@return integer[] wells
---@return boolean is_coop
function boards.wells_of(given, count)
  local wells, firsts, is_coop = {}, {}, true
  for number = 1, count do
    local name = given and given[(number - 1) % #given + 1] or number
    firsts[name] = firsts[name] or number
    wells[number], is_coop = firsts[name], is_coop and firsts[name] == 1
  end
  return wells, is_coop
end

return boards
