--- Plays ahead with the mode's own steps, to learn what a move or a wait does. Each function ruins
--- the game, so the host must undo the call.
local core = require("luamino.core")
local host = require("luamino.host")
local loop = require("engine.game.loop")
local matching = require("engine.game.steps.matching")
local queue = require("engine.pieces.queue")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local spelling = require("engine.util.spelling")
local styles = require("engine.styles")

local rehearsal = {}

local FRAME = core.FRAME

--- How long a piece is given to lock, and what follows to come to rest.
local PATIENCE = 1200 * FRAME

--- Limits on what a mode's `moves` returns, and the frames after which a move is judged.
local MAX_MOVES, MAX_ACTIONS, MAX_WAIT, USUAL_WAIT = 1000, 250, 600, 30

--- The actions that are not tried as ways to change a piece.
local MOVING = { left = true, right = true, soft = true, sonic = true, hard = true, hold = true }

---@param run luamino.Run
local function silence(run)
  local ask = host.ask
  rawset(host, "ask", function(question, ...)
    if question ~= "print" then return ask(question, ...) end
  end)
  run.events, run.note_lock = false, false
end

--- Whether a piece enters before a time, if no key is pressed.
---@param game luamino.Game
---@param limit integer
---@return boolean
function rehearsal.await_piece(game, limit)
  local run = game.internal
  silence(run)
  while not game.piece and run.due < limit do
    loop.advance(game, run.due + 1)
  end
  return game.piece ~= nil
end

--- Whether a piece has entered, or does so in the game's first seconds.
---@param game luamino.Game
---@return boolean
function rehearsal.has_pieces(game)
  return game.pieces > 0 or rehearsal.await_piece(game, MAX_WAIT * FRAME)
end

--- Silences the game, and replaces what a player cannot see: the random streams and the pieces
--- beyond the previews.
---@param game luamino.Game
---@param seed integer
---@return string[] actions those that may turn or change a piece
function rehearsal.begin(game, seed)
  local run = game.internal
  silence(run)
  run.dealer, run.color_dealer, run.values.seed = nil, nil, seed
  for name, stream in pairs(run.streams) do
    core.reseed(stream, seed, name)
  end
  for i = #game.queue, game.settings.previews + 1, -1 do
    game.queue[i] = nil
  end
  queue.fill(game)
  local actions = {}
  for action in pairs(game.down) do
    if not MOVING[action] then actions[#actions + 1] = action end
  end
  return actions
end

--- Presses or releases a key. Where keys are read once a frame, that takes a frame.
---@param game luamino.Game
---@param action string
---@param down boolean
local function send(game, action, down)
  local run = game.internal
  local now = math.max(run.now, 0)
  if run.sampled then now = (now + FRAME - 1) // FRAME * FRAME end
  loop.advance(game, now)
  if game.status == "playing" then loop.input(game, now, action, down) end
  if run.sampled then
    loop.advance(game, now + FRAME)
    run.now = now + FRAME
  end
end

---@param game luamino.Game
---@param actions string[]
local function tap(game, actions)
  for _, action in ipairs(actions) do
    send(game, action, true)
    send(game, action, false)
  end
end

--- Text that is the same for two pieces if they have the same values in the same pattern.
---@param piece luamino.Piece
---@return string
local function pattern_of(piece)
  local left, bottom = piece.shape:bounds(piece.state)
  local parts = {}
  for i, cell in ipairs(piece.shape:cells(piece.state, -left, -bottom)) do
    parts[i] = ("%d,%d=%s"):format(cell[1], cell[2], piece.values[i])
  end
  table.sort(parts)
  return table.concat(parts, " ")
end

--- What some taps make of the piece, and how many more then move it to each side.
---@param game luamino.Game
---@param actions string[]
---@return { pattern: string, left: integer, right: integer }? pose nil if the piece has gone
function rehearsal.probe(game, actions)
  local locked = game.pieces
  tap(game, actions)
  local piece = game.piece
  if not piece or game.pieces ~= locked then return nil end
  local pose = { pattern = pattern_of(piece), left = 0, right = 0 }
  local x, y, width = piece.x, piece.y, game.board:size()
  for _, side in ipairs({ "left", "right" }) do
    piece.x, piece.y = x, y
    while pose[side] < width and game.piece == piece do
      local before = piece.x
      tap(game, { side })
      if piece.x == before then break end
      pose[side] = pose[side] + 1
    end
  end
  return pose
end

--- Drops the piece by whatever drop the mode has, and waits until the next has entered.
---@param game luamino.Game
---@param locked integer the count of pieces before it
local function drop(game, locked)
  local run, has = game.internal, game.down
  local limit = math.max(run.now, 0) + PATIENCE
  run.guard_until = 0
  shared_well.make_way(game)
  if game.pieces == locked then tap(game, { has.hard ~= nil and "hard" or "sonic" }) end
  if game.pieces == locked then send(game, "soft", true) end
  while game.pieces == locked and run.due < limit do
    loop.advance(game, run.due + 1)
  end
  if has.soft then send(game, "soft", false) end
  matching.hurry(game)
  while not game.piece and run.due < limit do
    loop.advance(game, run.due + 1)
  end
end

--- Has something played, and describes what comes of it.
---@param game luamino.Game
---@param play fun(): luamino.Point[]? returns the cells that a hint would point at
---@return table outcome a `luamino.BotPlay` without its actions, and with its bitboard as `rows`
local function outcome_of(game, play)
  local score, lines, attack = game.score, game.lines, game.attack
  local marks = play()
  local board, cells, evaluate = game.board, {}, game.internal.merged.evaluate
  -- Text crosses between states far more quickly than lists do.
  local format = "<" .. ("I4"):rep((board:size()))
  for y = 0, board:height() - 1 do
    cells[y + 1] = format:pack(table.unpack(board:values(y)))
  end
  local outcome = {
    status = game.status,
    score = game.score - score,
    lines = game.lines - lines,
    attack = game.attack - attack,
    row = game.last_lock and game.last_lock.row or 0,
    packed = cells,
    rows = core.bitboard(board):rows(),
    marks = marks,
  }
  if evaluate then
    local value = evaluate(game)
    if type(value) ~= "number" or value ~= value then
      game.internal.mode.place:at("evaluate"):fail("it must return a number")
    end
    outcome.evaluation = value
  end
  return outcome
end

--- Taps some actions and drops the piece.
---@param game luamino.Game
---@param actions string[]
---@return table outcome
function rehearsal.play(game, actions)
  return outcome_of(game, function()
    local locked = game.pieces
    tap(game, actions)
    local piece = game.piece
    drop(game, locked)
    if not piece then return nil end
    local cells = piece.shape:cells(piece.state, piece.x, piece.y) --[[@as any[][] ]]
    for i, cell in ipairs(cells) do
      local value = math.tointeger(piece.values[i])
      cell[3] = value and value ~= 0 and styles.number(value) or nil
    end
    return cells
  end)
end

--- The moves that the mode offers, if it has a `moves`.
---@param game luamino.Game
---@return { moves: luamino.OfferedMove[]?, frames: number, actions: string[] }
function rehearsal.offer(game)
  local run, actions = game.internal, schema.names(game.down)
  if not run.merged.moves then return { frames = USUAL_WAIT, actions = actions } end
  local place, delay = run.mode.place:at("moves"), schema.number(0, MAX_WAIT)
  local function item(value, at)
    if type(value) ~= "string" then return delay(value, at) end
    if game.down[value] ~= nil then return value end
    at:report("the mode has no action '%s'%s", value, spelling.hint(value, actions))
  end
  local moves, frames = run.merged.moves(game)
  moves = schema.list(schema.list(item, 0, MAX_ACTIONS), 0, MAX_MOVES)(moves or {}, place)
  frames = delay(frames or USUAL_WAIT, place)
  place:raise()
  return { moves = moves, frames = frames, actions = actions }
end

---@param game luamino.Game
---@param frames number
local function wait(game, frames)
  local run = game.internal
  local time = math.max(run.now, 0) + math.floor(frames * FRAME)
  loop.advance(game, time)
  run.now = time
end

--- Makes an offered move, and lets the game run on.
---@param game luamino.Game
---@param trial { move: luamino.OfferedMove, frames: number }
---@return table outcome
function rehearsal.make(game, trial)
  return outcome_of(game, function()
    local run, marks = game.internal, nil
    run.swapped = nil
    for _, item in ipairs(trial.move) do
      if type(item) == "number" then
        wait(game, item)
      else
        tap(game, { item })
        marks = marks or run.swapped
      end
    end
    wait(game, trial.frames)
    return marks
  end)
end

return rehearsal
