--- Decides when a round and a match are over, and who has won them.
local core = require("luamino.core")
local loop = require("engine.game.loop")

local judge = {}

local FRAME, NEVER = core.FRAME, core.NEVER

--- Of the pause between rounds, the first part shows the result and the rest the new boards.
judge.RESULT_PART = 0.5

--- Those who take the round, or nil while it goes on. Reaching the mode's goal takes it, and of
--- several who do at once, the highest score. Otherwise it is the last one playing.
---@param players luamino.Player[]
---@return luamino.Player[]?
local function round_winners(players)
  local best, playing, last, latest = {}, {}, {}, -NEVER
  for _, player in ipairs(players) do
    local game = player.game
    if game.status == "won" then
      if not best[1] or game.score > best[1].game.score then best = {} end
      if not best[1] or game.score == best[1].game.score then table.insert(best, player) end
    elseif game.status == "playing" then
      table.insert(playing, player)
    else
      if game.internal.now > latest then
        last, latest = {}, game.internal.now
      end
      if game.internal.now == latest then table.insert(last, player) end
    end
  end
  return best[1] and best or not playing[2] and (playing[1] and playing or last) or nil
end

--- Ends the match if anyone has won enough rounds.
---@param referee luamino.Referee
local function judge_match(referee)
  local leaders = {}
  for _, player in ipairs(referee.match.players) do
    local is_first = referee.wells[player.number] == player.number
    if is_first and player.wins >= referee.rounds then leaders[#leaders + 1] = player.number end
  end
  if not (leaders[1] or referee.is_coop) then return end
  referee.winner = not leaders[2] and leaders[1] or nil
  referee.is_over, referee.own_due = true, NEVER
  if referee.winner == 1 and referee.setup.stage then
    referee.acting = referee.match.players[1].game
    require("engine.game.stage").award(referee.acting, referee.now)
  end
end

--- Ends the round if it is decided. A drawn round counts for all who drew, so every match ends.
---@param referee luamino.Referee
function judge.round(referee)
  local firsts = {}
  for number, player in ipairs(referee.match.players) do
    if referee.wells[number] == number then firsts[#firsts + 1] = player end
  end
  local winners = round_winners(firsts)
  if referee.is_coop and firsts[1].game.status == "lost" then winners = {} end
  if not winners then return end
  local outcomes, now = {}, referee.now
  for _, player in ipairs(winners) do
    outcomes[player.number] = winners[2] and "draw" or "won"
  end
  for _, player in ipairs(referee.match.players) do
    outcomes[player.number] = outcomes[referee.wells[player.number]] or "lost"
    if outcomes[player.number] ~= "lost" then player.wins = player.wins + 1 end
    player.place = outcomes[player.number] ~= "lost" and 1
      or referee.match.players[referee.wells[player.number]].place
      or #winners + 1
    referee:act(player, now, loop.interrupt, now - referee.origin, function(game)
      game:finish(outcomes[player.number] == "lost" and "lost" or "won", "round")
    end)
  end
  referee.outcomes, referee.news = outcomes, {}
  referee.own_due = (now // FRAME + 1 + math.floor(referee.pause * judge.RESULT_PART)) * FRAME - 1
  judge_match(referee)
end

return judge
