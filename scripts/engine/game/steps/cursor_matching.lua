--- Matching that goes on while the player plays: each cell slides, hovers, falls and flashes on a
--- timer of its own, which is kept in its data.
local emit = require("engine.game.events").emit
local matching = require("engine.game.steps.matching")

local cursor_matching = {}

--- A cell's data: the frames for which it stays as it is, and its flags. A chaining cell has been
--- set loose by a pop, and has not yet come to rest.
local TIMER, CHAINING, FLASHING, FALLING = 1023, 1024, 2048, 4096
local BUSY, DATA_SHIFT = TIMER | FLASHING | FALLING, 16
local LINK_RIGHT, LINK_UP = 1 << 30, 1 << 31
local SWAP_FRAMES = 4

---@param game luamino.Game
---@param name "pause"|"row_time"
---@return integer
local function timer(game, name)
  return math.min(math.ceil(matching.delay(game, name)), TIMER)
end

---@param board luamino.Board
---@param x integer
---@param y integer
---@return integer data 0 if there is no cell
local function data_at(board, x, y)
  return (board:get(x, y) or 0) >> DATA_SHIFT & (BUSY | CHAINING)
end

---@param board luamino.Board
---@param x integer
---@param y integer
---@return boolean
local function is_linked(board, x, y)
  local left, below = board:get(x - 1, y) or 0, board:get(x, y - 1) or 0
  return (board:get(x, y) or 0) & (LINK_RIGHT | LINK_UP) | left & LINK_RIGHT | below & LINK_UP ~= 0
end

---@param run luamino.Run
local function show_flashing(run)
  local cells, matches = {}, run.matches or {}
  for _, found in ipairs(matches) do
    table.move(found.shown.cells, 1, #found.shown.cells, #cells + 1, cells)
  end
  local first = matches[1] and matches[1].shown
  run.flashing = first and { shown = { cells = cells, from = first.from, to = first.to } } or false
end

--- Pops a match. What was on its cells, and what `on_clear` has put in their place, may chain.
---@param game luamino.Game
---@param found luamino.Found
local function pop(game, found)
  local run, board = game.internal, game.board
  run.resolving = { spin = "none", lines = 0, row = 0, chain = found.chain - 1 }
  game:pop(found.groups, found.others)
  run.resolving = false
  local loose = CHAINING | FALLING | timer(game, "pause")
  for _, cell in ipairs(found.shown.cells) do
    local x, y = cell[1], cell[2]
    if board:get(x, y) == 0 then y = y + 1 end
    while (board:get(x, y) or 0) ~= 0 and (y == cell[2] or data_at(board, x, y) & FLASHING == 0) do
      board:set_data(x, y, loose)
      y = y + 1
    end
  end
end

--- Sets hovering those of the cells that could fall which have only now come loose. Linked cells
--- hover together, since none can fall while another waits.
---@param game luamino.Game
---@param moves integer[][]
local function hover(game, moves)
  local board, hovering, links_hover = game.board, FALLING | timer(game, "pause"), false
  for _, move in ipairs(moves) do
    local x, y = move[3], move[4]
    links_hover = links_hover or board:data(x, y) & FALLING == 0 and is_linked(board, x, y)
  end
  for _, move in ipairs(moves) do
    local x, y = move[3], move[4]
    local data = board:data(x, y)
    if data & FALLING == 0 or links_hover and is_linked(board, x, y) then
      board:set_data(x, y, data | hovering)
    end
  end
end

--- Has loose cells hover and then fall, and lands those that can fall no further.
---@param game luamino.Game
local function fall(game)
  local board, rules = game.board, game.internal.merged.matching
  local options = { fall = rules.fall or nil, fixed = rules.fixed or nil, steps = 1, report = true }
  options.except = TIMER | FLASHING
  local count, moves = 0, {} ---@type integer, integer[][]?
  if rules.fall ~= "none" then
    count, moves = board:copy():settle(options)
  end
  if count > 0 then
    local frames = math.max(1, timer(game, "row_time"))
    hover(game, moves or {})
    count, moves = board:settle(options)
    for _, move in ipairs(moves or {}) do
      board:set_data(move[1], move[2], board:data(move[1], move[2]) | frames)
    end
    if count > 0 then emit(game, "cells_fall", { moves = moves, frames = frames }) end
  end
  for _, cell in ipairs(board:find({ having = FALLING })) do
    local x, y = cell[1], cell[2]
    local data, below = board:data(x, y), data_at(board, x, y - 1)
    if data & TIMER == 0 and below & (TIMER | FALLING) == 0 then
      board:set_data(x, y, data & CHAINING)
    end
  end
end

--- Sets flashing what matches among the cells that are at rest. The rest of those stop chaining.
---@param game luamino.Game
local function match(game)
  local run, board = game.internal, game.board
  local resting = board:copy()
  resting:clear(board:find({ having = BUSY }))
  local found, chains = matching.find(game, resting), false
  for _, cell in ipairs(resting:find({ having = CHAINING })) do
    board:set_data(cell[1], cell[2], 0)
  end
  if not found then return end
  for _, cell in ipairs(found.shown.cells) do
    chains = chains or data_at(resting, cell[1], cell[2]) & CHAINING ~= 0
    board:set_data(cell[1], cell[2], FLASHING)
  end
  if chains then run.chain = (run.chain or 1) + 1 end
  found.chain, run.matches = chains and run.chain or 1, run.matches or {}
  table.insert(run.matches, found)
  show_flashing(run)
  matching.announce(game, found)
end

--- Ends the chain once nothing can add to it.
---@param game luamino.Game
local function end_chain(game)
  local run = game.internal
  if not (run.chain or run.held_attacks or game.combo >= 0) then return end
  if game.board:find({ having = CHAINING })[1] then return end
  for _, found in ipairs(run.matches or {}) do
    if found.chain > 1 then return end
  end
  run.chain, game.combo = nil, -1
  if run.link then run.link.release() end
end

--- Runs one frame.
---@param game luamino.Game
function cursor_matching.update(game)
  local run, board = game.internal, game.board
  for _, cell in ipairs(board:find({ having = TIMER })) do
    board:set_data(cell[1], cell[2], board:data(cell[1], cell[2]) - 1)
  end
  while run.matches and run.matches[1] and run.matches[1].shown.to <= run.now do
    pop(game, table.remove(run.matches, 1))
    show_flashing(run)
  end
  if game.status ~= "playing" then return end
  fall(game)
  match(game)
  end_chain(game)
end

--- Whether nothing flashes, hovers or falls.
---@param game luamino.Game
---@return boolean
function cursor_matching.is_settled(game)
  return not (game.internal.flashing or game.board:find({ having = FALLING })[1])
end

--- Whether a place is empty, or has a cell that is free to move.
---@param game luamino.Game
---@param x integer
---@param y integer
---@return boolean
local function is_free(game, x, y)
  local board, rules = game.board, game.internal.merged.matching
  local value = board:get(x, y)
  if not value or is_linked(board, x, y) then return false end
  for _, fixed in ipairs(rules and rules.fixed or {}) do
    if value & 0xffff == fixed then return false end
  end
  return not rules or data_at(board, x, y) & (FLASHING | FALLING) == 0
end

--- Exchanges two cells, if both are free and they are not both empty.
---@param game luamino.Game
---@param places luamino.Point[]
---@return boolean swapped
function cursor_matching.swap(game, places)
  local run, board, values, moves = game.internal, game.board, {}, {}
  for i, place in ipairs(places) do
    if not is_free(game, place[1], place[2]) then return false end
    values[i] = board:get(place[1], place[2])
  end
  for i, to in ipairs(places) do
    local from, value = places[3 - i], values[3 - i]
    board:set(to[1], to[2], value)
    if value ~= 0 then
      if run.merged.matching then board:set_data(to[1], to[2], SWAP_FRAMES) end
      moves[#moves + 1] = { to[1], to[2], from[1], from[2] }
    end
  end
  if not moves[1] then return false end
  run.swapped = places
  emit(game, "cells_swap", { moves = moves, frames = SWAP_FRAMES })
  return true
end

return cursor_matching
