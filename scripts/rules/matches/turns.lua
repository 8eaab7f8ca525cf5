local PIECES_A_TURN = 7

--- What a player knows of another. Online, news takes a while, and a turn that began before it had
--- come would have to be taken back.
---@param other luamino.Player
---@param match luamino.Contest
---@return integer turns that they have played
---@return boolean is_playing
local function known_of(other, match)
  local game = other.game
  local function is_news(time)
    return time and match.latency > 0 and match.time < time + match.latency
  end
  local turns = game.pieces // PIECES_A_TURN - (is_news(game.vars.turn_ended_at) and 1 or 0)
  return turns, game.status == "playing" or is_news(game.vars.finished_at) or false
end

--- Whether a player may play. Who goes first changes with each round.
---@param player luamino.Player
---@param match luamino.Contest
---@return boolean
local function has_turn(player, match)
  local function moves_at(each, turns)
    return turns * #match.players + (each.number - match.round) % #match.players
  end
  local own = moves_at(player, player.game.pieces // PIECES_A_TURN)
  for _, other in ipairs(match.players) do
    local turns, is_playing = known_of(other, match)
    if other ~= player and is_playing and moves_at(other, turns) < own then return false end
  end
  return true
end

---@type luamino.Modifier
local taking_turns = {
  gravity = 1 / 300,
  timing = { lock = 300 },
  fields = {
    turn = {
      title = "Pieces to play",
      order = 0,
      value = function(game)
        return game.vars.has_turn() and PIECES_A_TURN - game.pieces % PIECES_A_TURN or 0
      end,
    },
  },
  on_lock = function(game)
    if game.pieces % PIECES_A_TURN == 0 then game.vars.turn_ended_at = game.time end
  end,
  on_finish = function(game)
    game.vars.finished_at = game.time
  end,
  steps = {
    spawn = function(game, inherited, piece)
      local may_play = game.vars.has_turn and game.vars.has_turn()
      if piece or may_play then return inherited(game, piece) end
      game:after(1, function()
        if not game.piece then game:spawn() end
      end)
    end,
  },
}

---@type luamino.Match
return {
  kind = "match",
  title = "Turns",
  description = "Take turns of seven pieces each. Speed counts for nothing.",
  order = 4,
  extends = "versus",

  with = { taking_turns },
  garbage = { delay = 0, blocking = true },

  -- Attacks grow from the fortieth turn, so that a round between equals still ends.
  multiplier = function(match)
    local turns = 0
    for _, player in ipairs(match.players) do
      turns = math.max(turns, player.game.pieces // PIECES_A_TURN)
    end
    return 1 + math.max(0, turns - 40) / 20
  end,

  on_round = function(match)
    for _, player in ipairs(match.players) do
      player.game.vars.has_turn = function()
        return has_turn(player, match)
      end
    end
  end,
}
