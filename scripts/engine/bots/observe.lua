--- What the host's bots may ask of a game: what a player sees, and which key leads to a placement.
--- These run in the game's rules state, where the rules are known exactly, and change nothing.
local core = require("luamino.core")
local export = require("engine.search.export")
local motion = require("engine.pieces.motion")
local movers = require("engine.search.movers")
local shared_well = require("engine.game.shared_well")
local view = require("engine.output.view")

local observe = {}

--- Where each press takes frames, a piece this fast lands before it can get past anything.
local FAST = 2

--- The moves that a tap of a key makes exactly, or nil if those are all that the mode has.
---@param game luamino.Game
---@return luamino.Move[]?
local function tap_moves(game)
  local run = game.internal
  if not run.sampled and run.soft_speed < math.huge then return nil end
  local moves = {}
  for _, move in ipairs({ "left", "right", "cw", "ccw", "flip", "sonic" }) do
    local is_exact = move ~= "sonic" or not run.sampled
    if is_exact and game.down[move] ~= nil then moves[#moves + 1] = move end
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
  local pose = start and { state = start.state, x = start.x, y = start.y }
  return { start = pose, moves = tap_moves(game), instant = instant or false }
end

--- A number that stays the same until the active piece locks, or nil if there is none.
---@param game luamino.Game
---@return integer?
function observe.turn(game)
  return game.piece and game.seed + game.pieces
end

--- Whether the game is played by moves that it offers, and not by placing a piece. Nil if that
--- depends on whether a piece will ever come.
---@param game luamino.Game
---@return boolean?
function observe.offers_moves(game)
  local run = game.internal
  if game.status ~= "playing" or run.now < 0 then return false end
  if run.merged.moves or run.merged.cursor then return true end
  if game.piece or game.pieces > 0 then return false end
end

--- Whether a hold has brought in the active piece.
---@param game luamino.Game
---@return boolean
function observe.has_held(game)
  return game.piece ~= nil and game.hold_used and true or false
end

--- The pieces that can be seen: the active one, then the previews.
---@param game luamino.Game
---@return luamino.Piece[]
local function in_sight(game)
  return table.move(game.queue, 1, math.min(game.settings.previews, #game.queue), 2, { game.piece })
end

--- Whether another question could run a script, and so has to be undone.
---@param game luamino.Game
---@return boolean
function observe.runs_scripts(game)
  if view.reading_runs_scripts(game) then return true end
  for _, piece in pairs({ game.piece, game.held, game.queue[1] }) do
    if piece and piece.type.allow_kick then return true end
  end
  return false
end

--- The set's types, and any others that are still in sight from before a change of the rules.
---@param game luamino.Game
---@return luamino.PieceType[] types
---@return table<luamino.PieceType, string> names which differ, even where the types' own do not
local function types_of(game)
  local types, names, pieces = { table.unpack(game.types) }, {}, in_sight(game)
  for _, type in ipairs(types) do
    names[type] = type.name
  end
  pieces[#pieces + 1] = game.held
  for _, piece in ipairs(pieces) do
    if not names[piece.type] then
      types[#types + 1], names[piece.type] = piece.type, ("%s (%d)"):format(piece.name, #types)
    end
  end
  return types, names
end

--- The pieces and how they move.
---@param game luamino.Game
---@return luamino.BotRules
function observe.rules(game)
  local types, names = types_of(game)
  local rules = export.rules(types, movers.stage(game)) --[[@as luamino.BotRules]]
  for i, type in ipairs(types) do
    rules.pieces[i].name = names[type]
  end
  local merged = game.internal.merged
  local is_tampered = merged.steps.deal or merged.start.queue or merged.start.hold
  rules.randomizer = not is_tampered and game.internal.randomizer.id or nil
  return rules
end

---@type table<luamino.PieceType, integer>
local fingerprints = {}

--- Of a type's name and cells.
---@param type luamino.PieceType
---@return integer
local function fingerprint(type)
  local parts = { type.name }
  for state = 0, type.shape:states() - 1 do
    for _, cell in ipairs(type.shape:cells(state)) do
      parts[#parts + 1] = ("bb"):pack(cell[1], cell[2])
    end
  end
  fingerprints[type] = core.hash(table.concat(parts))
  return fingerprints[type]
end

---@param game luamino.Game
---@param types luamino.PieceType[]
---@return string
local function rules_key(game, types)
  local settings, shapes, width, rows = game.settings, 0, game.board:size()
  for _, type in ipairs(types) do
    shapes = shapes * 31 + (fingerprints[type] or fingerprint(type))
  end
  local spawn, spins = settings.spawn, settings.spins
  -- stylua: ignore
  return ("%d %s %d %d %d %s %d %s %s"):format(
    shapes, game.internal.rotation.id, width, rows, settings.board.height,
    spawn.align, spawn.row, spins.corners, spins.immobile
  )
end

---@param game luamino.Game
---@param piece luamino.Piece
---@return luamino.Mover
local function mover_of(game, piece)
  if game.internal.set.named[piece.name] == piece.type then
    return movers.of_game(game, piece.name)
  end
  return movers.new(piece.type, movers.stage(game))
end

--- The places that a piece can reach. Partners' pieces are in its way, but it cannot lock on them.
---@param game luamino.Game
---@param piece luamino.Piece
---@param bitboard luamino.Bitboard of the stack
---@param options table
---@return integer[]
local function placements_of(game, piece, bitboard, options)
  local mover = mover_of(game, piece)
  if not game.internal.partners then return mover:placements(bitboard, options) end
  local resting = {}
  for _, placement in ipairs(mover:placements(core.bitboard(shared_well.room(game)), options)) do
    local state, x, y = mover:unpack(placement)
    if not game.board:fits(piece.shape, state, x, y - 1) then resting[#resting + 1] = placement end
  end
  return resting
end

--- There must be an active piece.
---@param game luamino.Game
---@param hurried boolean whether the game goes on while the bot thinks
---@return luamino.Observation
function observe.view(game, hurried)
  local piece, settings, bitboard = game.piece, game.settings, core.bitboard(game.board)
  ---@cast piece luamino.Piece
  local options, coming = search_options(game, piece, hurried), {}
  local types, names = types_of(game)
  for i, waiting in ipairs(in_sight(game)) do
    coming[i] = names[waiting.type]
  end
  local seen = {
    rules = rules_key(game, types),
    rows = bitboard:rows(),
    placements = placements_of(game, piece, bitboard, options),
    instant = options.instant,
    moves = options.moves,
    height = settings.board.height,
    piece = table.remove(coming, 1),
    hold = game.held and names[game.held.type],
    has_hold = settings.hold and game.down.hold ~= nil,
    next = coming,
    spins = settings.spins.corners or settings.spins.immobile ~= "none",
    combo = game.combo,
    back_to_back = game.back_to_back and true or false,
    dealt = game.pieces + (game.held and 2 or 1) + #coming,
    gravity = settings.gravity,
    lock = settings.timing.lock,
  }
  local other = seen.has_hold and not game.hold_used and (game.held or coming[1] and game.queue[1])
  if other then
    options.start = nil
    seen.swapped =
      { name = names[other.type], placements = placements_of(game, other, bitboard, options) }
  end
  return seen
end

--- What is seen of a game that offers moves.
---@param game luamino.Game
---@return table observation a part of a `luamino.Observation`
function observe.stack(game)
  local rules, rows = rules_key(game, (types_of(game))), core.bitboard(game.board):rows()
  return { rules = rules, rows = rows, height = game.settings.board.height }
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
  local spin = distance == 0 and motion.spin(game.board, piece, game.settings.spins)
  return spin == wanted or spin == "full"
end

--- The next action on the way to a placement of the active piece: "drop" once only that is left,
--- and nil if there is no way.
---@param game luamino.Game
---@param placement luamino.Placement
---@return string?
function observe.steer(game, placement)
  local piece = game.piece --[[@as luamino.Piece]]
  local mover = mover_of(game, piece)
  if has_arrived(game, mover, placement) then return "drop" end
  local room = core.bitboard(shared_well.room(game))
  local moves = mover:inputs(room, placement, search_options(game, piece))
  return moves and (moves[1] or "drop")
end

--- Calls a function of `engine.bots.rehearsal`. Unlike the questions above, this ruins the game.
---@param game luamino.Game
---@param name string
---@param argument any
---@return any
function observe.rehearse(game, name, argument)
  return require("engine.bots.rehearsal")[name](game, argument)
end

return observe
