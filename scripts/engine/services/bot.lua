--- The entry points of a bot's own rules state, which holds no game: it is sent what a player sees.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local core = require("luamino.core")
local environment = require("engine.load.environment")
local kind = require("engine.load.kinds.bot")
local options = require("engine.load.options")
local pieces = require("engine.bots.pieces")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local entries = {}

--- Nodes between two pauses, which is a millisecond or two of the shipped bots' work.
local SLICE = 800

--- A bot may finish what it was doing when its budget ran out, but no more than this.
local OVERDRAFT = 20000

---@type luamino.Loaded, luamino.BotPieces, luamino.BotState, integer
local definition, known, bot, budget

---@type thread, integer
local thought, until_pause

---@param nodes integer
---@return boolean
local function spend(_, nodes)
  if type(nodes) ~= "number" or nodes < 0 then error("expected bot:spend(nodes)", 2) end
  bot.nodes, until_pause = bot.nodes - nodes, until_pause - nodes
  if bot.nodes < -OVERDRAFT - budget then
    error(("the bot has gone far past its budget of %d nodes"):format(budget), 2)
  end
  if until_pause <= 0 and coroutine.running() == thought and coroutine.isyieldable() then
    coroutine.yield()
  end
  return bot.nodes > 0
end

--- For each play of this thought, the actions of those that lead to it, and then its own.
---@type table<luamino.BotPlay, string[][]>
local paths = {}

---@type luamino.PlaysRequest?, integer?
local request, deal_seed

--- Whether this thought is about moves that the mode offers.
local is_offered = false

--- For each play of this thought, the cells that a hint would point at.
---@type table<luamino.BotPlay, table?>
local marks = {}

--- A play's `values` are unpacked when they are first read, since a board may have thousands.
---@param packed string[]
---@return metatable
local function lazy_values(packed)
  local function unpack_values(play, key)
    if key ~= "values" then return nil end
    local values = {}
    for y, row in ipairs(packed) do
      values[y] = { ("<" .. ("I4"):rep(#row // 4)):unpack(row) }
      table.remove(values[y])
    end
    play.values = values
    return values
  end
  return { __index = unpack_values }
end

---@param after luamino.BotPlay?
---@return luamino.BotPlay[]
local function plays(_, after)
  local path = after == nil and {} or paths[after]
  if not path then error("expected bot:plays() or bot:plays(play), with a play of this turn", 2) end
  if coroutine.running() ~= thought or not coroutine.isyieldable() then
    error("bot:plays cannot be called from a coroutine or a sort's comparison", 2)
  end
  deal_seed = deal_seed or bot.random:integer(0, 1 << 52)
  request = { after = path, seed = deal_seed, is_offered = is_offered }
  local found = coroutine.yield()
  for _, play in ipairs(found) do
    play.bitboard, play.rows = pieces.bitboard(known, play.rows), nil
    setmetatable(play, lazy_values(play.packed))
    marks[play], play.marks, play.packed = play.marks, nil, nil
    paths[play] = { table.unpack(path) }
    table.insert(paths[play], { table.unpack(play.actions) })
  end
  spend(bot, math.max(#found, 1))
  return found
end

--- Takes `speed` or `nodes` out of what the player gave, or else gives the bot's own.
---@param given table<string, any>
---@param name "speed"|"nodes"
---@param default number
---@return any
local function take_common(given, name, default)
  local value, place = given[name] or definition.settings[name] or default, Location.root():at(name)
  given[name] = nil
  return kind.fields[name](tonumber(value) or value, place) or place:raise()
end

---@param id string
---@param given table<string, any> options, `speed` and `nodes`
---@return table strategy the fields of a `luamino.ScriptedStrategy` that come from its script
function entries.load(id, given)
  definition = Loader.new():get("bot", id)
  local speed, offered = take_common(given, "speed", 3), definition.settings.options or {}
  budget = take_common(given, "nodes", 10000)
  for name in pairs(given) do
    if not offered[name] then
      local names = { "speed", "nodes", table.unpack(schema.names(offered)) }
      local hint = spelling.hint(name, names)
      if hint == "" then hint = "; it has " .. table.concat(names, ", ") end
      Location.root():fail("the bot %s has no option '%s'%s", definition.name, name, hint)
    end
  end
  local _, infos = options.apply({ options = offered }, given)
  bot = { options = {}, vars = {}, nodes = budget, spend = spend, random = core.random(0, "") }
  bot.plays = plays
  for _, info in ipairs(infos) do
    bot.options[info.name] = info.value
  end
  local title = definition.about.title or definition.name
  local script, picks = definition.place.script, definition.settings.pick and true or false
  return { title = title, script = script, speed = speed, picks = picks, options = infos }
end

---@param seed integer
---@param player integer
function entries.start(seed, player)
  bot.random = core.random(seed, "bot " .. player)
  environment.set_random(function()
    return bot.random
  end)
end

---@param rules luamino.SearchRules
function entries.rules(rules)
  known = pieces.new(rules)
end

---@param seen luamino.Observation
---@return luamino.BotMove[]
local function moves_of(seen)
  local moves = {}
  for i, piece in ipairs({ { name = seen.piece, placements = seen.placements }, seen.swapped }) do
    local name, mover = piece.name, known.movers[piece.name]
    for _, placement in ipairs(piece.placements) do
      moves[#moves + 1] = { name = name, mover = mover, placement = placement, hold = i == 2 }
    end
  end
  return moves
end

---@param seen luamino.Observation
---@return luamino.BotView
local function view_of(seen)
  return {
    bitboard = pieces.bitboard(known, seen.rows),
    height = seen.height,
    moves = moves_of(seen),
    piece = seen.piece,
    hold = seen.hold,
    has_hold = seen.has_hold,
    next = seen.next,
    movers = known.movers,
    standard = known.standard,
    search = { instant = seen.instant, moves = seen.moves },
    spins = seen.spins,
    combo = seen.combo,
    back_to_back = seen.back_to_back,
    incoming = seen.incoming,
  }
end

--- Only the best few are carried out: the rest would rarely be reached, and cost time to copy.
local MAX_CHOICES = 16

---@param view luamino.BotView
---@return luamino.Choice[]
local function choose(view)
  local offered, choices = { [false] = {}, [true] = {} }, {}
  if not view.moves[1] then return choices end
  for _, move in ipairs(view.moves) do
    offered[move.hold][move.placement] = true
  end
  local chosen = definition.settings.think(view, bot) or {}
  if type(chosen) ~= "table" or chosen.placement or paths[chosen] then chosen = { chosen } end
  for i, move in ipairs(table.move(chosen, 1, MAX_CHOICES, 1, {})) do
    if paths[move] then
      if paths[move][2] then
        definition.place:at("think"):fail("it returned a play for a later piece")
      end
      choices[i] = { actions = paths[move][1], marks = marks[move] }
    elseif type(move) == "table" and offered[move.hold == true][move.placement] then
      choices[i] = { placement = move.placement, hold = move.hold == true }
    else
      local message = "it must return one of view.moves, or a list of them, not %s"
      definition.place:at("think"):fail(message, Location.show(move))
    end
  end
  return choices
end

---@param seen luamino.Observation
---@return luamino.Choice[]
local function pick(seen)
  local view = { bitboard = pieces.bitboard(known, seen.rows), height = seen.height }
  local play = definition.settings.pick(view, bot)
  if not play then return {} end
  if not paths[play] or paths[play][2] then
    definition.place:at("pick"):fail("it must return one of bot:plays(), or nothing")
  end
  return { { actions = paths[play][1], marks = marks[play] } }
end

--- Thinks for one slice of nodes.
---@param answer table[]? to the last request
---@return luamino.Choice[]? choices best first, or nil if there is more to do
---@return luamino.PlaysRequest? request which must be answered before the bot can go on
function entries.resume(answer)
  until_pause, request = SLICE, nil
  local ok, result = coroutine.resume(thought, answer)
  if not ok then error(result, 0) end
  return coroutine.status(thought) == "dead" and result or nil, request
end

--- Drops any thought in progress, and gets ready to `resume` on a new one.
---@param seen luamino.Observation
function entries.think(seen)
  bot.nodes, paths, deal_seed = budget, {}, nil
  marks, is_offered = {}, seen.piece == nil
  thought = coroutine.create(function()
    return is_offered and pick(seen) or choose(view_of(seen))
  end)
end

return entries
