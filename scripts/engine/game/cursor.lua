--- Games in which the player moves a cursor over the stack, and no piece falls.
local cursor_matching = require("engine.game.steps.cursor_matching")
local emit = require("engine.game.events").emit
local game_settings = require("engine.game.settings")
local schema = require("engine.util.schema")

local cursor = {}

local DIRECTIONS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, 1 }, down = { 0, -1 } }
local OF_PIECES = { "soft", "hard", "sonic", "cw", "ccw", "flip", "hold" }
local OWN_ACTIONS = {
  up = { title = "Up", keys = { "up", "w" } },
  down = { title = "Down", keys = { "down", "s" } },
}

--- Takes away what only pieces need, and adds the cursor's actions. An action that the mode has
--- given a title or keys stays.
---@param merged table
function cursor.adapt(merged)
  merged.actions, merged.hold, merged.previews = schema.join(OWN_ACTIONS, merged.actions), false, 0
  for _, name in ipairs(OF_PIECES) do
    local action = merged.actions[name]
    if action and not (action.title or action.keys) then merged.actions[name] = false end
  end
end

--- Moves the cursor, and keeps it in the well wherever a script has put it.
---@param game luamino.Game
---@param dx integer
---@param dy integer
---@return boolean moved
local function move(game, dx, dy)
  local at, box, size = game.cursor, game.internal.merged.cursor, game.settings.board
  local x, y = math.type(at.x) and math.tointeger(at.x), math.type(at.y) and math.tointeger(at.y)
  if not (x and y) then error("game.cursor.x and game.cursor.y must be whole numbers", 0) end
  at.x = math.max(0, math.min(x + dx, size.width - (box.width or 1)))
  at.y = math.max(box.bottom or 0, math.min(y + dy, size.height - (box.height or 1)))
  return at.x ~= x or at.y ~= y
end

---@param game luamino.Game
---@param action string
---@param frames number until it repeats
local function step(game, action, frames)
  local run = game.internal
  run.cursor_key, run.cursor_due = action, run.now + game_settings.ticks(frames)
  if move(game, table.unpack(DIRECTIONS[action])) then emit(game, "sound", { asset = "shift" }) end
end

--- These take the place of the usual steps.
cursor.steps = {}

function cursor.steps.spawn() end

---@param game luamino.Game
---@param action string
function cursor.steps.press(game, action)
  if DIRECTIONS[action] then step(game, action, game.settings.handling.das) end
end

function cursor.steps.release() end

---@param game luamino.Game
function cursor.steps.update(game)
  local run = game.internal
  if game.down[run.cursor_key or ""] and run.now >= run.cursor_due then
    step(game, assert(run.cursor_key), game.settings.handling.arr)
  end
  move(game, 0, 0)
  if run.merged.matching then cursor_matching.update(game) end
end

--- Puts the cursor on the board, and has it drawn over what the mode draws.
---@param game luamino.Game
function cursor.fit(game)
  require("engine.canvas")
  local run, size = game.internal, game.settings.board
  local box, draw = run.merged.cursor, run.hooks.on_draw
  local width, height = box.width or 1, box.height or 1
  if width > size.width or height + (box.bottom or 0) > size.height then
    run.mode.place:at("cursor"):fail("it does not fit on the board")
  end
  game.cursor = game.cursor or { x = (size.width - width) // 2, y = (size.height - height) // 2 }
  function run.hooks.on_draw(_, canvas)
    if draw then draw(game, canvas) end
    move(game, 0, 0)
    canvas:layer("over")
    canvas:rect(game.cursor.x, game.cursor.y, width, height, "white", { outline = 0.1 })
  end
end

return cursor
