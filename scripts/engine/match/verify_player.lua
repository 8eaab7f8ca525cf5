---@param referee luamino.Referee
---@param value any
---@return boolean
local function is_player(referee, value)
  return type(value) == "table"
    and math.type(value.number) == "integer"
    and referee.match.players[value.number] == value
end

--- The referee and the host take a player's fields on trust, so a script that has changed one is
--- stopped here.
---@param referee luamino.Referee
---@param player luamino.Player
return function(referee, player)
  local spoilt = not is_player(referee, player) and "number"
    or player.game ~= referee.games[player.number] and "game"
    or math.type(player.wins) ~= "integer" and "wins"
    or math.type(player.knock_outs) ~= "integer" and "knock_outs"
    or type(player.incoming) ~= "table" and "incoming"
    or player.place ~= nil and math.type(player.place) ~= "integer" and "place"
    or player.strategy and type(player.strategy) ~= "string" and "strategy"
    or player.target and not is_player(referee, player.target) and "target"
    or player.knocked_out_by
      and not is_player(referee, player.knocked_out_by)
      and "knocked_out_by"
  if spoilt then
    error(("a script has changed player.%s; it may change only player.vars"):format(spoilt), 0)
  end
end
