--- The frame loop. Nothing is polled: inputs and timers are taken in order of time, and each call
--- returns when the next timer is due, so that the host can skip the frames until then.
local beat = require("engine.game.beat")
local core = require("luamino.core")
local emit = require("engine.game.events").emit
local field_checks = require("engine.game.field_checks")
local game_settings = require("engine.game.settings")
local goals = require("engine.game.goals")
local motion = require("engine.pieces.motion")
local queue = require("engine.pieces.queue")
local timers = require("engine.game.timers")

local loop = {}

local FRAME, NEVER, INFINITE = core.FRAME, core.NEVER, math.huge
local IS_TURN, SIDES = motion.IS_TURN, motion.SIDES
local min = math.min

--- With no time between repeats, or between rows, the piece goes as far as it can both ways.
---@param game luamino.Game
---@param slides boolean
---@param falls boolean
local function rush(game, slides, falls)
  local run, piece = game.internal, game.piece
  local kind = game.down.soft and run.speed < INFINITE and "soft" or nil
  if not falls then
    game:shift(run.direction * INFINITE)
    return
  end
  repeat
    game:fall(INFINITE, kind)
  until game.piece ~= piece or not (slides and game:shift(run.direction))
end

--- Has the piece go as far as it does at once, and sets the timers of gravity and locking by where
--- it then is.
---@param game luamino.Game
---@param run luamino.Run
---@param piece luamino.Piece
local function time_piece(game, run, piece)
  local values = run.values
  if piece.x % 1 + piece.y % 1 ~= 0 or not piece.type.turns[piece.state] then
    field_checks.verify_piece(piece, "game.piece")
    field_checks.verify_state(piece)
  end
  local speed = values.down.soft and run.soft_speed or run.speed
  local slides = run.direction ~= 0 and run.repeat_due == NEVER and run.das < NEVER
  if slides or speed == INFINITE then
    rush(game, slides, speed == INFINITE)
    goals.check(game)
    if game.piece ~= piece then return end
  end
  local resting = not values.board:fits(piece.shape, piece.state, piece.x, piece.y - 1)
  if resting or speed == INFINITE then
    if run.events and (run.falling_at or not run.has_rested) then emit(game, "land", {}) end
    if not run.has_rested then
      local timing = run.settings.timing
      run.lock_timer:start(timing.reset, timing.resets or 0)
    end
    run.fall_due, run.falling_at, run.has_rested = NEVER, false, true
  elseif run.falling_at ~= speed then
    local gravity = run.gravity
    run.fall_due = (run.falling_at and gravity.set_speed or gravity.start)(gravity, run.now, speed)
    run.falling_at = speed
  end
  if run.has_rested then
    local row = piece.y - run.lifted
    run.lock_due = run.lock_timer:update(run.now, run.lock_delay, row, resting, run.moves)
    if run.lock_due < run.lock_after then run.lock_due = run.lock_after end
    run.moves = 0
  else
    run.lock_due, run.floats = NEVER, true
  end
end

--- Takes in whatever has changed, scripts' own changes included, and finds the next timer.
---@param game luamino.Game
---@param run luamino.Run
---@return integer due
local function settle(game, run)
  local values = run.values
  run.floats = false
  if #values.queue < run.queue_length and values.status == "playing" then queue.fill(game) end
  goals.check(game)
  if run.now < 0 and values.status == "playing" then return run.due end
  local piece
  while piece ~= values.piece and not run.sampled do
    piece = values.piece
    if piece then time_piece(game, run, piece) end
  end
  if values.status ~= "playing" then
    run.due = NEVER
    return NEVER
  end
  if not piece then
    run.fall_due, run.lock_due = NEVER, NEVER
  end
  run.other_due = min(
    run.wait_due,
    run.fall_due,
    run.lock_due,
    run.timer_due,
    run.beat_due,
    run.frame_due,
    run.end_due
  )
  local due = run.other_due < run.repeat_due and run.other_due or run.repeat_due
  run.due = due > run.now and due or run.now
  return run.due
end

---@param game luamino.Game
---@param run luamino.Run
local function end_frame(game, run)
  run.frame_due = run.frame_due + FRAME
  game:update()
  if run.hooks.on_frame and game.status == "playing" then run.hooks.on_frame(game) end
  if run.has_pressed then
    game.pressed, run.has_pressed = {}, false
  end
end

--- Runs one of the timers that are due. This is their order at equal times.
---@param game luamino.Game
---@param run luamino.Run
---@param now integer
local function run_timer(game, run, now)
  if run.wait_due <= now then
    run.wait_due = NEVER
    run.resume(game)
  elseif run.repeat_due <= now then
    run.repeat_due = run.auto_repeat:fire(now, run.arr)
    if run.arr > 0 then game:shift(run.direction) end
  elseif run.fall_due <= now then
    local rows
    rows, run.fall_due = run.gravity:take(now)
    game:fall(rows, game.down.soft and "soft" or nil)
  elseif run.lock_due <= now then
    run.guard_until = now + game_settings.ticks(run.settings.handling.drop_guard)
    local piece = game.piece
    game:lock()
    -- A replaced step has declined to lock: start the delay anew, and ask again no sooner than a
    -- frame on.
    if game.piece == piece then
      run.has_rested, run.lock_after = false, now + FRAME
    end
  elseif run.timer_due <= now then
    local action
    action, run.timer_due = timers.take(run.timers)
    action(game)
  elseif run.beat_due <= now then
    beat.strike(game)
  elseif run.frame_due <= now then
    end_frame(game, run)
  elseif run.end_due <= now then
    run.end_due = NEVER
    game:finish("won", "time")
  end
end

--- Runs the timers that are due before `limit`.
---@param game luamino.Game
---@param limit integer
---@return integer due
function loop.advance(game, limit)
  local run = game.internal
  while run.due < limit do
    local now = run.due > 0 and run.due or 0
    run.now = now
    run_timer(game, run, now)
    settle(game, run)
  end
  return run.due
end

--- Makes the function that takes a game's presses and releases. The timers before one must have
--- run, and the game must not be over.
---
--- Most inputs run no script, and leave the piece falling as it was. Then nothing but auto-repeat
--- can have changed, and there is no need to `settle`.
---@param game luamino.Game
---@param on_idle? fun(due: integer): integer, string? gives the results when no timer is left
---@return fun(time: integer, action: string, down: boolean): integer, string?
function loop.listener(game, on_idle)
  local run, values = game.internal, game.internal.values
  local function catch_up()
    local due = settle(game, run)
    if due == NEVER and on_idle then return on_idle(due) end
    return due
  end
  return function(time, action, down)
    local keys = values.down
    if keys[action] ~= not down then
      if action ~= "forfeit" or keys.forfeit ~= nil then return run.due end
      -- Giving up is an input, so that the replay ends as the game did.
      run.now = time
      game:finish("lost", "forfeit")
      return catch_up()
    end
    run.now = time
    keys[action] = down
    local is_unseen = run.steers_unseen
    if down then
      game:press(action)
      if time < 0 then return run.due end
      values.presses = values.presses + 1
      if run.frame_due < NEVER then
        game.pressed[action], run.has_pressed = true, true
      end
      if not (run.floats and is_unseen and (SIDES[action] or IS_TURN[action])) then
        if run.hooks.on_press and game.status == "playing" then run.hooks.on_press(game, action) end
        return catch_up()
      end
    else
      if is_unseen and not SIDES[action] and action ~= "soft" then return run.due end
      game:release(action)
      if time < 0 then return run.due end
      if action == "soft" or not is_unseen then
        if run.hooks.on_release then run.hooks.on_release(game, action) end
        return catch_up()
      end
    end
    local due, other = run.repeat_due, run.other_due
    if due == NEVER and run.direction ~= 0 then return catch_up() end
    if other < due then due = other end
    if due < time then due = time end
    run.due = due
    return due
  end
end

--- Takes a press or a release; see `loop.listener`.
---@param game luamino.Game
---@param time integer
---@param action string
---@param down boolean
---@return integer due
function loop.input(game, time, action, down)
  return (game.internal.listener(time, action, down))
end

--- Lets the loop see changes made from outside it, as by another board of a match.
---@param game luamino.Game
---@param time integer no later than its next timer
---@param change fun(game: luamino.Game)
---@return integer due
function loop.interrupt(game, time, change)
  game.internal.now = time
  change(game)
  return settle(game, game.internal)
end

return loop
