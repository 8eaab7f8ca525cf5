--- The steps from a piece's lock to the entry of the next.
local events = require("engine.game.events")
local field_checks = require("engine.game.field_checks")
local game_settings = require("engine.game.settings")
local goals = require("engine.game.goals")
local matching = require("engine.game.steps.matching")
local misuse = require("engine.game.misuse")
local motion = require("engine.pieces.motion")
local shared_well = require("engine.game.shared_well")

local locking = {}

local SPINS = { none = true, mini = true, full = true }

---@param game luamino.Game
---@param ticks integer
---@param resume fun(game: luamino.Game)
local function wait(game, ticks, resume)
  local run = game.internal
  run.wait_due, run.resume, run.early = run.now + ticks, resume, run.early or {}
end

---@param game luamino.Game
local function spawn(game)
  if not game.piece then game:spawn() end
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
      misuse.result(game, "resolve", "the frames to wait, or nothing", frames)
    end
    if game_settings.ticks(frames) > 0 then
      return wait(game, game_settings.ticks(frames), resolve_all)
    end
  end
  run.resolving = false
  if lock.chain == 0 and not run.flowing then game.combo = -1 end
  goals.check(game)
  local is_clutch = run.settings.clutch and lock.chain > 0
  if run.settings.lock_out and not is_clutch and lock.row >= run.settings.board.height then
    game:finish("lost", "lock_out")
  end
  if run.entry_delay > 0 then return wait(game, run.entry_delay, spawn) end
  spawn(game)
end

--- Stands in for a lock while cells settle that no lock has just placed.
---@class luamino.Resolving
---@field piece luamino.Piece? the last that locked, if any has
---@field spin luamino.Spin
---@field lines integer
---@field row integer
---@field chain integer

--- Drops in the scattered cells, and resolves what they lead to as if a piece had locked.
---@param game luamino.Game
local function drop_scattered(game)
  local piece = game.last_lock and game.last_lock.piece
  matching.release(game)
  game.internal.resolving = { piece = piece, spin = "none", lines = 0, row = 0, chain = 0 }
  resolve_all(game)
end

---@param game luamino.Game
---@return luamino.Spin
function locking.spin(game)
  return game.piece and motion.spin(game.board, game.piece, game.internal.settings.spins) or "none"
end

---@param game luamino.Game
function locking.lock(game)
  local piece, board, run = game.piece, game.board, game.internal
  if not piece then return end
  field_checks.verify_piece(piece, "game.piece")
  if run.partners and not shared_well.may_lock(game) then return end
  local spin = game:spin()
  if not SPINS[spin] then misuse.result(game, "spin", '"none", "mini" or "full"', spin) end
  local shape, state, x, y, name = piece.shape, piece.state, piece.x, piece.y, piece.name
  board:place(shape, state, x, y, piece.values)
  local rules = run.merged.matching
  if rules and rules.fall == "linked" then board:link(shape:cells(state, x, y)) end
  local _, bottom = shape:bounds(state)
  local lines = rules and 0 or #board:full_rows()
  local lock = { piece = piece, spin = spin, lines = lines, row = y + bottom, chain = 0 }
  local values = run.values
  values.piece, values.pieces, values.hold_used = nil, values.pieces + 1, false
  values.last_lock = lock
  run.resolving = lock
  if run.events then
    local event = events.plain({ piece = name, spin = spin, lines = lock.lines })
    event.cells = shape:cells(state, x, y)
    events.emit(game, "lock", event)
  end
  if run.note_lock then run.note_lock(name, shape, state, x, y) end
  if run.hooks.on_lock then run.hooks.on_lock(game, lock) end
  if run.tunables[1] then game_settings.retune(game) end
  if run.resolving == lock then resolve_all(game) end
end

---@param game luamino.Game
---@return number?
---@param lock luamino.Lock
function locking.resolve(game, lock)
  if game.internal.merged.matching then return matching.resolve(game, lock) end
  local rows = game.board:full_rows()
  if not rows[1] then return nil end
  local run = game.internal
  local clearing = { rows = {}, from = run.now, to = run.now }
  run.clearing = clearing
  game:clear(rows)
  -- A replaced step may have changed the list, and may keep it.
  for _, y in ipairs(rows) do
    if math.type(y) == "integer" and y >= 0 then table.insert(clearing.rows, y) end
  end
  -- The delay is that of the level which the clear has led to.
  local frames = run.settings.timing.clear
  clearing.to = run.now + game_settings.ticks(frames)
  return frames
end

---@param game luamino.Game
---@param rows integer[]
function locking.clear(game, rows)
  local board, values = game.board, {}
  if type(rows) ~= "table" then misuse.argument(game, "clear", "a list of rows", rows) end
  if not rows[1] then return end
  for i = #rows, 1, -1 do
    local y = tonumber(rows[i] or false)
    if not (y and math.tointeger(y) and board:get(0, y)) then
      local last = select(2, board:size()) - 1
      misuse.argument(game, "clear", ("rows from 0 to %d"):format(last), rows[i])
    end
    values[i] = board:values(rows[i])
    board:remove_row(rows[i])
  end
  game:award({ lines = #rows, rows = rows, values = values })
end

return { steps = locking, drop_scattered = drop_scattered }
