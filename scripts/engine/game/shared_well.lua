--- Games that play in one well. They have one board, and each one's piece is in the others' way.
--- Every game still moves its own piece by its own steps, which only ask here where there is room.
local shared_well = {}

--- What the players of a well have in common, besides the board.
local COUNTERS = { "score", "lines", "level" }

---@param board luamino.Board
---@param piece luamino.Piece
---@param rise? integer rows above where it is
---@return boolean
local function fits(board, piece, rise)
  return board:fits(piece.shape, piece.state, piece.x, piece.y + (rise or 0))
end

--- Makes games partners, in order from the left. Each keeps its own board until `share`.
---@param games luamino.Game[]
function shared_well.join(games)
  for lane, game in ipairs(games) do
    local run, others = game.internal, table.move(games, 1, #games, 1, {})
    table.remove(others, lane)
    run.values.lane, run.values.partners = lane, table.move(others, 1, #others, 1, {})
    run.partners, run.crowded, run.steers_unseen = others, game.board:copy(), false
  end
end

--- Gives games that have started the board of the first.
---@param games luamino.Game[]
function shared_well.share(games)
  for _, game in ipairs(games) do
    game.internal.values.board = games[1].board
  end
end

--- The board with the partners' pieces on it, which is good until the next call.
---@param game luamino.Game
---@return luamino.Board
local function crowded(game)
  local board = game.board:copy(game.internal.crowded)
  for _, partner in ipairs(game.internal.partners) do
    local piece = partner.piece
    if piece then board:place(piece.shape, piece.state, piece.x, piece.y, piece.values) end
  end
  return board
end

--- The board on which a game's piece moves. Pieces that a script has put into each other pass
--- through, so that neither is stuck.
---@param game luamino.Game which has a piece
---@return luamino.Board
function shared_well.room(game)
  local board = game.internal.partners and crowded(game)
  return board and fits(board, game.piece --[[@as luamino.Piece]]) and board or game.board
end

--- Whether it is a partner's piece, and not the stack, that keeps a game's piece from falling.
---@param game luamino.Game which has a piece
---@return boolean
function shared_well.is_borne(game)
  local piece = game.piece --[[@as luamino.Piece]]
  return fits(game.board, piece, -1) and not fits(shared_well.room(game), piece, -1)
end

--- A piece does not lock in the air, nor while a partner's clear is changing the board.
---@param game luamino.Game which has a piece
---@return boolean
function shared_well.may_lock(game)
  for _, partner in ipairs(game.internal.partners) do
    if partner.internal.resolving then return false end
  end
  return not shared_well.is_borne(game)
end

--- Lifts a game's piece to the nearest place that is free, and returns whether there was one.
---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
local function lift(game, piece)
  local board = game.internal.partners and crowded(game) or game.board
  for rise = 0, select(2, board:size()) do
    if fits(board, piece, rise) then
      piece.y = piece.y + rise
      return true
    end
  end
  return false
end

--- Moves an entering piece from the middle of the well to the middle of its player's share. If a
--- partner's piece is there, it enters above that.
---@param game luamino.Game
---@param piece luamino.Piece
function shared_well.enter(game, piece)
  local count, width, scale = #game.internal.partners + 1, game.board:size(), piece.type.scale
  local left, _, wide = piece.shape:bounds(piece.state)
  local away = (2 * game.lane - count - 1) * (width // scale)
  local x = piece.x + math.abs(away) // (2 * count) * (away < 0 and -scale or scale)
  piece.x = math.max(-left, math.min(x, width - wide - left))
  if fits(game.board, piece) then lift(game, piece) end
end

--- Lifts a game's piece out of cells that have come to lie where it is.
---@param game luamino.Game
function shared_well.keep_clear(game)
  local piece = game.piece
  if piece and not fits(game.board, piece) and not lift(game, piece) then
    game:finish("lost", "top_out")
  end
end

--- Brings a game up to date with a partner that has just acted.
---@param game luamino.Game
---@param partner luamino.Game
function shared_well.follow(game, partner)
  local values = game.internal.values
  for _, name in ipairs(COUNTERS) do
    values[name] = partner[name]
  end
  if partner.status ~= "playing" then
    game:finish(partner.status --[[@as "won"|"lost"]], partner.reason)
  else
    shared_well.keep_clear(game)
  end
end

--- For a bot's trial, in which only its own game runs: if a partner's piece is in the way of a
--- drop, that is taken to land first, where it would now.
---@param game luamino.Game
function shared_well.make_way(game)
  local run, board, own = game.internal, game.board, game.piece
  if not (run.partners and own) then return end
  local room = shared_well.room(game):drop_distance(own.shape, own.state, own.x, own.y)
  local is_blocked = room < board:drop_distance(own.shape, own.state, own.x, own.y)
  for _, partner in ipairs(run.partners) do
    local piece = is_blocked and partner.piece
    if piece then
      local y = piece.y - board:drop_distance(piece.shape, piece.state, piece.x, piece.y)
      board:place(piece.shape, piece.state, piece.x, y, piece.values)
      partner.internal.values.piece = nil
    end
    partner.internal.resolving = false
  end
end

return shared_well
