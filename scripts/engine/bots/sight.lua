--- What a bot's pilot may ask of a game: what a player sees, and which key leads to a placement.
--- These run in the game's rules state, where the rules are known exactly, and change nothing.
local core = require("luamino.core")
local export = require("engine.search.export")
local geometry = require("engine.geometry")
local movers = require("engine.search.movers")

local sight = {}

--- Where each press takes frames, a piece this fast lands before it can get past anything.
local FAST = 2

--- The moves that a tap of a key makes exactly, or nil if those are all that the mode has.
---@param game luamino.Game
---@return luamino.Move[]?
local function tap_moves(game)
  local run = game.internal
  if not run.sampled and run.soft_speed < math.huge then return nil end
  local moves = {}
  for _, move in ipairs({ "left", "right", "cw", "ccw", "flip", not run.sampled and "sonic" or nil }) do
    if game.down[move] ~= nil then moves[#moves + 1] = move end
  end
  return moves
end

---@param game luamino.Game
---@param start luamino.Piece?
---@param hurried boolean? time will pass before the first press
---@return luamino.SearchOptions
local function search_options(game, start, hurried)
  local run = game.internal
  local instant = run.speed == math.huge or (run.sampled or hurried) and run.speed >= FAST
  return { start = start, moves = tap_moves(game), instant = instant or false }
end

--- A number that stays the same until the active piece locks, or nil if there is none.
---@param game luamino.Game
---@return integer?
function sight.turn(game)
  return game.piece and game.seed + game.pieces
end

--- Whether a hold has brought in the active piece.
---@param game luamino.Game
---@return boolean
function sight.has_held(game)
  return game.piece ~= nil and game.hold_used and true or false
end

--- The pieces and how they move.
---@param game luamino.Game
---@return luamino.SearchRules
function sight.rules(game)
  local rules = export.rules(game.types, movers.stage(game))
  rules.randomizer = game.internal.randomizer.id
  return rules
end

---@param game luamino.Game
---@return string
local function rules_key(game)
  local run, settings = game.internal, game.settings
  local width, rows = game.board:size()
  local spawn, spins = settings.spawn, settings.spins
  -- stylua: ignore
  return table.concat({
    run.pieces.id, #game.types, run.rotation.id, run.scale, width, rows, settings.board.height,
    spawn.align, spawn.row, tostring(spins.corners), spins.immobile,
  }, " ")
end

--- Pieces that were dealt before a change of the rules are of no type that the set now has.
---@param game luamino.Game
---@param piece luamino.Piece
---@return luamino.Mover
local function mover_of(game, piece)
  if game.internal.set.named[piece.name] == piece.type then
    return movers.of_game(game, piece.name)
  end
  return movers.new(piece.type, movers.stage(game))
end

--- There must be an active piece.
---@param game luamino.Game
---@param hurried boolean whether the game goes on while the bot thinks
---@return luamino.Sight
function sight.view(game, hurried)
  local piece, settings, field = game.piece, game.settings, core.field(game.board)
  ---@cast piece luamino.Piece
  local options, names = search_options(game, piece, hurried), {}
  for i = 1, math.min(settings.previews, #game.queue) do
    names[i] = game.queue[i].name
  end
  local seen = {
    rules = rules_key(game),
    rows = field:rows(),
    placements = mover_of(game, piece):placements(field, options),
    instant = options.instant,
    moves = options.moves,
    height = settings.board.height,
    piece = piece.name,
    hold = game.held and game.held.name,
    has_hold = settings.hold and game.down.hold ~= nil,
    next = names,
    spins = settings.spins.corners or settings.spins.immobile ~= "none",
    combo = game.combo,
    back_to_back = game.back_to_back and true or false,
    dealt = game.pieces + (game.held and 2 or 1) + #names,
    gravity = settings.gravity,
    lock = settings.timing.lock,
  }
  local other = seen.has_hold and not game.hold_used and (game.held or names[1] and game.queue[1])
  if other then
    options.start = nil
    seen.swapped =
      { name = other.name, placements = mover_of(game, other):placements(field, options) }
  end
  return seen
end

--- Whether a drop from where the piece is makes a placement, with at least its spin.
---@param game luamino.Game
---@param mover luamino.Mover
---@param placement luamino.Placement
---@return boolean
local function has_arrived(game, mover, placement)
  local piece = game.piece --[[@as luamino.Piece]]
  local distance = game.board:drop_distance(piece.shape, piece.state, piece.x, piece.y)
  local _, _, _, wanted = mover:unpack(placement)
  if mover:pack(piece.state, piece.x, piece.y - distance, wanted) ~= placement then return false end
  if wanted == "none" then return true end
  local spin = distance == 0 and geometry.spin(game.board, piece, game.settings.spins)
  return spin == wanted or spin == "full"
end

--- The next action on the way to a placement of the active piece: "drop" once only that is left,
--- and nil if there is no way.
---@param game luamino.Game
---@param placement luamino.Placement
---@return string?
function sight.steer(game, placement)
  local piece = game.piece --[[@as luamino.Piece]]
  local mover = mover_of(game, piece)
  if has_arrived(game, mover, placement) then return "drop" end
  local moves = mover:inputs(core.field(game.board), placement, search_options(game, piece))
  return moves and (moves[1] or "drop")
end

return sight
