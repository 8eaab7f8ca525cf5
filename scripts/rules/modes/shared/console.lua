--- What `classic` and `handheld` share: a frame of shift, turn and drop, with no lock delay. The
--- speeds are the game's settings `gravity`, `handling.das` and `handling.arr`.
local sampled = require("sampled")

local held = sampled.held

local console = {}

local FIRST_WAIT, TOP_SCORE = 96, 999999
local POINTS = { 40, 100, 300, 1200 }

local charge = 0 -- one counter serves both directions, and outlives the piece
local waits = true -- the first piece hangs for a while
local fall_timer = 0
local soft_timer, soft_rows = nil, 0 -- of the soft drop under way

---@param game luamino.Game
---@param points integer
local function add_points(game, points)
  game.score = math.min(game.score + points, TOP_SCORE)
end

--- Pays for a clear at the game's present level.
---@param game luamino.Game
---@param lines integer
function console.pay(game, lines)
  add_points(game, (POINTS[lines] or (300 * lines)) * (game.level + 1))
end

---@param game luamino.Game
local function shift(game)
  local direction = held(game, "right") and 1 or held(game, "left") and -1
  if not direction or held(game, "soft") then return end
  local handling = game.settings.handling
  if game.pressed.left or game.pressed.right then
    charge = 0
  else
    charge = charge + 1
    if charge < handling.das then return end
    charge = handling.das - handling.arr
  end
  -- The wall charge: a blocked shift is tried again every frame.
  if not game:shift(direction) then charge = handling.das end
end

--- Follows the Down button, which counts only if it was pressed for this piece and is held alone.
---@param game luamino.Game
---@param frames integer a row
---@return boolean drops
local function read_down(game, frames)
  if not held(game, "soft") or held(game, "left") or held(game, "right") then
    soft_timer, soft_rows = nil, 0
  elseif game.pressed.soft then
    soft_timer, soft_rows = 0, 0
  elseif soft_timer then
    soft_timer = (soft_timer + 1) % frames
    return soft_timer == 0
  end
  return false
end

---@param game luamino.Game
---@param soft_frames integer
local function drop(game, soft_frames)
  waits = waits and game.frame < FIRST_WAIT and not game.pressed.soft
  local soft, gravity = read_down(game, soft_frames), game.settings.gravity
  -- Half a frame of slack makes up for the rounding of 1 / frames.
  if waits or not soft and (fall_timer + 0.5) * gravity < 1 then return end
  fall_timer = 0
  if game:fall(math.max(1, gravity), soft and "soft" or nil) == 0 then
    game:lock()
  elseif soft then
    soft_rows = soft_rows + 1
  end
end

--- The settings for a mode to extend.
---@param soft_frames integer between the rows of a soft drop
---@return luamino.ModeSettings
function console.settings(soft_frames)
  return {
    scoring = "none",
    spawn = { align = "top", drop = 0 },
    spins = { corners = false },
    hold = false,
    ghost = false,
    previews = 1,
    block_out = false,
    lock_out = false,
    levels = { first = 0 },
    timing = { sampled = true },
    handling = { fixed = true },
    actions = { hard = false, sonic = false, flip = false },

    steps = {
      update = function(game)
        local piece = game.piece
        if not piece or sampled.entering(game, piece) then return end
        if game.pressed.hold and game:hold() then return end
        fall_timer = fall_timer + 1
        shift(game)
        if game.piece == piece then sampled.turn(game) end
        if game.piece == piece and game.pressed.sonic then game:fall(math.huge, "sonic") end
        if game.piece == piece then drop(game, soft_frames) end
      end,

      -- A piece that enters on the stack may still escape. The game ends only if it locks there.
      lock = function(game, inherited)
        local piece = game.piece
        if piece and not game.board:fits(piece.shape, piece.state, piece.x, piece.y) then
          return game:finish("lost", "block_out")
        end
        inherited(game)
      end,
    },

    on_spawn = function()
      fall_timer, soft_timer, soft_rows = 0, nil, 0
    end,

    on_lock = function(game)
      add_points(game, soft_rows)
    end,
  }
end

return console
