--- The way of an attack in a match: from a clear, through cancelling, to rows on another board.
local Location = require("engine.util.location")
local core = require("luamino.core")
local emit = require("engine.game.events").emit
local schema = require("engine.util.schema")
local targeting = require("engine.match.targeting")

local garbage = {}

--- No board is taller, so more would change nothing.
local MAX_ATTACK, MAX_PARTS, MAX_RECEIVED = 1000, 64, 1 << 16
local MAX_DESCRIBED = 12

local check_attacks = schema.list(schema.number(0, math.huge), 0, MAX_PARTS)

--- The attack that waits for a player, and how much of it may be received by now.
---@param player luamino.Player
---@param time number
---@return integer waiting
---@return integer ready
function garbage.count(player, time)
  local waiting, ready = 0, 0
  for _, attack in ipairs(player.incoming) do
    waiting = waiting + #attack.holes
    if attack.time <= time then ready = waiting end
  end
  return waiting, ready
end

--- How many units of a player's attack, and of what waits for them, make a row.
---@param player luamino.Player
---@return integer
local function unit_of(player)
  return player.game.internal.merged.attack_per_row or 1
end

--- As `count`, in whole rows whatever the mode's unit is.
---@param player luamino.Player
---@param time number
---@return integer waiting
---@return integer ready
function garbage.rows(player, time)
  local unit, waiting, ready = unit_of(player), garbage.count(player, time)
  return (waiting + unit - 1) // unit, (ready + unit - 1) // unit
end

--- The first few attacks that wait for a player, for the view.
---@param referee luamino.Referee
---@param player luamino.Player
---@return luamino.WaitingAttack[]
function garbage.describe(referee, player)
  local attacks, unit = {}, unit_of(player)
  for index = 1, math.min(#player.incoming, MAX_DESCRIBED) do
    local attack = player.incoming[index]
    attacks[index] = {
      rows = #attack.holes / unit,
      ready_at = attack.time < math.huge and attack.time or nil,
      delay = referee.garbage.delay or 0,
    }
  end
  return attacks
end

--- Takes up to `count` of the oldest waiting rows, and returns their gaps.
---@param incoming { holes: integer[] }[]
---@param count integer
---@return integer[]
local function take_rows(incoming, count)
  local taken, emptied = {}, 0
  while #taken < count and incoming[emptied + 1] do
    local holes = incoming[emptied + 1].holes
    local part = math.min(#holes, count - #taken)
    table.move(holes, 1, part, #taken + 1, taken)
    table.move(holes, part + 1, part + #holes, 1)
    if not holes[1] then emptied = emptied + 1 end
  end
  if emptied > 0 then table.move(incoming, emptied + 1, emptied + #incoming, 1) end
  return taken
end

--- The match's `base_attack`, with its results checked.
---@param referee luamino.Referee
---@return (fun(clear: luamino.Clear): number)?
function garbage.base_attack(referee)
  local given = referee.rules.base_attack
  if not given then return nil end
  return schema.tunable(schema.number(0, math.huge))(given, referee.place:at("base_attack"))
end

--- The attacks of a clear, in whole rows.
---@param referee luamino.Referee
---@param player luamino.Player
---@param clear luamino.Clear
---@return integer[]
local function attacks_of(referee, player, clear)
  local rules, place, given = referee.rules, referee.place:at("attack"), clear.attack
  if rules.attack then given = rules.attack(clear, player, referee.match) end
  if type(given) ~= "table" and not (type(given) == "number" and given >= 0) then
    place:fail("it must return a number of rows, or a list of them, not %s", Location.show(given))
  end
  local attacks = check_attacks(type(given) == "table" and given or { given }, place)
  place:raise()
  local multiplier = rules.multiplier or 1
  if type(multiplier) == "function" then multiplier = multiplier(referee.match) end
  for i, lines in ipairs(attacks) do
    attacks[i] = math.floor(math.min(math.min(lines, MAX_ATTACK) * multiplier, MAX_ATTACK))
  end
  return attacks
end

---@param referee luamino.Referee
---@param player luamino.Player
---@return luamino.Player?
local function target_of(referee, player)
  local players = referee.match.players
  if referee.rules.target then
    local target = referee.rules.target(player, referee.match)
    if target == nil or type(target) == "table" and players[target.number] == target then
      return target
    end
    referee.place:at("target"):fail("it must return one of match.players, or nothing")
  end
  if not referee.strategies then return targeting.neighbour(referee, player, player.number, 1) end
  if player.target and player.target.game.status ~= "playing" then
    targeting.review(referee, player)
  end
  return player.target
end

---@param referee luamino.Referee
---@param target luamino.Player
---@param lines integer
---@return integer[]
local function holes_for(referee, target, lines)
  local width, random = target.game.board:size(), target.game:random("holes " .. target.number)
  local pattern, place = referee.garbage.holes, referee.place:at("garbage"):at("holes")
  if pattern then
    local check = schema.list(schema.integer(0, width - 1), lines, lines)
    local holes = check(pattern(lines, width, random, target), place)
    place:raise()
    return holes
  end
  local holes, column = {}, random:integer(0, width - 1)
  for i = 1, lines do
    holes[i] = column
  end
  return holes
end

---@param referee luamino.Referee
---@param player luamino.Player
---@param lines integer
local function send(referee, player, lines)
  local left = lines - (referee.garbage.cancel == false and 0 or #take_rows(player.incoming, lines))
  local target = left > 0 and target_of(referee, player) or nil
  emit(
    player.game,
    "attack",
    { lines = left, cancelled = lines - left, to = target and target.number }
  )
  if not target then return end
  local run, from = player.game.internal, unit_of(player)
  local parts = left * unit_of(target) + (run.unsent or 0)
  run.unsent, left = parts % from, math.min(parts // from, MAX_ATTACK)
  if left == 0 then return end
  local time = referee.match.time + (referee.garbage.delay or 0)
  local attack = { holes = holes_for(referee, target, left), time = time, from = player.number }
  table.insert(target.incoming, attack)
  if not (run.merged.matching and run.resolving) or run.flowing then return end
  run.held_attacks, attack.time = run.held_attacks or {}, math.huge
  table.insert(run.held_attacks, attack)
end

--- What a chain sends is held until the chain is over, so that it can be answered as a whole.
---@param referee luamino.Referee
---@param player luamino.Player
function garbage.release(referee, player)
  local run = player.game.internal
  if not run.held_attacks then return end
  for _, attack in ipairs(run.held_attacks) do
    attack.time = referee.match.time + (referee.garbage.delay or 0)
  end
  run.held_attacks = nil
end

---@param referee luamino.Referee
---@param player luamino.Player
---@return luamino.Handicap
local function handicap_of(referee, player)
  return ((referee.setup.players or {})[player.number] or {}).handicap or {}
end

--- Has the rows of a player's handicap wait for them, as a round starts.
---@param referee luamino.Referee
---@param player luamino.Player
function garbage.handicap(referee, player)
  referee.spare_attack[player.number] = 0
  local rows = math.min((handicap_of(referee, player).rows or 0) * unit_of(player), MAX_ATTACK)
  if rows < 1 then return end
  table.insert(player.incoming, { holes = holes_for(referee, player, rows), time = 0 })
end

--- Scales an attack by the sender's handicap. What is less than a row is kept for the next.
---@param referee luamino.Referee
---@param player luamino.Player
---@param lines integer
---@return integer
local function handicapped(referee, player, lines)
  local percent = handicap_of(referee, player).attack or 100
  local hundredths = lines * percent + referee.spare_attack[player.number]
  referee.spare_attack[player.number] = hundredths % 100
  return math.min(hundredths // 100, MAX_ATTACK)
end

--- Sends what a clear earns, and leaves the total in `clear.attack`.
---@param referee luamino.Referee
---@param player luamino.Player
---@param clear luamino.Clear
function garbage.attack(referee, player, clear)
  local total = 0
  for _, earned in ipairs(attacks_of(referee, player, clear)) do
    local lines = handicapped(referee, player, earned)
    if lines > 0 then send(referee, player, lines) end
    total = total + lines
  end
  clear.attack = total
  if total > 0 then targeting.review(referee, player, true) end
end

--- Hands what is ready to the step `receive`.
---@param referee luamino.Referee
---@param player luamino.Player
---@param cleared boolean whether it follows a lock that cleared something
function garbage.raise(referee, player, cleared)
  local game, cap = player.game, referee.garbage.cap
  if cleared and referee.garbage.blocking or game.status ~= "playing" then return end
  local _, ready = garbage.count(player, referee.match.time)
  local amount, holes = math.min(ready, cap and cap * unit_of(player) or MAX_RECEIVED), {}
  if amount == 0 then return end
  for _, attack in ipairs(player.incoming) do
    ---@cast attack { holes: integer[], time: number, from: integer? }
    table.move(attack.holes, 1, math.min(#attack.holes, amount - #holes), #holes + 1, holes)
    game.internal.hit_by = attack.from or game.internal.hit_by
    if #holes == amount then break end
  end
  referee:stamp(player, core.hash(table.concat(holes, " ")))
  local taken = game:receive(amount, holes) or amount
  if not (type(taken) == "number" and math.tointeger(taken) and taken >= 0) then
    local place = game.internal.mode.place:at("steps"):at("receive")
    place:fail("it must return how much it took, or nothing, not %s", Location.show(taken))
  end
  take_rows(player.incoming, math.min(taken // 1 | 0, amount))
end

return garbage
