--- Whether the solver and the finesse coach would tell the truth about a game. A mode may say so
--- itself; otherwise it is tried. These functions ruin the game, so the host must undo the call.
local movers = require("engine.search.movers")
local trial = require("engine.services.analysis.trial")

local applies = {}

--- With cells that differ, two ways to fill the same cells are different moves.
---@param piece luamino.Piece
---@return boolean
local function is_one_colour(piece)
  for _, value in ipairs(piece.values) do
    if value ~= piece.values[1] then return false end
  end
  return true
end

---@param game luamino.Game
---@param waiting luamino.Piece[] that have not entered yet
---@param played luamino.Piece? one that has
---@return boolean
function applies.finesse(game, waiting, played)
  local said, tried = game.internal.merged.finesse, {}
  if said ~= nil then return said end
  if played and not is_one_colour(played) then return false end
  trial.begin(game)
  for _, piece in ipairs(waiting) do
    if not (trial.enters(game, piece) and is_one_colour(piece)) then return false end
    if not (tried[piece.type] or trial.moves(game, piece, false)) then return false end
    tried[piece.type] = true
  end
  return waiting[1] ~= nil
end

---@param game luamino.Game
---@param pieces luamino.Piece[] all that a solution may use
---@return boolean
function applies.solver(game, pieces)
  local merged, tried = game.internal.merged, {}
  if merged.solver ~= nil then return merged.solver end
  if merged.matching or game.settings.hold and merged.steps.hold then return false end
  trial.begin(game)
  for _, piece in ipairs(pieces) do
    local mover = movers.new(piece.type, movers.stage(game))
    if not (tried[piece.type] or trial.moves(game, piece, true)) then return false end
    if not trial.locks(game, piece, mover) then return false end
    tried[piece.type] = true
  end
  -- Where a piece enters hardly matters over a low stack, but it has to enter.
  return pieces[1] ~= nil and (trial.enters(game, pieces[1]) or game.piece == pieces[1])
end

--- Whether locks and clears are those that the bot `beam` plans for. Hooks that only add to the
--- board, as rising garbage does, are no reason to doubt it.
---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
function applies.beam(game, piece)
  local merged = game.internal.merged
  local steps = merged.steps
  if merged.bot then return merged.bot == "beam" end
  if merged.matching or merged.moves or merged.cursor then return false end
  if steps.spawn and not require("engine.bots.rehearsal").has_pieces(game) then return false end
  if not (steps.lock or steps.resolve or steps.clear) then return true end
  trial.begin(game)
  return trial.locks(game, piece, movers.new(piece.type, movers.stage(game)))
end

return applies
