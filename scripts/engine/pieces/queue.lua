--- The pieces to come.
local Location = require("engine.util.location")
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

---@param set luamino.PieceSet
---@param name any
---@param place luamino.Location?
---@return any nothing it never returns
local function refuse(set, name, place)
  local cause = "expected the name of a piece, got " .. Location.show(name)
  if type(name) == "string" then
    local hint = spelling.hint(name, schema.names(set.named))
    cause = ("the set has no piece named '%s'%s"):format(name, hint)
  end
  if place then place:fail("%s", cause) end
  error(cause, 0)
end

---@param game luamino.Game
---@param name string
---@param place? luamino.Location where the name was written, if no running script has given it
---@return luamino.Piece
function queue.new_piece(game, name, place)
  local run = game.internal
  ---@type luamino.PieceType?, integer[]?
  local type, values = run.set.named[name], nil
  if not type then
    type, values = colors.spelt(game, name)
  end
  if not type then return refuse(run.set, name, place) end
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
    local piece = queue.new_piece(game, name, run.deal_place or nil)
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
