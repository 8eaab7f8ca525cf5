--- One frame of an arcade game: stick, turn, shift, gravity and lock, in that order. The speeds are
--- the game's settings `gravity`, `timing.lock` and `handling.das`. The pieces and the field that
--- the arcade games share are here too.
local sampled = require("sampled")

local held = sampled.held

local frame = {}

local LOCK_FLASH, INSTANT = 3, 20

--- How the stick acts, which a mode may change as its game starts. `shifts` and `turns` say how
--- many of each, made on the stack, restart a piece's lock delay.
frame.controls = { down_locks = true, up_locks = false, shifts = 0, turns = 0 }

local direction, charge = 0, 0 -- of the stick, and the frames for which it has been held so
local frozen_until = 0 -- the stick is not read in the lock flash or the clear delay
local progress, rested = 0, 0 -- of the piece: towards its next row, and frames on the stack
local restarts = { shifts = 0, turns = 0 } -- of its lock delay, by the kind of move

---@param kind "shifts"|"turns"
local function moved(kind)
  if rested == 0 or restarts[kind] >= frame.controls[kind] then return end
  rested, restarts[kind] = 0, restarts[kind] + 1
end

--- Reads left and right. A stick cannot be both, but keys can, and then the later wins.
---@param game luamino.Game
---@return boolean shifts
local function read_stick(game)
  local pushed = game.pressed.right and 1 or game.pressed.left and -1
  local now = pushed or game.down.right and 1 or game.down.left and -1 or 0
  if not pushed and game.down.left and game.down.right and direction ~= 0 then now = direction end
  charge = (pushed or now ~= direction) and 0 or charge + 1
  direction = now
  return now ~= 0 and (charge == 0 or charge >= game.settings.handling.das)
end

--- Lets the piece fall, and locks it when its time on the stack is up or Down is held.
---@param game luamino.Game
---@param piece luamino.Piece
---@param soft boolean
local function fall(game, piece, soft)
  local gravity, delay = game.settings.gravity, game.settings.timing.lock
  local rows = math.huge
  if gravity < INSTANT then
    rows, progress = math.modf(progress + math.max(gravity, soft and 1 or 0))
  end
  if game:fall(rows, soft and "soft" or nil) > 0 then rested = 0 end
  if game.piece ~= piece or game:can_move("down") then return end
  rested = rested + 1
  piece.lock_used = rested / delay
  if soft and frame.controls.down_locks or rested >= delay then game:lock() end
end

---@param game luamino.Game
---@param piece luamino.Piece
local function play(game, piece)
  local shifts = read_stick(game)
  if game.pressed.hold then game:hold() end
  if game.piece == piece then sampled.turn(game) end
  if game.piece == piece and shifts then game:shift(direction) end
  if game.piece ~= piece then return end
  -- The stick has four directions, and left and right win.
  local sonic = direction == 0 and held(game, "sonic")
  if frame.controls.up_locks then
    if sonic and game.pressed.sonic then
      game:fall(math.huge, "sonic")
      return game:lock()
    end
  elseif sonic and game:fall(math.huge, "sonic") > 0 then
    rested = 0
  end
  fall(game, piece, direction == 0 and held(game, "soft"))
end

---@type luamino.ModeSettings
frame.settings = {
  pieces = {
    pieces = {
      { name = "I", color = "red", shape = "####" },
      { name = "J", color = "blue", shape = "#../###" },
      { name = "L", color = "orange", shape = "..#/###" },
      { name = "O", color = "yellow", shape = "##/##" },
      { name = "S", color = "magenta", shape = ".##/##." },
      { name = "T", color = "cyan", shape = ".#./###" },
      { name = "Z", color = "green", shape = "##./.##" },
    },
  },
  spawn = { align = "top", drop = 0 },
  spins = { corners = false },
  hold = false,
  previews = 1,
  lock_out = false,
  timing = { sampled = true },
  handling = { fixed = true },
  actions = { hard = false, flip = false, sonic = { keys = { "up" } } },

  steps = {
    update = function(game)
      local piece = game.piece
      if not piece then
        if game.frame >= frozen_until then read_stick(game) end
      elseif sampled.entering(game, piece) then
        fall(game, piece, false)
      else
        play(game, piece)
      end
    end,

    -- Initial rotation: a piece enters turned if a button is held and it fits so, with no kicks.
    prepare = function(game)
      if not game.settings.handling.initial_turn then return end
      local piece = game.piece --[[@as luamino.Piece]]
      local turn = held(game, "cw") and "cw" or held(game, "ccw") and "ccw"
      local to = turn and piece.type.turns[piece.state][turn]
      if to and game.board:fits(piece.shape, to, piece.x, piece.y) then piece.state = to end
    end,

    resolve = function(game, inherited, lock)
      local wait = inherited(game, lock)
      if wait then frozen_until = math.max(frozen_until, game.frame + wait) end
      return wait
    end,
  },

  on_spawn = function(game)
    progress, rested, restarts = 0, 0, { shifts = 0, turns = 0 }
    -- The first piece has no frame of entry, but at 20G it too is first seen on the stack.
    if game.frame == 0 and game.settings.gravity >= INSTANT then game:fall(math.huge) end
  end,

  on_shift = function()
    moved("shifts")
  end,

  on_turn = function()
    moved("turns")
  end,

  on_lock = function(game)
    frozen_until = game.frame + LOCK_FLASH
  end,
}

return frame
