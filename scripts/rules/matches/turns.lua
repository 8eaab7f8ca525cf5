local PIECES_A_TURN = 7

--- Whether a player may play. Who goes first changes with each round.
---@param player luamino.Player
---@param match luamino.Contest
---@return boolean
local function has_turn(player, match)
  local function moves_at(each)
    local seat = (each.number - match.round) % #match.players
    return each.game.pieces // PIECES_A_TURN * #match.players + seat
  end
  for _, other in ipairs(match.players) do
    if other.game.status == "playing" and moves_at(other) < moves_at(player) then return false end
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
