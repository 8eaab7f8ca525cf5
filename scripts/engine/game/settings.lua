--- Keeps `game.settings` up to date, and all that the engine derives from it.
local beat = require("engine.game.beat")
local core = require("luamino.core")
local field_checks = require("engine.game.field_checks")
local schema = require("engine.util.schema")

local game_settings = {}

local FRAME, NEVER = core.FRAME, core.NEVER

--- From this many rows a frame, a piece is always on the stack.
local INSTANT = 20
game_settings.INSTANT = INSTANT

--- Soft drop multiplies gravity, or this where gravity is less, so it works on a floating piece.
local SOFT_FLOOR = 1 / 60

--- The settings that a game reads as it goes; any other is used up when the game is made.
-- stylua: ignore
local LIVE = {
  "board", "goal", "levels", "spawn", "spins", "timing", "handling", "gravity", "scale", "hold",
  "ghost", "previews", "lookahead", "block_out", "lock_out", "clutch",
  "stack_opacity", "stride", "tempo",
}

---@param frames number
---@return integer
local function ticks(frames)
  if frames >= 1 << 40 then return NEVER end
  return (frames * FRAME + 0.5) // 1 | 0
end
game_settings.ticks = ticks

---@param game luamino.Game
local function derive(game)
  local run, settings = game.internal, game.internal.settings
  local timing, handling, gravity = settings.timing, settings.handling, settings.gravity
  run.entry_delay, run.lock_delay = ticks(timing.entry), ticks(timing.lock)
  run.stride, run.keeps_charge = settings.stride or false, handling.keep_charge or false
  run.das, run.dcd = ticks(handling.das), ticks(handling.dcd)
  run.arr = handling.arr > 0 and math.max(1, ticks(handling.arr)) or 0
  local soft = math.max(gravity, SOFT_FLOOR) * handling.sdf
  run.speed = gravity < INSTANT and gravity or math.huge
  run.soft_speed = soft < INSTANT and soft or math.huge
  run.queue_length = math.max(settings.previews, settings.lookahead, 1)
  local goal = settings.goal
  run.goal = {
    lines = goal.lines or false,
    score = goal.score or false,
    level = goal.level or false,
    pieces = goal.pieces or false,
  }
  run.end_due = settings.goal.frames and ticks(settings.goal.frames) - 1 or NEVER
  beat.retune(run)
end

--- Evaluates the settings that are functions of the game.
---@param game luamino.Game
function game_settings.retune(game)
  local tunables, changed = game.internal.tunables, false
  if game.internal.doubts then field_checks.verify(game) end
  for i = 1, #tunables do
    local tunable = tunables[i]
    local value = tunable.evaluate(game)
    changed = changed or value ~= tunable.holder[tunable.key]
    tunable.holder[tunable.key] = value
  end
  if changed then derive(game) end
end

---@param holder table
---@param key string
---@param value any
---@param default any
---@param tunables table[]
local function install(holder, key, value, default, tunables)
  if schema.merges(value) then
    holder[key] = holder[key] or {}
    for name in pairs(schema.join(holder[key], value)) do
      install(holder[key], name, value[name], default[name], tunables)
    end
  elseif type(value) == "function" then
    if holder[key] == nil then holder[key] = default end
    tunables[#tunables + 1] = { holder = holder, key = key, evaluate = value }
  else
    holder[key] = value
  end
end

--- Takes up merged settings. One that is a function keeps its value until the next `retune`.
---@param game luamino.Game
---@param merged table
---@param defaults table
function game_settings.install(game, merged, defaults)
  local tunables = {}
  for _, key in ipairs(LIVE) do
    install(game.internal.settings, key, merged[key], defaults[key], tunables)
  end
  game.internal.merged, game.internal.tunables = merged, tunables
  derive(game)
end

return game_settings
