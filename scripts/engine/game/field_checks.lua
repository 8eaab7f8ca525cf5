--- Checks what is written to the fields of a game, so that a mistake is laid at the line that made
--- it, and ends the game at the same moment whether or not anyone draws it.
local Location = require("engine.util.location")

local field_checks = {}

local tointeger, type = math.tointeger, type

---@class luamino.FieldRule
---@field expected string
---@field accepts fun(value: any): any
---@field is_number? true a number that it does not accept is an error only if it stays

---@param value any
---@return integer|false?
local function is_whole(value)
  return type(value) == "number" and tointeger(value)
end

---@param value any
---@return boolean
local function is_piece(value)
  return type(value) == "table" and type(value.shape) == "userdata" and type(value.type) == "table"
end

---@param expected string
---@param accepts fun(value: any): any
---@param is_number? true
---@return luamino.FieldRule
local function rule(expected, accepts, is_number)
  return { expected = expected, accepts = accepts, is_number = is_number }
end

local A_PIECE = "a piece, as from game:new_piece"
local WHOLE = rule("a whole number", is_whole, true)
local TABLE = rule("a table", function(value)
  return type(value) == "table"
end)
local PIECE = rule(A_PIECE .. ", or nil", function(value)
  return not value or is_piece(value)
end)
local ANY = rule("", function()
  return true
end)

---@type table<string, luamino.FieldRule?>
field_checks.rules = {
  score = rule("a number", function(value)
    return type(value) == "number" and value - value == 0
  end, true),
  lines = WHOLE,
  level = WHOLE,
  pieces = WHOLE,
  presses = WHOLE,
  attack = WHOLE,
  combo = WHOLE,
  seed = WHOLE,
  piece = PIECE,
  held = PIECE,
  cursor = TABLE,
  queue = TABLE,
  types = TABLE,
  vars = TABLE,
  progress = TABLE,
  options = TABLE,
  settings = TABLE,
  down = TABLE,
  pressed = TABLE,
  hold_used = ANY,
  back_to_back = ANY,
  last_lock = ANY,
  board = rule("a board", function(value)
    return type(value) == "userdata" and value.full_rows
  end),
  status = rule('changed with game:finish("won") or game:finish("lost")', function(value)
    return value == "playing" or value == "won" or value == "lost"
  end),
  reason = rule("text", function(value)
    return not value or type(value) == "string" or type(value) == "number"
  end),
}

---@param place luamino.Location
---@param name string
---@param expected string
---@param value any
local function reject(place, name, expected, value)
  place:fail("%s must be %s, not %s", name, expected, Location.show(value))
end

--- Takes a value that its rule does not accept, before it is written. A script may put a number
--- right before it hands back, as by rounding it, so that waits for `verify`.
---@param game luamino.Game
---@param name string
---@param value any
function field_checks.object(game, name, value)
  local run, its_rule = game.internal, assert(field_checks.rules[name])
  local place = Location.caller(run.mode.place.script)
  if not (its_rule.is_number and type(value) == "number") then
    reject(place, "game." .. name, its_rule.expected, value)
  end
  -- What is worked out from a bad value is bad too, and the first line is the one to name.
  if not its_rule.accepts(game[name]) then return end
  local doubts = { table.unpack(run.doubts or {}) }
  for i = #doubts, 1, -1 do
    if doubts[i].name == name then table.remove(doubts, i) end
  end
  doubts[#doubts + 1], run.doubts = { name = name, place = place }, doubts
end

--- Raises an error for the first number that was written wrong, and has not been put right.
---@param game luamino.Game
function field_checks.verify(game)
  local run = game.internal
  for _, doubt in ipairs(run.doubts or {}) do
    local its_rule, value = assert(field_checks.rules[doubt.name]), game[doubt.name]
    if not its_rule.accepts(value) then
      reject(doubt.place, "game." .. doubt.name, its_rule.expected, value)
    end
  end
  run.doubts = false
end

local POSE = { "x", "y", "state" }

--- The numbers that most poses have, which are quicker to look up than to examine.
local USUAL = {}
for number = -2, 32 do
  USUAL[number] = true
end

---@param name string
---@param expected string
---@param value any
local function spoilt(name, expected, value)
  error(("%s must be %s, not %s"):format(name, expected, Location.show(value)), 0)
end

--- Raises an error if a script has spoilt a piece. A piece is an ordinary table, so the line that
--- did it is not known.
---@param piece any
---@param name string what a script would call it
function field_checks.verify_piece(piece, name)
  local made_as = type(piece) == "table" and piece.type
  if
    type(made_as) == "table"
    and piece.shape == made_as.shape
    and piece.name == made_as.name
    and type(piece.values) == "table"
    and USUAL[piece.x]
    and USUAL[piece.y]
    and USUAL[piece.state]
    and piece.name
  then
    return
  end
  if not is_piece(piece) then spoilt(name, A_PIECE, piece) end
  if type(piece.name) ~= "string" and type(piece.name) ~= "number" then
    spoilt(name .. ".name", "text", piece.name)
  end
  if type(piece.values) ~= "table" then spoilt(name .. ".values", "a list", piece.values) end
  for _, key in ipairs(POSE) do
    if not tointeger(piece[key] or false) then
      spoilt(name .. "." .. key, "a whole number", piece[key])
    end
  end
end

--- Raises an error if the active piece has been put in a state that it does not have.
---@param piece luamino.Piece
function field_checks.verify_state(piece)
  local state, last = tointeger(piece.state), piece.shape:states() - 1
  if state < 0 or state > last then spoilt("game.piece.state", "from 0 to " .. last, state) end
end

return field_checks
