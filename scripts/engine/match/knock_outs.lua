--- The places of a round, and who put whom out. The others hear of a knock-out only after the
--- match's `latency`, so that online it never changes what they have already played.
local core = require("luamino.core")
local loop = require("engine.game.loop")
local targeting = require("engine.match.targeting")

local knock_outs = {}

--- Gives a place to a player who has just lost. Those who lose in one tick share the best.
---@param referee luamino.Referee
---@param out luamino.Player
function knock_outs.note(referee, out)
  local players, wells, place, tied = referee.match.players, referee.wells, 1, {}
  for number, other in ipairs(players) do
    local game = other.game
    if game.status ~= "lost" then
      place = place + (wells[number] == number and number ~= wells[out.number] and 1 or 0)
    elseif game.internal.now == out.game.internal.now then
      tied[#tied + 1] = other
    end
  end
  out.place = place
  for _, other in ipairs(tied) do
    other.place = other.place and place
  end
  local by = players[out.game.internal.hit_by]
  out.knocked_out_by = by
  if by then by.knock_outs = by.knock_outs + 1 end
  if not (referee.rules.on_knock_out or referee.strategies) then return end
  local due = math.max(referee.now, referee.origin) + referee.match.latency * core.FRAME
  table.insert(referee.news, { due = due, out = out })
end

--- Tells everyone who is still playing of the oldest knock-out that they have not heard of.
---@param referee luamino.Referee
function knock_outs.announce(referee)
  local news, horizons = table.remove(referee.news, 1), referee.horizons
  for number, player in ipairs(referee.match.players) do
    if player.game.status == "playing" and not (horizons and horizons[number] <= news.due) then
      referee:act(player, news.due, loop.interrupt, news.due - referee.origin, function()
        for _, hook in ipairs(referee.rules.on_knock_out or {}) do
          hook(player, news.out, referee.match)
        end
        targeting.review(referee, player)
      end)
    end
  end
end

return knock_outs
