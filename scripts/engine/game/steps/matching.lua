--- Games in which cells clear by matching: what has come loose falls, what matches flashes and
--- pops, and so on until the board is at rest.
local events = require("engine.game.events")
local game_settings = require("engine.game.settings")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local styles = require("engine.styles")

local matching = {}

local USUAL = { flash = 20, pause = 8, row_time = 2 }
local MAX_SCATTERED = 64 * 128

--- One of the delays of `matching`, in frames.
---@param game luamino.Game
---@param name "flash"|"pause"|"row_time"
---@return number
local function delay(game, name)
  local value = game.internal.merged.matching[name] or USUAL[name]
  return type(value) == "function" and value(game) or value --[[@as number]]
end
matching.delay = delay

---@param cells luamino.FilledCell[]
---@return luamino.ViewCell[]
local function as_shown(cells)
  local shown = {}
  for i, cell in ipairs(cells) do
    shown[i] = { cell[1], cell[2], styles.number(cell[3]) }
  end
  return shown
end

--- The method `game:settle`.
---@param game luamino.Game
---@param options luamino.SettleOptions?
---@param frames number?
---@return integer moved
function matching.settle(game, options, frames)
  if type(options or {}) ~= "table" or frames and not (math.type(frames) and frames >= 0) then
    error("expected game:settle(options, frames)", 2)
  end
  local count, moves = game.board:settle(schema.join(options or {}, { report = true }))
  if count > 0 then events.emit(game, "cells_fall", { moves = moves, frames = frames or 0 }) end
  return count
end

--- The step `pop`.
---@param game luamino.Game
---@param groups luamino.Point[][]
---@param others luamino.CellList?
function matching.pop(game, groups, others)
  local board, run, valued = game.board, game.internal, {}
  if type(groups) ~= "table" then error("expected a list of groups of cells", 2) end
  for i, group in ipairs(groups) do
    if type(group) ~= "table" or type(group[1] or {}) ~= "table" then
      error("expected a list of groups, each a list of { x, y }", 0)
    end
    valued[i] = {}
    for k, cell in ipairs(group) do
      valued[i][k] = { cell[1], cell[2], board:get(cell[1], cell[2]) or 0 }
    end
  end
  local cells = board:clear(groups)
  local matched, more = #cells, others and board:clear(others) or {}
  table.move(more, 1, #more, matched + 1, cells)
  if not cells[1] then return end
  local chain = (run.resolving and run.resolving.chain or 0) + 1
  if run.events then events.emit(game, "cells_pop", { cells = as_shown(cells), chain = chain }) end
  local row = board:size() * run.scale
  local attack = matched * (2 * chain - 1) * (run.merged.attack_per_row or 1) // row
  run.popped = { groups = valued, cells = cells, attack = attack }
  game:award(run.popped)
  run.popped = false
end

--- Cells that have matched.
---@class luamino.Found
---@field groups luamino.Point[][]
---@field others luamino.CellList?
---@field frames number for which they flash
---@field chain integer
---@field shown { cells: luamino.ViewCell[], from: integer, to: integer }

--- Asks the mode what matches.
---@param game luamino.Game
---@param board luamino.Board the cells that are at rest
---@return luamino.Found?
function matching.find(game, board)
  local run = game.internal
  local groups, others = run.merged.matching.find(game, board)
  if type(groups or {}) ~= "table" or type(others or {}) ~= "table" then
    run.mode.place:at("matching"):at("find"):fail("it must return a list of groups of cells")
  end
  groups = groups or {}
  if not (groups[1] or others and others[1]) then return nil end
  if type(groups[1]) == "table" and type(groups[1][1]) == "number" then
    local place = run.mode.place:at("matching"):at("find")
    place:fail("it must return a list of groups; to pop these cells as one, return { cells }")
  end
  local trial = (run.merged.cursor and board or game.board):copy()
  local ok, cells = pcall(trial.clear, trial, groups)
  local fits, more = pcall(trial.clear, trial, others or {})
  if not (ok and fits) then
    run.mode.place:at("matching"):at("find"):fail("each cell that it returns must be { x, y }")
  end
  cells = table.move(more, 1, #more, #cells + 1, cells)
  if not cells[1] then return nil end
  cells = as_shown(cells)
  local frames, chain = delay(game, "flash"), (run.resolving and run.resolving.chain or 0) + 1
  local shown = { cells = cells, from = run.now, to = run.now + game_settings.ticks(frames) }
  return { groups = groups, others = others, frames = frames, chain = chain, shown = shown }
end

---@param game luamino.Game
---@param found luamino.Found
function matching.announce(game, found)
  local event = { cells = found.shown.cells, frames = found.frames, chain = found.chain }
  events.emit(game, "cells_match", event)
end

--- Lets loose cells fall a row, or all the way. Grains are too many to tell a scene of.
---@param game luamino.Game
---@param frames number that a row takes
---@return boolean moved
local function fall(game, frames)
  local rules = game.internal.merged.matching
  if rules.fall == "none" then return false end
  local options = { fall = rules.fall or nil, fixed = rules.fixed or nil }
  options.steps = frames > 0 and 1 or nil
  if rules.fall == "sand" then return game.board:settle(options) > 0 end
  return matching.settle(game, options, frames) > 0
end

--- Has what matches start to flash.
---@param game luamino.Game
---@return number? frames nil if nothing does
local function flash(game)
  local run = game.internal
  local found = matching.find(game, game.board)
  if not found then return nil end
  run.flashing = found
  matching.announce(game, found)
  return found.frames
end

--- Does the next thing: pops what has flashed, lets cells fall, or finds what matches.
---@param game luamino.Game
---@param is_hurried? boolean cells land at once
---@return number? frames until the next, or nil once the board is at rest
local function proceed(game, is_hurried)
  local run = game.internal
  local found = run.flashing
  if found then
    run.flashing = false
    game:pop(found.groups, found.others)
    return delay(game, "pause")
  end
  local frames = is_hurried and 0 or delay(game, "row_time")
  local moved = fall(game, frames)
  -- During play the board may never come to rest, so cells match as they fall.
  if moved and not run.flowing then return frames end
  return flash(game) or moved and frames or nil
end

--- Keeps cells falling and popping, on timers of their own, until the board is at rest.
---@param game luamino.Game
---@param is_hurried? boolean it all happens now
local function flow(game, is_hurried)
  local run = game.internal
  local lock = run.resolving
  local frames = 0 ---@type number?
  run.resolving = run.flowing
  while frames and (is_hurried or game_settings.ticks(frames) == 0) do
    local goes_on = run.flowing and run.merged.matching and game.status == "playing"
    frames = goes_on and proceed(game, is_hurried) or nil
  end
  run.resolving = lock
  shared_well.keep_clear(game)
  if frames then return game:after(frames, flow) end
  if run.flowing and run.flowing.chain == 0 then game.combo = -1 end
  run.flowing, run.flashing = false, false
end
matching.flow = flow

--- What the step `resolve` does in a game that has `matching`.
---@param game luamino.Game
---@param lock luamino.Lock
---@return number? frames
function matching.resolve(game, lock)
  local run = game.internal
  if not run.merged.matching.during_play then return proceed(game) end
  -- In a shared well one game moves the cells for all.
  for _, partner in ipairs(run.partners or {}) do
    if partner.internal.flowing then return nil end
  end
  if not run.flowing then game:after(0, flow) end
  -- A chain is what follows from one piece.
  run.flowing = { piece = lock and lock.piece, spin = "none", lines = 0, row = 0, chain = 0 }
  return nil
end

--- For a bot's trial: what would fall and pop during play does so now.
---@param game luamino.Game
function matching.hurry(game)
  for _, each in ipairs({ game, table.unpack(game.internal.partners or {}) }) do
    if each.internal.flowing then flow(each, true) end
  end
end

--- The method `game:scatter`.
---@param game luamino.Game
---@param values integer[]
function matching.scatter(game, values)
  local waiting = game.internal.scattered or {}
  if type(values) ~= "table" or #waiting + #values > MAX_SCATTERED then
    error(("expected a list of at most %d values of cells"):format(MAX_SCATTERED), 2)
  end
  for i, value in ipairs(values) do
    if math.type(value) ~= "integer" or value < 1 or value >= 1 << 32 then
      error(("item %d is not the value of a cell, as from luamino.cell"):format(i), 2)
    end
  end
  game.internal.scattered = values[1] and table.move(values, 1, #values, #waiting + 1, waiting)
    or game.internal.scattered
end

--- Puts the scattered cells on the board. No column gets a second before each has had one.
---@param game luamino.Game
function matching.release(game)
  local run, board = game.internal, game.board
  local values, rules = run.scattered or {}, run.merged.matching
  -- During play, cells that fell from the top would be in the way of the next piece.
  local falls = rules and rules.fall ~= "none" and not rules.during_play
  local random, columns, width, rows = game:random("scatter"), {}, board:size()
  run.scattered = false
  for _, value in ipairs(values) do
    for x = columns[1] and width or 0, width - 1 do
      columns[x + 1] = x
    end
    local x = table.remove(columns, random:integer(1, #columns))
    local y =
      math.max(board:height(x), falls and math.min(game.settings.board.height, rows - 1) or 0)
    if y < rows then board:set(x, y, value) end
  end
  events.emit(game, "garbage", { lines = 0, cells = #values })
end

return matching
