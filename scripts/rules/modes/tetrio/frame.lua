--- How a piece moves in TETR.IO. Time passes in slices: one up to each press or release, to the
--- nearest tenth of a frame, and one for the rest of the frame. Some rules count slices, not time.
--- The sums are in floating point and in TETR.IO's order, since their rounding decides some frames.
local frame = {}

local SIDES = { left = -1, right = 1 }
local OPPOSITE = { left = "right", right = "left" }
local QUARTERS, TURNS = { cw = 1, flip = 2, ccw = 3 }, { "cw", "flip", "ccw" }

--- The slices for which a hard drop is ignored after a piece has locked by itself.
local SAFE_SLICES = 7
--- A piece that has turned this many times more than it has resets is pulled down ever faster.
local SPARE_TURNS = 15
--- How much of a row a piece has yet to fall when it has entered, and when it has been kicked.
local AFTER_ENTRY, AFTER_KICK = 0.04, 0.9

--- The auto-repeat of one direction.
---@class luamino.TetrioRepeat
---@field das number frames charged
---@field arr number frames towards the next column

--- What is kept in `game.vars.motion`.
---@class luamino.TetrioMotion
---@field held table<string, boolean> as `game.down`, but only once the time before a key has passed
---@field repeats table<string, luamino.TetrioRepeat>
---@field side "left"|"right" the direction that repeats
---@field at_wall boolean whether the last shift failed
---@field subframe number how much of this frame has passed
---@field safe integer slices until a hard drop counts again
---@field has_begun boolean whether a piece has entered
---@field is_ending boolean whether the frame's last slice is running
---@field wakes_at integer? the frame at whose start the next piece is there, during an entry delay
---@field early_turn integer quarter turns tapped during that delay
---@field early_hold boolean

--- What is kept in `piece.data.fall`.
---@class luamino.TetrioFall
---@field rest number how much of a row it has yet to fall before it is in the next
---@field lowest integer
---@field resting number frames
---@field resets integer shifts and turns since it reached its lowest row, even those in the air
---@field turns integer since then
---@field all_turns integer

---@return luamino.TetrioMotion
function frame.new()
  return {
    held = {},
    repeats = { left = { das = 0, arr = 0 }, right = { das = 0, arr = 0 } },
    side = "left",
    at_wall = false,
    subframe = 0,
    safe = 0,
    has_begun = false,
    is_ending = false,
    early_turn = 0,
    early_hold = false,
  }
end

---@param game luamino.Game
---@param fall luamino.TetrioFall
---@return boolean
local function is_spent(game, fall)
  return not game.vars.infinite_movement and fall.resets >= game.vars.lockresets
end

--- Lets the piece fall by some rows, or by part of one.
---@param game luamino.Game
---@param rows number
---@return boolean has_room false if the piece met the stack first
local function sink(game, rows)
  local piece = game.piece --[[@as luamino.Piece]]
  local vars = game.vars
  local fall, wanted = piece.data.fall, 0
  local room = game.board:drop_distance(piece.shape, piece.state, piece.x, piece.y)
  local can_fall = room > 0
  while rows > 0 and wanted < room do
    local rest = math.floor((fall.rest - math.min(1, rows)) * 1e6 + 0.5) / 1e6
    if rest <= 0 then
      wanted, rest = wanted + 1, math.min(rest + 1, 1 - 1e-6)
    end
    fall.rest, rows = rest, rows - math.min(1, rows)
  end
  if wanted > 0 then game:fall(wanted, vars.motion.held.soft and "soft" or nil) end
  if can_fall and (piece.y < fall.lowest or vars.infinite_movement) then
    fall.lowest, fall.resets, fall.turns = math.min(fall.lowest, piece.y), 0, 0
  end
  return rows <= 0
end

--- From version 17, a piece that falls fast enough lands before its next shift.
---@param game luamino.Game
local function slam(game)
  local vars, height = game.vars, game.settings.board.height
  local is_instant = vars.g >= height and vars.gravitymay20g
  if vars.motion.held.soft and vars.may20g then
    local sdf = game.settings.handling.sdf
    is_instant = is_instant or sdf == math.huge or vars.g * sdf >= height
  end
  if is_instant and vars.version >= 17 then sink(game, math.huge) end
end

--- Takes back some of the charge of a piece that was against a wall.
---@param game luamino.Game
local function cut_repeat(game)
  local motion, handling = game.vars.motion, game.settings.handling
  if not motion.at_wall or handling.dcd == 0 then return end
  for _, each in pairs(motion.repeats) do
    each.das, each.arr = math.min(each.das, handling.das - handling.dcd), handling.arr
  end
end

---@param game luamino.Game
---@return boolean moved
local function shift(game)
  local motion, piece = game.vars.motion, game.piece
  if not piece then return false end
  motion.at_wall = not game:shift(SIDES[motion.side])
  if motion.at_wall then return false end
  local fall = piece.data.fall
  fall.resets = fall.resets + 1
  slam(game)
  if not is_spent(game, fall) then fall.resting = 0 end
  return true
end

---@param game luamino.Game
---@param direction luamino.Turn
local function turn(game, direction)
  local piece, vars = game.piece, game.vars
  if not (piece and game:turn(direction)) then return end
  local fall = piece.data.fall
  local is_stalling = not vars.infinite_movement and fall.all_turns > vars.lockresets + SPARE_TURNS
  if piece.kick > 1 and not is_stalling then fall.rest = AFTER_KICK end
  fall.resets, fall.turns, fall.all_turns =
    fall.resets + 1, math.min(fall.turns + 1, 63), fall.all_turns + 1
  cut_repeat(game)
  if not is_spent(game, fall) then fall.resting = 0 end
end

---@param game luamino.Game
---@param frames number
local function auto_repeat(game, frames)
  local motion = game.vars.motion
  if not motion.held[motion.side] then return end
  local charge, handling = motion.repeats[motion.side], game.settings.handling
  local das, arr = handling.das, handling.arr
  local charged_for = math.max(0, frames - math.max(0, das - charge.das))
  charge.das = math.min(charge.das + frames, das)
  if charge.das < das or not game.piece then return end
  charge.arr = charge.arr + charged_for
  if charge.arr < arr then return end
  local columns = arr == 0 and game.settings.board.width or math.floor(charge.arr / arr)
  charge.arr = charge.arr - arr * columns
  for _ = 1, columns do
    if not shift(game) then break end
  end
end

--- Gravity, the soft drop and the lock delay. The delay runs only while something pulls the piece.
---@param game luamino.Game
---@param frames number
local function pull(game, frames)
  local vars, piece = game.vars, game.piece
  local motion = vars.motion
  motion.safe = math.max(0, motion.safe - 1)
  if not piece then return end
  local fall, rows = piece.data.fall, vars.g * frames
  if motion.held.soft then
    local sdf = game.settings.handling.sdf
    rows = sdf == math.huge and 400 * frames or math.max(rows * sdf, 0.05 * sdf)
  end
  if is_spent(game, fall) and not game:can_move("down") then rows = 1 end
  local excess = vars.infinite_movement and 0 or fall.turns - (vars.lockresets + SPARE_TURNS)
  if excess > 0 then rows = rows + 0.5 * frames * excess end
  if rows <= 0 or sink(game, rows) then return end
  fall.resting = fall.resting + frames
  if fall.resting > vars.locktime or is_spent(game, fall) then
    if game.settings.handling.drop_guard > 0 then motion.safe = SAFE_SLICES end
    game:lock()
  end
end

---@param game luamino.Game
---@param subframe number
local function pass_until(game, subframe)
  local motion = game.vars.motion
  auto_repeat(game, subframe - motion.subframe)
  pull(game, subframe - motion.subframe)
  motion.subframe = subframe
end

--- Lets the time before a press or a release pass.
---@param game luamino.Game
local function catch_up(game)
  local subframe = math.floor(game.time % 1 * 10 + 0.5) / 10
  if subframe > game.vars.motion.subframe then pass_until(game, subframe) end
end

---@type table<luamino.StepName, luamino.Step>
local steps = {}
frame.steps = steps

---@param game luamino.Game
---@param action string
function steps.press(game, _, action)
  catch_up(game)
  local vars, handling = game.vars, game.settings.handling
  local motion, piece = vars.motion, game.piece
  motion.held[action] = true
  if SIDES[action] then
    -- A key that is held through the countdown starts charged.
    local das = motion.has_begun and 0 or handling.das - handling.dcd
    motion.side, motion.repeats[action] = action, { das = das, arr = handling.arr }
    shift(game)
  elseif QUARTERS[action] and (action ~= "flip" or vars.allow180) then
    if motion.wakes_at then motion.early_turn = motion.early_turn + QUARTERS[action] end
    turn(game, action --[[@as luamino.Turn]])
  elseif action == "hold" then
    motion.early_hold = motion.wakes_at ~= nil
    game:hold()
  elseif action == "hard" and piece and vars.allow_harddrop and motion.safe == 0 then
    game:fall(math.huge, "hard")
    game:lock()
  end
end

---@param game luamino.Game
---@param action string
function steps.release(game, _, action)
  catch_up(game)
  local motion, handling, other = game.vars.motion, game.settings.handling, OPPOSITE[action]
  motion.held[action] = false
  if not other then return end
  if motion.held[other] then motion.side = other end
  if not handling.keep_charge then motion.repeats[other] = { das = 0, arr = handling.arr } end
end

---@param game luamino.Game
function steps.update(game)
  local vars = game.vars
  local motion = vars.motion
  motion.is_ending = true
  pass_until(game, 1)
  if motion.wakes_at and motion.wakes_at <= game.frame + 1 then
    motion.wakes_at = nil
    game:spawn()
  end
  motion.is_ending, motion.subframe = false, 0
  if game.frame >= vars.gmargin then vars.g = vars.g + vars.gincrease / 60 end
end

--- Starts the entry delay, which is counted in whole frames.
---@param game luamino.Game
---@param lock luamino.Lock
function frame.on_lock(game, lock)
  local vars = game.vars
  local delay = lock.lines > 0 and vars.lineclear_are or vars.are
  if delay > 0 then
    vars.motion.wakes_at = game.frame + delay + (vars.motion.is_ending and 1 or 0)
  end
end

---@param game luamino.Game
---@param inherited function
---@param piece luamino.Piece?
function steps.spawn(game, inherited, piece)
  if piece or not game.vars.motion.wakes_at then inherited(game, piece) end
end

--- From version 19, a piece that does not fit after a clear rises until it does.
---@param game luamino.Game
---@param piece luamino.Piece
local function clutch(game, piece)
  local last = game.last_lock
  if not (game.vars.clutch and game.vars.version >= 19 and last and last.lines > 0) then return end
  for y = piece.y, select(2, game.board:size()) do
    if game.board:fits(piece.shape, piece.state, piece.x, y) then
      piece.y = y
      return
    end
  end
end

--- The turn that a piece enters with: `irs` says whether taps count, or the keys that are down.
---@param game luamino.Game
---@return luamino.Turn?
local function initial_turn(game)
  local vars = game.vars
  local quarters = vars.irs == "tap" and vars.motion.early_turn or 0
  for action, count in pairs(vars.irs == "hold" and QUARTERS or {}) do
    if vars.motion.held[action] then quarters = quarters + count end
  end
  vars.motion.early_turn = 0
  return TURNS[quarters % 4]
end

---@param game luamino.Game
function steps.prepare(game)
  local vars, piece = game.vars, game.piece --[[@as luamino.Piece]]
  local motion = vars.motion
  local is_first, is_held = not motion.has_begun, game.hold_used
  local holds = vars.ihs == "tap" and motion.early_hold or vars.ihs == "hold" and motion.held.hold
  cut_repeat(game)
  motion.at_wall, motion.has_begun, motion.early_hold = false, true, false
  clutch(game, piece)
  piece.data.fall =
    { rest = AFTER_ENTRY, lowest = piece.y, resting = 0, resets = 0, turns = 0, all_turns = 0 }
  if not game.board:fits(piece.shape, piece.state, piece.x, piece.y) then return end
  if not (holds and not is_held and game:hold()) then
    local direction = initial_turn(game)
    if direction then turn(game, direction) end
    slam(game)
  end
  if is_first and game.down[motion.side] then shift(game) end
  if vars.infinite_hold then game.hold_used = false end
end

return frame
