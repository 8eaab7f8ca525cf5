--- The steps from a piece's lock to the entry of the next.
local Place = require("engine.place")
local emit = require("engine.events").emit
local geometry = require("engine.geometry")
local goals = require("engine.goals")
local schema = require("engine.schema")
local tuning = require("engine.tuning")

local locking = {}

local MAX_ROWS = geometry.MAX_ROWS

---@param game luamino.Game
---@param ticks integer
---@param resume fun(game: luamino.Game)
local function wait(game, ticks, resume)
  local run = game.internal
  run.wait_due, run.resume, run.early = run.now + ticks, resume, run.early or {}
end

---@param game luamino.Game
local function spawn(game)
  if not rawget(game, "piece") then game:spawn() end
end

--- Calls `resolve` until it has nothing more to do, with the waits that it asks for.
---@param game luamino.Game
local function resolve_all(game)
  local run = game.internal
  local lock = run.resolving --[[@as luamino.Lock]]
  while game.status == "playing" do
    run.clearing = false
    local frames = game:resolve(lock)
    if not frames then break end
    if type(frames) ~= "number" or frames < 0 or frames ~= frames then
      error("the step `resolve` returns the frames to wait, or nothing", 0)
    end
    if tuning.ticks(frames) > 0 then return wait(game, tuning.ticks(frames), resolve_all) end
  end
  run.resolving = false
  if lock.chain == 0 then game.combo = -1 end
  goals.check(game)
  if run.settings.lock_out and lock.row >= run.settings.board.height then
    game:finish("lost", "lock_out")
  end
  if run.entry_delay > 0 then return wait(game, run.entry_delay, spawn) end
  spawn(game)
end

---@param game luamino.Game
---@return luamino.Spin
function locking.spin(game)
  return game.piece and geometry.spin(game.board, game.piece, game.internal.settings.spins)
    or "none"
end

---@param game luamino.Game
function locking.lock(game)
  local piece, board, run = game.piece, game.board, game.internal
  if not piece then return end
  local spin = game:spin()
  board:place(piece.shape, piece.state, piece.x, piece.y, piece.values)
  local _, bottom = piece.shape:bounds(piece.state)
  local lock =
    { piece = piece, spin = spin, lines = #board:full_rows(), row = piece.y + bottom, chain = 0 }
  game.piece, game.pieces, game.hold_used = nil, game.pieces + 1, false
  game.last_lock = lock
  run.resolving = lock
  if run.events then
    emit(
      game,
      "lock",
      { piece = piece.name, cells = game:cells(piece), spin = spin, lines = lock.lines }
    )
  end
  if run.note_lock then run.note_lock(piece) end
  if run.hooks.on_lock then run.hooks.on_lock(game, lock) end
  if run.tunables[1] then tuning.retune(game) end
  if run.resolving == lock then resolve_all(game) end
end

---@param game luamino.Game
---@return number?
function locking.resolve(game)
  local rows = game.board:full_rows()
  if not rows[1] then return nil end
  local run = game.internal
  run.clearing = { rows = rows, from = run.now, to = run.now }
  game:clear(rows)
  -- The delay is that of the level which the clear has led to.
  local frames = run.settings.timing.clear
  if run.clearing then run.clearing.to = run.now + tuning.ticks(frames) end
  return frames
end

---@param game luamino.Game
---@param rows integer[]
function locking.clear(game, rows)
  local board, values = game.board, {}
  if not rows[1] then return end
  for i = #rows, 1, -1 do
    values[i] = board:values(rows[i])
    board:remove_row(rows[i])
  end
  game:award({ lines = #rows, rows = rows, values = values })
end

---@param game luamino.Game
---@param lines integer the count before the clear
local function raise_level(game, lines)
  local levels = game.internal.settings.levels
  if not levels.lines or levels.last and game.level >= levels.last then return end
  game.level = game.level + game.lines // levels.lines - lines // levels.lines
  if levels.last and game.level > levels.last then game.level = levels.last end
end

--- The interface loops over a clear's lines and rows, so a script's are checked.
---@param value any
---@return integer
local function check_rows(value)
  local whole = type(value) == "number" and math.tointeger(value)
  if whole and whole >= 0 and whole <= MAX_ROWS then return whole end
  local expected = "a clear's `lines` and `rows` are whole numbers from 0 to %d, not %s"
  error(expected:format(MAX_ROWS, Place.show(value)), 0)
end

---@param game luamino.Game
---@param clear luamino.Clear
function locking.award(game, clear)
  local rows = {}
  for i, y in ipairs(clear.rows or rows) do
    rows[i] = check_rows(y)
  end
  clear.lines, clear.rows, clear.values = check_rows(clear.lines or 0), rows, clear.values or {}
  local run, lines = game.internal, game.lines
  local lock = run.resolving or { spin = "none", chain = 0 }
  lock.chain = lock.chain + 1
  if lock.chain == 1 then game.combo = game.combo + 1 end
  clear.piece, clear.chain, clear.combo, clear.attack = lock.piece, lock.chain, game.combo, 0
  clear.spin = lock.chain == 1 and lock.spin or "none"
  clear.perfect = game.board:height() == 0
  local difficult = clear.lines >= 4 or clear.spin ~= "none"
  clear.back_to_back, game.back_to_back = difficult and game.back_to_back, difficult
  game.lines = lines + clear.lines
  if run.events then
    emit(
      game,
      "clear",
      schema.join(clear, { piece = lock.piece and lock.piece.name or "", values = false })
    )
  end
  if run.hooks.on_clear then run.hooks.on_clear(game, clear) end
  game.attack = game.attack + clear.attack
  raise_level(game, lines)
  goals.check(game)
end

return locking
