--- Each knock-out adds a quarter to a player's attacks, up to this many.
local MOST_BONUSES = 4

--- The least gravity once a half, three quarters and seven eighths of the field are out.
local PACE = { 1 / 20, 1 / 10, 1 / 5 }

---@param player luamino.Player
---@return number
local function fullness(player)
  local game, waiting = player.game, #player.incoming
  return (game.board:height() + 2 * waiting) / game.settings.board.height
end

---@type luamino.Match
return {
  kind = "match",
  title = "Last one standing",
  description = "Choose your targets and outlast the field. Knock-outs make your attacks stronger.",
  order = 5,
  extends = "versus",

  players = 49,
  rounds = 1,
  same_pieces = false,
  garbage = { delay = 90, cap = 8, blocking = true },

  targeting = {
    random = {
      title = "Random",
      order = 1,
      score = function()
        return 0
      end,
    },
    attackers = {
      title = "Attackers",
      order = 2,
      score = function(other, player)
        return other.target == player and 1 or 0
      end,
    },
    nearly_out = { title = "Nearly out", order = 3, score = fullness },
    leaders = {
      title = "Leaders",
      order = 4,
      score = function(other)
        return other.knock_outs
      end,
    },
  },

  attack = function(clear, player)
    return clear.attack * (1 + math.min(player.vars.bonuses or 0, MOST_BONUSES) / 4)
  end,

  on_knock_out = function(player, out, match)
    local vars, game = player.vars, player.game
    if out.knocked_out_by == player then vars.bonuses = (vars.bonuses or 0) + 1 end
    vars.left = (vars.left or #match.players) - 1
    for stage, gravity in ipairs(PACE) do
      if vars.left == #match.players >> stage and gravity > game.settings.gravity then
        game:set("gravity", gravity)
        game:say("Faster!")
      end
    end
  end,
}
