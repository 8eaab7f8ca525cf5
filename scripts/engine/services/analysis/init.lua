--- What the interface asks about a game in play: finesse, and the rules for a perfect clear. The
--- host undoes each call, so they may deal pieces.
local applies = require("engine.services.analysis.applies")
local export = require("engine.search.export")
local from_rows = require("engine.search.from_rows")
local game_entries = require("engine.entries.game")
local game_settings = require("engine.game.settings")
local movers = require("engine.search.movers")
local query_board = require("engine.services.query_board")
local queue = require("engine.pieces.queue")
local styles = require("engine.styles")

local entries = {}

local INSTANT = game_settings.INSTANT
local TAPS_AND_HOLDS = { "left", "right", "far_left", "far_right", "cw", "ccw" }

--- How many of the pieces to come a trial uses: as many as the solver looks at.
local TRIED = 12

--- The held piece if hold is to be had, then those to come, previewed or not.
---@param game luamino.Game
---@param count integer
---@return luamino.Piece[]
local function waiting(game, count)
  local pieces = { game.settings.hold and game.down.hold ~= nil and game.held or nil }
  table.move(game.queue, 1, math.min(#game.queue, count - #pieces), #pieces + 1, pieces)
  while #pieces < count do
    local name = game:deal()
    if not (name and game.internal.set.named[name]) then break end
    pieces[#pieces + 1] = queue.new_piece(game, name)
  end
  return pieces
end

--- Whether the solver's model of the game is true, for the pieces that it would look at now.
---@return boolean
function entries.solver_fits()
  local game = game_entries.current()
  if not game then return false end
  local pieces = waiting(game, TRIED - 1)
  pieces[#pieces + 1] = game.piece
  return applies.solver(game, pieces)
end

--- Whether full rows clear and nothing else does, as the bot `beam` assumes.
---@return boolean
function entries.beam_fits()
  local game = game_entries.current()
  local piece = game.piece or waiting(game, 1)[1]
  return not piece or applies.beam(game, piece)
end

--- Whether the finesse coach's model of the game is true.
---@param name string? only for the piece of this name that has just locked
---@return boolean
function entries.finesse_fits(name)
  local game = game_entries.current()
  if not game then return false end
  if not name then
    local pieces = waiting(game, TRIED)
    pieces[1] = pieces[1] or game.piece and queue.instance(game.piece.type)
    return applies.finesse(game, pieces, game.piece)
  end
  local type, lock = game.internal.set.named[name], game.last_lock
  return applies.finesse(game, { type and queue.instance(type) }, lock and lock.piece)
end

---@class luamino.FinesseQuestion
---@field name string of the piece
---@field rows integer[] the stack that it entered over, as bits
---@field cells luamino.Point[] where it locked
---@field flips boolean whether the player uses half turns

--- The fewest presses that put a piece on some cells, or nil if that takes a soft drop.
---@param question luamino.FinesseQuestion
---@return luamino.Move[]?
function entries.fewest_presses(question)
  local game = game_entries.current()
  local type = game and game.internal.set.named[question.name]
  if not type then return nil end
  local stage, piece = movers.stage(game), queue.instance(type)
  local mover, bitboard = movers.new(type, stage), from_rows(question.rows, game.board:size())
  local moves = {}
  for _, move in ipairs(TAPS_AND_HOLDS) do
    local action, is_held = move:gsub("^far_", "")
    local repeats = is_held == 0 or game.settings.handling.das < math.huge
    if game.down[action] ~= nil and repeats then moves[#moves + 1] = move end
  end
  moves[#moves + 1] = question.flips and "flip" or nil
  local start = movers.rules(type, stage).entry
  local options = { moves = moves, start = start, instant = game.settings.gravity >= INSTANT }
  local board = game.board:copy()
  bitboard:write(board)
  start.y = start.y
    - math.min(stage.spawn.drop, board:drop_distance(type.shape, 0, start.x, start.y))
  for state = 0, type.shape:states() - 1 do
    piece.state = state
    if
      query_board.put(piece, question.cells) and board:fits(type.shape, state, piece.x, piece.y)
    then
      return (mover:inputs(bitboard, mover:pack(state, piece.x, piece.y), options))
    end
  end
end

---@class luamino.Outlook
---@field rules luamino.SearchRules
---@field queue string[] the active piece, the held one if there is one, and those to come
---@field hold boolean
---@field hold_used boolean
---@field colors table<string, luamino.Color> by the name of a piece

--- The rules and the pieces to come, previewed or not. Nil unless a piece is in play.
---@param length integer of the queue
---@return luamino.Outlook?
function entries.outlook(length)
  local game = game_entries.current()
  if not (game and game.piece) then return nil end
  local hold = game.settings.hold and game.down.hold ~= nil
  local names, colors = { game.piece.name }, {}
  for _, piece in ipairs(waiting(game, length - 1)) do
    if not game.internal.set.named[piece.name] then break end
    names[#names + 1] = piece.name
  end
  for _, type in ipairs(game.types) do
    colors[type.name] = styles.all[styles.number(type.values[1])].color
  end
  local rules = export.rules(game.types, movers.stage(game))
  rules.scripted = rules.scripted or game.settings.gravity >= INSTANT
  return { rules = rules, queue = names, hold = hold, hold_used = game.hold_used, colors = colors }
end

---@param name string
---@param rows integer[]
---@return luamino.Placement[]
function entries.reachable_in_game(name, rows)
  local game = game_entries.current()
  local bitboard = from_rows(rows, game.board:size())
  return movers
    .of_game(game, name)
    :placements(bitboard, { instant = game.settings.gravity >= INSTANT })
end

return entries
