--- The pieces to come.
local colors = require("engine.pieces.colors")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local queue = {}

---@param type luamino.PieceType
---@return luamino.Piece
function queue.instance(type)
  return {
    name = type.name,
    type = type,
    shape = type.shape,
    values = { table.unpack(type.values) },
    data = {},
    state = 0,
    x = 0,
    y = 0,
    entered = 0,
    turned = false,
    kick = 0,
  }
end

---@param game luamino.Game
---@param name string
---@return luamino.Piece
function queue.new_piece(game, name)
  local run = game.internal
  ---@type luamino.PieceType?, integer[]?
  local type, values = run.set.named[name], nil
  if not type then
    type, values = colors.spelt(game, name)
  end
  if not type then
    local hint = spelling.hint(tostring(name), schema.names(run.set.named))
    error(("the set has no piece named '%s'%s"):format(name, hint), 0)
  end
  local piece = queue.instance(type)
  if values then
    piece.values = values
  elseif run.merged.colors then
    colors.deal(game, piece)
  end
  if run.hooks.on_deal then run.hooks.on_deal(game, piece) end
  return piece
end

--- Deals until the queue is long enough, or there are no more pieces.
---@param game luamino.Game
function queue.fill(game)
  local run = game.internal
  local values = run.values
  while #values.queue < run.queue_length do
    local name = game:deal()
    if not name then return end
    local piece = queue.new_piece(game, name)
    values.queue[#values.queue + 1] = piece
  end
end

--- The next piece; once the queue has run out for good, the held one.
---@param game luamino.Game
---@return luamino.Piece?
function queue.take(game)
  if not game.queue[1] then queue.fill(game) end
  local piece = table.remove(game.queue, 1)
  if piece then
    queue.fill(game)
  else
    piece, game.held = game.held, nil
  end
  return piece
end

return queue
