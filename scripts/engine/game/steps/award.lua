--- The step that counts a clear.
local Location = require("engine.util.location")
local events = require("engine.game.events")
local field_checks = require("engine.game.field_checks")
local goals = require("engine.game.goals")
local motion = require("engine.pieces.motion")
local schema = require("engine.util.schema")

local MAX_ROWS = motion.MAX_ROWS

--- The fields that are worked out unless a script gives them.
local FIELDS = { "piece", "chain", "combo", "spin", "perfect", "back_to_back", "attack" }

---@type table<string, luamino.Check?>
local CHECKS = {
  chain = schema.integer(0, 1 << 31),
  combo = schema.integer(-1, 1 << 31),
  spin = schema.one_of("none", "mini", "full"),
  perfect = schema.boolean,
  back_to_back = schema.boolean,
  attack = schema.number(0, 1 << 53),
}

--- The interface loops over a clear's lines and rows, so a script's are checked.
---@param value any
---@return integer
local function check_rows(value)
  local whole = type(value) == "number" and math.tointeger(value)
  if whole and whole >= 0 and whole <= MAX_ROWS then return whole end
  local expected = "a clear's `lines` and `rows` are whole numbers from 0 to %d, not %s"
  error(expected:format(MAX_ROWS, Location.show(value)), 0)
end

--- The fields that a script has given. It may award one table many times, so what an earlier award
--- left there is told apart by the note which that one put in the table's metatable.
---@param game luamino.Game
---@param clear table
---@return table<string, any>
local function given_fields(game, clear)
  local given, note = {}, getmetatable(clear)
  local earlier = type(note) == "table" and rawget(note, "award")
  for _, name in ipairs(FIELDS) do
    local value = clear[name]
    if earlier and value == earlier.left[name] then value = earlier.given[name] end
    if value ~= nil and CHECKS[name] then
      local place = Location.caller(game.internal.mode.place.script):at("clear"):at(name)
      value = CHECKS[name](value, place)
      place:raise()
    end
    given[name] = value
  end
  return given
end

---@param clear table
---@param given table<string, any>
local function leave_note(clear, given)
  local left, note = {}, getmetatable(clear)
  if note ~= nil and not (type(note) == "table" and rawget(note, "award")) then return end
  for _, name in ipairs(FIELDS) do
    left[name] = clear[name]
  end
  setmetatable(clear, { award = { given = given, left = left } })
end

--- Fills in a clear, and moves on the chain, the combo and the back-to-back.
---@param game luamino.Game
---@param clear luamino.Clear
---@param given table<string, any>
---@return integer[] rows
local function fill_in(game, clear, given)
  local rows = {}
  for i, y in ipairs(clear.rows or rows) do
    rows[i] = check_rows(y)
  end
  clear.lines, clear.rows, clear.values = check_rows(clear.lines or 0), rows, clear.values or {}
  local lock = game.internal.resolving or { spin = "none", chain = 0 }
  lock.chain = lock.chain + 1
  game.combo = given.combo or game.combo + (lock.chain == 1 and 1 or 0)
  clear.piece, clear.chain, clear.combo =
    given.piece or lock.piece, given.chain or lock.chain, game.combo
  clear.spin, clear.attack =
    given.spin or lock.chain == 1 and lock.spin or "none", given.attack or 0
  local difficult = clear.lines >= 4 or clear.spin ~= "none"
  clear.perfect, clear.back_to_back = given.perfect, given.back_to_back
  if given.perfect == nil then clear.perfect = game.board:height() == 0 end
  if given.back_to_back == nil then clear.back_to_back = difficult and game.back_to_back end
  game.back_to_back = difficult
  local run = game.internal
  run.back_to_back_count = clear.back_to_back and (run.back_to_back_count or 0) + 1 or 0
  return rows
end

---@param game luamino.Game
---@param clear luamino.Clear
---@param rows integer[]
local function announce(game, clear, rows)
  local piece = clear.piece
  local name = type(piece) == "table" and piece.name
  if not game.internal.events then return end
  local popped = clear == game.internal.popped or nil
  local without = { piece = true, rows = true, values = true, cells = popped, groups = popped }
  local event = events.plain(clear, without)
  event.popped = popped and type(clear.cells) == "table" and rawlen(clear.cells) or event.popped
  event.rows = events.plain(rows)
  event.piece, event.values = type(name) == "string" and name or "", false
  event.back_to_back_count = game.internal.back_to_back_count
  events.emit(game, "clear", event)
end

---@param game luamino.Game
---@param lines integer the count before the clear
local function raise_level(game, lines)
  local levels = game.internal.settings.levels
  if not levels.lines or levels.last and game.level >= levels.last then return end
  game.level = game.level + game.lines // levels.lines - lines // levels.lines
  if levels.last and game.level > levels.last then game.level = levels.last end
end

---@param game luamino.Game
---@param clear luamino.Clear
return function(game, clear)
  if type(clear) ~= "table" then error("expected a clear, as in game:award({ lines = 1 })", 2) end
  local run, lines, given = game.internal, game.lines, given_fields(game, clear)
  if run.doubts then field_checks.verify(game) end
  local rows = fill_in(game, clear, given)
  game.lines = lines + clear.lines
  announce(game, clear, rows)
  if run.base_attack and not given.attack then clear.attack = run.base_attack(clear) end
  if run.score_clear then run.score_clear(game, clear) end
  clear.attack = given.attack or clear.attack
  if run.hooks.on_clear then run.hooks.on_clear(game, clear) end
  if not (type(clear.attack) == "number" and math.tointeger(clear.attack)) then
    error(("clear.attack must be a whole number, not %s"):format(Location.show(clear.attack)), 0)
  end
  game.attack = game.attack + clear.attack
  leave_note(clear, given)
  raise_level(game, lines)
  goals.check(game)
end
