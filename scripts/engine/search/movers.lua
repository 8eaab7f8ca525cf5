--- Makes movers of the engine's pieces; see docs/reference/search.md.
local core = require("luamino.core")
local motion = require("engine.pieces.motion")
local queue = require("engine.pieces.queue")

local movers = {}

local MOVES = { "left", "right", "soft", "sonic", "cw", "ccw", "flip" }

--- What a mover depends on, beside its piece.
---@class luamino.SearchStage
---@field board luamino.Board for its size
---@field height integer the visible rows
---@field spawn luamino.Spawn
---@field spins luamino.Spins
---@field stride? integer|false the columns of one shift, if not the scale
---@field actions table<string, any> has a key for each action that can be pressed

---@param type luamino.PieceType
---@param spins luamino.Spins
---@return luamino.SpinRule
local function spin_rule(type, spins)
  if not (spins.corners and type.corners) then return { immobile = spins.immobile } end
  return {
    corners = table.move(type.corners, 0, type.shape:states() - 1, 1, {}),
    immobile = spins.immobile == "none" and "none" or "mini",
  }
end

--- A turn function that asks the rotation system about each kick.
---@param type luamino.PieceType
---@param stage luamino.SearchStage
---@return function
local function scripted_turns(type, stage)
  local board, piece = core.board(stage.board:size()), queue.instance(type)
  return function(bitboard, state, x, y, turn)
    local to = stage.actions[turn] ~= nil and type.turns[state][turn]
    if not to then return end
    bitboard:write(board)
    piece.state, piece.x, piece.y = state, x, y
    local kick, dx, dy = motion.kick(board, piece, to)
    if kick then return to, x + dx, y + dy, kick end
  end
end

--- The rules of a mover, as plain data: all but its `shape` and `turn`.
---@param type luamino.PieceType
---@param stage luamino.SearchStage
---@return luamino.MoverRules
function movers.rules(type, stage)
  local rules = { turns = {}, moves = {}, stride = stage.stride or type.scale }
  rules.width, rules.rows = stage.board:size()
  rules.spins = spin_rule(type, stage.spins)
  local x, y = motion.entry(type, 0, stage.board, stage.height, stage.spawn)
  rules.entry = { state = 0, x = x, y = y }
  for _, move in ipairs(MOVES) do
    if stage.actions[move] ~= nil then table.insert(rules.moves, move) end
  end
  for from = 0, type.shape:states() - 1 do
    for _, turn in ipairs(motion.TURNS) do
      local to = stage.actions[turn] ~= nil and type.turns[from][turn]
      if to then
        local kicks, full = type.offsets[from][to], type.full_spin_kicks[turn]
        table.insert(
          rules.turns,
          { from = from, turn = turn, to = to, kicks = kicks, full_spin_kick = full and full[to] }
        )
      end
    end
  end
  return rules
end

---@param type luamino.PieceType
---@param stage luamino.SearchStage
---@return luamino.Mover
function movers.new(type, stage)
  local rules = movers.rules(type, stage)
  rules.shape, rules.turn = type.shape, type.allow_kick and scripted_turns(type, stage)
  return core.mover(rules)
end

---@param game luamino.Game
---@return luamino.SearchStage
function movers.stage(game)
  local settings = game.settings
  return {
    board = game.board,
    height = settings.board.height,
    spawn = settings.spawn,
    spins = settings.spins,
    stride = settings.stride,
    actions = game.down,
  }
end

--- By the name of a piece, its latest mover and what that was made of.
---@type table<string, { type: luamino.PieceType, settings: string, mover: luamino.Mover }>
local made = {}

--- `game:mover`. A mover is made again only when the rules that it stands for have changed.
---@param game luamino.Game
---@param name string?
---@return luamino.Mover
function movers.of_game(game, name)
  local type = game.internal.set.named[name] or not name and game.piece and game.piece.type
  if not type then
    error(name and ("the set has no piece named '%s'"):format(name) or "no piece is in play", 2)
  end
  local stage, width, rows = movers.stage(game), game.board:size()
  local spawn, spins = stage.spawn, stage.spins
  local settings = ("%d %d %d %s %d %s %s %s"):format(
    width,
    rows,
    stage.height,
    spawn.align,
    spawn.row,
    spins.corners,
    spins.immobile,
    stage.stride
  )
  local known = made[type.name]
  if not known or known.type ~= type or known.settings ~= settings then
    known = { type = type, settings = settings, mover = movers.new(type, stage) }
    made[type.name] = known
  end
  return known.mover
end

return movers
