--- Whom each player aims at, in a match that has `targeting`. A player chooses a strategy, or steps
--- from board to board by hand. Both are inputs, which the player's game never sees.
local Location = require("engine.util.location")

local targeting = {}

local PREFIX, USUAL_ORDER = "target_", 100

--- A strategy chooses again at the first piece after so many frames.
local PATIENCE = 180

local STEPS = { target_previous = -1, target_next = 1 }
local BUTTONS = { "right_stick_left", "right_stick_down", "right_stick_up", "right_stick_right" }

--- The names of a match's strategies, in order. Everyone begins with the first.
---@param definition luamino.Loaded
---@return string[]?
function targeting.strategies(definition)
  local given, names = definition.settings.targeting or {}, {}
  for name, strategy in pairs(given) do
    local place = definition.place:at("targeting"):at(name)
    if STEPS[PREFIX .. name] then place:fail("this name is kept for choosing by hand") end
    if strategy and not strategy.score then place:fail("it needs a function `score`") end
    names[#names + 1] = strategy and name or nil
  end
  table.sort(names, function(a, b)
    return (given[a].order or USUAL_ORDER) < (given[b].order or USUAL_ORDER)
  end)
  return names[1] and names or nil
end

--- Adds the actions of targeting to those of a board's mode.
---@param referee luamino.Referee
---@param actions luamino.ActionInfo[]
function targeting.add_actions(referee, actions)
  if not referee.strategies then return end
  for index, name in ipairs(referee.strategies) do
    actions[#actions + 1] = {
      name = PREFIX .. name,
      title = referee.rules.targeting[name].title or name,
      keys = { index < 10 and tostring(index) or nil },
      buttons = { BUTTONS[index] },
      strategy = name,
    }
  end
  for _, step in ipairs({
    { "target_previous", "Previous target", "q", "left_thumb" },
    { "target_next", "Next target", "e", "right_thumb" },
  }) do
    actions[#actions + 1] =
      { name = step[1], title = step[2], keys = { step[3] }, buttons = { step[4] } }
  end
end

--- The nearest opponent who is still playing, on one side of a board.
---@param referee luamino.Referee
---@param player luamino.Player
---@param from integer
---@param side integer 1 or -1
---@return luamino.Player?
function targeting.neighbour(referee, player, from, side)
  local players, wells = referee.match.players, referee.wells
  for step = 1, #players do
    local other = players[(from + side * step - 1) % #players + 1]
    local is_partner = wells[other.number] == wells[player.number]
    if other.game.status == "playing" and not is_partner then return other end
  end
end

--- Aims at the opponent whom the player's strategy scores highest. Chance breaks a tie.
---@param referee luamino.Referee
---@param player luamino.Player
function targeting.choose(referee, player)
  local match, wells = referee.match, referee.wells
  local score, best, highest = referee.rules.targeting[player.strategy].score, {}, -math.huge
  for number, other in ipairs(match.players) do
    if wells[number] ~= wells[player.number] and other.game.status == "playing" then
      local value = score(other, player, match)
      if type(value) ~= "number" or value ~= value then
        local place = referee.place:at("targeting"):at(player.strategy):at("score")
        place:fail("it must return a number, not %s", Location.show(value))
      end
      if value > highest then
        best, highest = {}, value
      end
      if value == highest then best[#best + 1] = other end
    end
  end
  player.target = best[1] and best[player.game:random("target"):integer(1, #best)]
  player.game.internal.aimed_at = match.time
end

--- Chooses again if the target is out, or if a strategy's choice is old or has been attacked.
---@param referee luamino.Referee
---@param player luamino.Player
---@param has_attacked? boolean
function targeting.review(referee, player, has_attacked)
  if not referee.strategies then return end
  local run, target = player.game.internal, player.target
  if target and target.game.status == "playing" then
    if player.by_hand then return end
    if not has_attacked and referee.match.time < run.aimed_at + PATIENCE then return end
  end
  player.by_hand = nil
  targeting.choose(referee, player)
end

--- Takes a press or a release. Returns whether it was one of targeting's.
---@param referee luamino.Referee
---@param time integer
---@param player luamino.Player
---@param action string
---@param down boolean
---@return boolean
function targeting.input(referee, time, player, action, down)
  local name = action:match("^target_(.*)")
  if not (STEPS[action] or name and referee.rules.targeting[name]) then return false end
  if not down or player.game.status ~= "playing" then return true end
  referee:act(player, time, function()
    player.by_hand = STEPS[action] and true
    if player.by_hand then
      local from = (player.target or player).number
      player.target = targeting.neighbour(referee, player, from, STEPS[action])
    else
      player.strategy = name
      targeting.choose(referee, player)
    end
  end)
  return true
end

return targeting
