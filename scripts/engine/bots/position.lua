--- Copies one board of a match onto a board of the same rules in another rules state, where a bot
--- can try its moves without the cost of all the other boards.
---
--- Both states have loaded the same scripts, so each table and function of the one is paired with
--- what the other has in the same place. The variables that a script's functions share are copied
--- too. A coroutine cannot be, nor can a function that only one of the two has made.
local core = require("luamino.core")
local environment = require("engine.load.environment")
local game_settings = require("engine.game.settings")
local host = require("luamino.host")
local loop = require("engine.game.loop")
local matching = require("engine.game.steps.matching")
local schema = require("engine.util.schema")
local styles = require("engine.styles")

local position = {}

--- A table, or the variables of a function. A field holds a scalar, or a list of one number: that
--- of a node, or minus that of an object which both states have, or 0 for "keep your own".
---@class luamino.PositionNode
---@field code string? where the function is defined
---@field fields table<string|number|boolean, any>

---@class luamino.Position
---@field nodes luamino.PositionNode[] the first has the roots
---@field rows string[] the cells' values, packed
---@field size integer[] of the board
---@field styles luamino.Style[]
---@field tuned table<string, true> the settings that are still functions of the game
---@field rules string
---@field time number the match's
---@field handicap luamino.Handicap?
---@field spare_attack integer

local MAX_VALUES, MAX_DEPTH = 20000, 100
local SCALARS = { boolean = true, number = true, string = true }

--- The tables of a `luamino.Run` that change in play. Its others come from the rules alone.
-- stylua: ignore
local IN_PLAY = {
  values = true, settings = true, goal = true, beat = true, timers = true, early = true,
  matches = true, flashing = true, flowing = true, scattered = true, clearing = true,
}

local OWN = { 0 }

--- The objects that need no copying, in an order that is the same in both states.
---@param player luamino.Player
---@return any[]
local function landmarks(player)
  local game = player.game
  local list = { player, game, game.board, game.settings, game.types, game.internal.set }
  table.move({ environment.globals.luamino, matching.flow }, 1, 2, #list + 1, list)
  for _, type in ipairs(game.types) do
    table.move({ type, type.shape }, 1, 2, #list + 1, list)
  end
  return list
end

--- Adds the functions in some settings to a table, each under its path.
---@param settings table
---@param path string
---@param found table<string, function>
local function find_functions(settings, path, found)
  for key, value in next, settings do
    if type(value) == "function" then
      found[path .. "." .. key] = value
    elseif
      type(value) == "table" and (schema.merges(value) or type(rawget(value, 1)) == "function")
    then
      find_functions(value, path .. "." .. key, found)
    end
  end
end

--- All that is copied can be reached from these.
---@param referee luamino.Referee
---@param player luamino.Player
---@return table<string, any>
local function roots_of(referee, player)
  local run = player.game.internal
  local roots = {
    run = run,
    incoming = player.incoming,
    player_vars = player.vars,
    match_vars = referee.match.vars,
  }
  find_functions(run.merged, "mode", roots)
  find_functions(run.pieces.settings, "pieces", roots)
  find_functions(run.rotation.settings, "rotation", roots)
  if run.merged.scoring then
    find_functions(run.loader:resolve(run.merged.scoring).settings, "scoring", roots)
  end
  return roots
end

--- What must be the same in both states, and can change in play.
---@param run luamino.Run
---@return string
local function rules_of(run)
  local scoring = run.merged.scoring and run.loader:resolve(run.merged.scoring).id
  return ("%s %s %s %d"):format(run.pieces.id, run.rotation.id, scoring, run.scale)
end

---@param run luamino.Run
---@param tunable { holder: table, key: string }
---@return string
local function name_of(run, tunable)
  return (tunable.holder == run.settings and "" or ".") .. tunable.key
end

--- Raises an error if something cannot be described.
---@param referee luamino.Referee
---@param player luamino.Player
---@return luamino.PositionNode[]
local function describe(referee, player)
  local run, nodes, links, room = player.game.internal, {}, {}, MAX_VALUES
  for number, landmark in ipairs(landmarks(player)) do
    links[landmark] = { -number }
  end
  local function link(value, depth)
    local kind = type(value)
    if SCALARS[kind] then return value end
    if kind == "userdata" or links[value] then return links[value] or OWN end
    assert(kind ~= "thread" and depth < MAX_DEPTH)
    local node, fields = { fields = {} }, value
    if kind == "function" then
      node.code, fields = host.variables(value)
    end
    nodes[#nodes + 1] = node
    links[value] = { #nodes }
    for key, field in next, fields or {} do
      room = room - 1
      assert(room > 0 and SCALARS[type(key)])
      local is_copied = value ~= run or IN_PLAY[key] or SCALARS[type(field)]
      node.fields[key] = not is_copied and OWN or link(field, depth + 1)
    end
    return links[value]
  end
  link(roots_of(referee, player), 1)
  return nodes
end

--- Describes a player's board, and changes nothing.
---@param referee luamino.Referee
---@param player luamino.Player
---@return luamino.Position? nil if it cannot be copied
function position.take(referee, player)
  local run, board = player.game.internal, player.game.board
  local is_described, nodes = pcall(describe, referee, player)
  if not is_described or run.wait_due < core.NEVER then return nil end
  local format, rows, tuned = "<" .. ("I4"):rep((board:size())), {}, {}
  for y = 1, board:height() do
    rows[y] = format:pack(table.unpack(board:values(y - 1)))
  end
  for _, tunable in ipairs(run.tunables) do
    tuned[name_of(run, tunable)] = true
  end
  return {
    nodes = nodes,
    rows = rows,
    size = { board:size() },
    styles = styles.all,
    tuned = tuned,
    rules = rules_of(run),
    time = referee.match.time,
    handicap = ((referee.setup.players or {})[player.number] or {}).handicap,
    spare_attack = referee.spare_attack[player.number],
  }
end

--- Raises an error if something has no partner in this state.
---@param referee luamino.Referee
---@param player luamino.Player
---@param nodes luamino.PositionNode[]
local function rebuild(referee, player, nodes)
  local known, made, is_taken = landmarks(player), {}, {}
  for _, landmark in ipairs(known) do
    is_taken[landmark] = true
  end
  local function follow(link, own)
    if type(link) ~= "table" then return link end
    local number = link[1]
    if number <= 0 then return number == 0 and own or known[-number] end
    if made[number] then return made[number] end
    local node, fields = nodes[number], own
    if node.code then
      local code
      code, fields = host.variables(own)
      assert(code == node.code and not is_taken[own])
    elseif type(own) ~= "table" or is_taken[own] then
      own = {}
      fields = own
    end
    made[number], is_taken[own] = own, true
    if not fields then return own end
    for key in next, fields do
      if node.fields[key] == nil then rawset(fields, key, nil) end
    end
    for key, field in next, node.fields do
      rawset(fields, key, follow(field, rawget(fields, key)))
    end
    if node.code then host.variables(own, fields) end
    return own
  end
  follow({ 1 }, roots_of(referee, player))
end

--- Puts a player's board in a position.
---@param referee luamino.Referee
---@param player luamino.Player
---@param taken luamino.Position
---@return boolean is_whole if not, the game is ruined
function position.assume(referee, player, taken)
  local run, board = player.game.internal, player.game.board
  for number = #styles.all + 1, #taken.styles do
    local style = taken.styles[number]
    if styles.intern(style.color, style.letter, style.mark, style.opacity, style) ~= number then
      return false
    end
  end
  if rules_of(run) ~= taken.rules or not pcall(rebuild, referee, player, taken.nodes) then
    return false
  end
  local width, height = table.unpack(taken.size)
  board:resize(width, height)
  for y = 0, math.max(#taken.rows, board:height()) - 1 do
    local row = taken.rows[y + 1]
    for x = 0, width - 1 do
      board:set(x, y, row and ("<I4"):unpack(row, 4 * x + 1) or 0)
    end
  end
  for i = #run.tunables, 1, -1 do
    if not taken.tuned[name_of(run, run.tunables[i])] then table.remove(run.tunables, i) end
  end
  referee.match.time, referee.spare_attack[player.number] = taken.time, taken.spare_attack
  referee.setup.players[player.number].handicap, referee.acting = taken.handicap, player.game
  run.aimed_at = math.huge
  -- The timers of falling and locking are C objects, so they start afresh.
  run.falling_at, run.has_rested = false, false
  loop.interrupt(player.game, run.now, game_settings.retune)
  return true
end

return position
