--- Finds out by trying whether a game plays as the searches assume: pieces shift, turn and fall as
--- their mover says, a lock fills the piece's cells, and full rows clear.
---
--- A trial runs the mode's own steps and hooks on boards that it makes up. It ruins the game, so
--- the host must undo the call.
local core = require("luamino.core")
local host = require("luamino.host")
local motion = require("engine.pieces.motion")

local trial = {}

local SIDES, MOVES = { left = -1, right = 1 }, { "left", "right", "cw", "ccw", "flip" }
local MAX_WAITS = 1000

--- Lets go of the keys, and keeps the game from ending and its scripts from being heard.
---@param game luamino.Game
function trial.begin(game)
  local run, ask = game.internal, host.ask
  rawset(host, "ask", function(question, ...)
    if question ~= "print" then return ask(question, ...) end
  end)
  rawset(game, "finish", function() end)
  game.status, game.pressed = "playing", {}
  run.now, run.events, run.early, run.resolving = math.max(run.now, 0), false, false, false
  for action in pairs(game.down) do
    game.down[action] = false
  end
end

---@param board luamino.Board
local function empty(board)
  core.bitboard(board:size()):write(board)
end

---@param board luamino.Board
---@return integer
local function hash(board)
  return core.bitboard(board):hash()
end

--- Fills some rows but for the piece's cells, in its colour, so that matching colours would show.
---@param game luamino.Game
---@param piece luamino.Piece
---@param from integer
---@param to integer
local function fill_around(game, piece, from, to)
  local board, width, rows = game.board, game.board:size()
  for y = math.max(from, 0), math.min(to, rows - 1) do
    for x = 0, width - 1 do
      board:set(x, y, piece.values[1])
    end
  end
  for _, cell in ipairs(game:cells(piece)) do
    board:set(cell[1], cell[2], 0)
  end
end

---@param game luamino.Game
---@param piece luamino.Piece
---@param move string
---@return integer state
---@return integer x
---@return integer y
local function expect(game, piece, move)
  local state, x, y = piece.state, piece.x, piece.y
  if SIDES[move] then
    local moved = x + SIDES[move] * (game.settings.stride or piece.type.scale)
    return state, game.board:fits(piece.shape, state, moved, y) and moved or x, y
  end
  local to = piece.type.turns[state][move]
  if not to then return state, x, y end
  local kick, dx, dy = motion.kick(game.board, piece, to)
  if not kick then return state, x, y end
  return to, x + dx, y + dy
end

--- Makes a move by its key. Where keys are read only as time passes, it calls the step instead.
---@param game luamino.Game
---@param move string
local function make(game, move)
  local run = game.internal
  if run.sampled then
    return SIDES[move] and game:shift(SIDES[move])
      or not SIDES[move] and game:turn(move --[[@as luamino.Turn]])
  end
  game.down[move] = true
  game:press(move)
  if run.hooks.on_press then run.hooks.on_press(game, move) end
  game.down[move] = false
  game:release(move)
end

--- Whether each move from where the piece is does what a mover would, and nothing else.
---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
local function moves_from_here(game, piece)
  local state, x, y, shape = piece.state, piece.x, piece.y, piece.shape
  if not game.board:fits(shape, state, x, y) then return true end
  local stack, values = hash(game.board), table.concat(piece.values, " ")
  for _, move in ipairs(MOVES) do
    if game.down[move] ~= nil then
      local to_state, to_x, to_y = expect(game, piece, move)
      make(game, move)
      if game.piece ~= piece or piece.shape ~= shape then return false end
      if piece.state ~= to_state or piece.x ~= to_x or piece.y ~= to_y then return false end
      if table.concat(piece.values, " ") ~= values then return false end
      piece.state, piece.x, piece.y = state, x, y
    end
  end
  local below = game.board:fits(shape, state, x, y - 1) and y - 1 or y
  game:fall(1, "soft")
  local has_fallen = piece.y == below and piece.x == x
  piece.y = y
  return has_fallen and hash(game.board) == stack
end

--- Whether a piece moves as its mover says, in every state, by each wall and between them.
---@param game luamino.Game
---@param piece luamino.Piece
---@param on_stack boolean also where it has landed, and where it is walled in
---@return boolean
function trial.moves(game, piece, on_stack)
  local board, width = game.board, game.board:size()
  game.piece = piece
  if piece.shape ~= piece.type.shape then return false end
  for state = 0, piece.shape:states() - 1 do
    local left, bottom, wide, tall = piece.shape:bounds(state)
    empty(board)
    for _, column in ipairs({ 0, width - wide, (width - wide) // 2 }) do
      for row = 2, on_stack and 0 or 2, -2 do
        piece.state, piece.x, piece.y = state, column - left, row - bottom
        if not moves_from_here(game, piece) then return false end
      end
    end
    if on_stack and board:fits(piece.shape, state, piece.x, piece.y) then
      fill_around(game, piece, 0, tall + 2)
      if not moves_from_here(game, piece) then return false end
    end
  end
  return true
end

--- Whether a piece that is yet to enter does so in its first state, in the usual column.
---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
function trial.enters(game, piece)
  local settings = game.settings
  empty(game.board)
  game.piece = nil
  game:spawn(piece)
  local x = motion.entry(piece.type, 0, game.board, settings.board.height, settings.spawn)
  return game.piece == piece and piece.state == 0 and piece.x == x
end

--- Locks the active piece, and skips the waits until the next has entered.
---@param game luamino.Game
local function lock_and_wait(game)
  local run = game.internal
  run.wait_due = core.NEVER
  game:lock()
  for _ = 1, MAX_WAITS do
    if run.wait_due == core.NEVER then break end
    run.now, run.wait_due = run.wait_due, core.NEVER
    run.resume(game)
  end
end

--- Whether a lock adds the piece, removes full rows and leaves all else, even loose cells, alone.
--- It is tried with no row full, with one, and with all that the piece spans.
---@param game luamino.Game
---@param piece luamino.Piece
---@param mover luamino.Mover
---@return boolean
function trial.locks(game, piece, mover)
  local board, width, rows = game.board, game.board:size()
  local left, bottom, _, tall = piece.type.shape:bounds(0)
  local floor = math.min(1, rows - tall)
  for _, full in ipairs({ 0, 1, tall }) do
    empty(board)
    game.piece, piece.state, piece.x, piece.y, piece.turned = piece, 0, -left, floor - bottom, false
    fill_around(game, piece, 0, floor + full - 1)
    board:set(width - 1, 0, 0)
    if floor + tall + 1 < rows then board:set(width - 1, floor + tall + 1, piece.values[1]) end
    local wanted = core.bitboard(board)
    wanted:place(mover, mover:pack(0, piece.x, piece.y))
    lock_and_wait(game)
    local on_frame = game.internal.hooks.on_frame
    if on_frame and full == 0 then on_frame(game) end
    if hash(board) ~= wanted:hash() then return false end
  end
  return true
end

return trial
