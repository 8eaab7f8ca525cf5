--- The way of an attack in a match: from a clear, through cancelling, to rows on another board.
local Location = require("engine.util.location")
local emit = require("engine.game.events").emit
local schema = require("engine.util.schema")

local garbage = {}

--- No board is taller, so more would change nothing.
local MAX_ATTACK, MAX_PARTS = 1000, 64

local check_attacks = schema.list(schema.number(0, math.huge), 0, MAX_PARTS)

--- The rows that wait for a player, and how many of them may rise by now.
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
  for step = 1, #players - 1 do
    local other = players[(player.number + step - 1) % #players + 1]
    if other.game.status == "playing" then return other end
  end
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
  local time = referee.match.time + (referee.garbage.delay or 0)
  table.insert(target.incoming, { holes = holes_for(referee, target, left), time = time })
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
  local rows = handicap_of(referee, player).rows or 0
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
end

--- A gap is as wide as a piece's cell, and on the board even if that has shrunk since the attack.
---@param game luamino.Game
---@param lines integer
---@param hole integer
local function add_rows(game, lines, hole)
  local scale, width, height = game.settings.scale, game.board:size()
  if scale == 1 then return game:add_garbage(lines, hole % width) end
  local before, rows = hole // scale % math.max(1, width // scale) * scale, {}
  for i = 1, math.min(lines * scale, height) do
    rows[i] = ("#"):rep(before) .. ("."):rep(scale) .. ("#"):rep(width - before - scale)
  end
  game:add_rows(rows)
end

--- How many of the oldest waiting rows, up to `most`, have the gap of the first.
---@param incoming { holes: integer[] }[]
---@param most integer
---@return integer
local function count_alike(incoming, most)
  local count = 0
  for _, attack in ipairs(incoming) do
    for _, hole in ipairs(attack.holes) do
      if count == most or hole ~= incoming[1].holes[1] then return count end
      count = count + 1
    end
  end
  return count
end

--- Raises the rows that are ready, after a lock.
---@param referee luamino.Referee
---@param player luamino.Player
---@param cleared boolean whether that lock cleared rows
function garbage.raise(referee, player, cleared)
  if cleared and referee.garbage.blocking then return end
  local game, incoming = player.game, player.incoming
  local _, ready = garbage.count(player, referee.match.time)
  local left = math.min(ready, referee.garbage.cap or ready)
  while left > 0 and game.status == "playing" do
    local hole, lines = incoming[1].holes[1], count_alike(incoming, left)
    take_rows(incoming, lines)
    add_rows(game, lines, hole)
    left = left - lines
  end
end

return garbage
