--- A beam search through the previews and hold: at each depth only the best positions go on.

---@class luamino.BeamNode
---@field bitboard luamino.Bitboard
---@field hold string?
---@field at integer the place in the queue of the piece to play next
---@field combo integer
---@field back_to_back boolean
---@field reward number what the moves that led here have earned
---@field value number that, and the worth of the stack
---@field key integer equal for equal positions
---@field first luamino.BotMove the move that it all started with

--- A piece being played from a position, and what is then held and next.
---@class luamino.BeamTurn
---@field node luamino.BeamNode
---@field name string
---@field mover luamino.Mover
---@field hold string?
---@field at integer

--- Gets the stack that a move has left, its turn, the results of `bitboard:place`, and a floor.
--- Returns the move's reward and the stack's worth; if their sum is below the floor, any lower
--- numbers will do.
---@alias luamino.BeamJudge fun(stack: luamino.Bitboard, turn: luamino.BeamTurn, ...): number,number

--- The best positions of one depth, best first.
---@class luamino.BeamLayer
---@field width integer
---@field floor number what a position must beat to get in
---@field [integer] luamino.BeamNode

local LOCK_OUT = 1e6

--- Bitboards are large, so those of positions that have dropped out are used again.
---@type luamino.Bitboard[]
local spare = {}

---@param layer luamino.BeamLayer
local function recycle(layer)
  for _, node in ipairs(layer) do
    spare[#spare + 1] = node.bitboard
  end
end

--- Puts a position in its place, in the stead of an equal one that is worse.
---@param layer luamino.BeamLayer
---@param node luamino.BeamNode
local function insert(layer, node)
  local at, value, key = #layer + 1, node.value, node.key
  for i = 1, at - 1 do
    if layer[i].key == key then
      local is_better = value > layer[i].value
      spare[#spare + 1], at = (is_better and layer[i] or node).bitboard, i
      if is_better then break end
      return
    end
  end
  while at > 1 and layer[at - 1].value < value do
    layer[at], at = layer[at - 1], at - 1
  end
  layer[at] = node
  if #layer > layer.width then spare[#spare + 1] = table.remove(layer).bitboard end
  if #layer == layer.width then layer.floor = layer[#layer].value end
end

--- Makes the function that tries placements for a turn, and keeps the good results in a layer. It
--- returns the value of the last.
---@param view luamino.BotView
---@param judge luamino.BeamJudge
---@return fun(layer: luamino.BeamLayer, turn: luamino.BeamTurn, placements: integer[]): number
local function trier(view, judge)
  local after, height, place = view.bitboard:copy(), view.height, view.bitboard.place
  return function(layer, turn, placements)
    local node, mover, value = turn.node, turn.mover, nil
    local bitboard, earned, floor = node.bitboard, node.reward, layer.floor
    for i = 1, #placements do
      local lines, spin, row = place(bitboard, mover, placements[i], after)
      local reward, worth = judge(after, turn, lines, spin, row, floor - earned)
      if row >= height and lines == 0 then reward = reward - LOCK_OUT end
      value = earned + reward + worth
      if value > floor then
        local is_difficult = lines >= 4 or spin ~= "none"
        insert(layer, {
          bitboard = after:copy(table.remove(spare)),
          hold = turn.hold,
          at = turn.at,
          combo = lines > 0 and node.combo + 1 or -1,
          back_to_back = lines == 0 and node.back_to_back or lines > 0 and is_difficult,
          reward = earned + reward,
          value = value,
          key = after:hash() + luamino.hash(turn.hold or "") + turn.at,
          first = node.first,
        })
        floor = layer.floor
      end
    end
    return value
  end
end

--- Tries every move of the piece in hand.
---@param view luamino.BotView
---@param bot luamino.BotState
---@param try function
---@param layer luamino.BeamLayer
---@return table<luamino.BotMove, number> values
local function try_moves(view, bot, try, layer)
  local root = { bitboard = view.bitboard, combo = view.combo, back_to_back = view.back_to_back }
  local turn, one, values = { node = root }, {}, {}
  for _, move in ipairs(view.moves) do
    -- A pinch of chance breaks ties, so that two of these do not mirror each other.
    root.reward, root.first, one[1] = bot.random:number() / 2, move, move.placement
    turn.name, turn.mover = move.name, move.mover
    turn.hold, turn.at =
      move.hold and view.piece or view.hold, move.hold and not view.hold and 3 or 2
    values[move] = try(layer, turn, one)
  end
  bot:spend(#view.moves)
  return values
end

--- The moves that lead to the last layer's positions, best first, and then the others by their own
--- values. Those are only for when gravity gets in the way, so the poor ones are left out.
---@param moves luamino.BotMove[]
---@param values table<luamino.BotMove, number>
---@param layer luamino.BeamLayer
---@return luamino.BotMove[]
local function rank(moves, values, layer)
  local ranked, least = {}, values[layer[1].first] - 30
  for i = #layer, 1, -1 do
    values[layer[i].first] = 1e9 - i
  end
  for _, move in ipairs(moves) do
    if values[move] > least then ranked[#ranked + 1] = move end
  end
  table.sort(ranked, function(a, b)
    return values[a] > values[b]
  end)
  return ranked
end

--- Ranks `view.moves`. The budget decides the width of the beam, up to `widest`.
---@param view luamino.BotView
---@param bot luamino.BotState
---@param judge luamino.BeamJudge
---@param deepest integer how many pieces to look at, at most
---@param widest integer
---@return luamino.BotMove[]
return function(view, bot, judge, deepest, widest)
  local queue, try, placements = { view.piece, table.unpack(view.next) }, trier(view, judge), {}
  local depth = math.min(deepest, #queue - (view.has_hold and not view.hold and 1 or 0))
  local width = bot.nodes // (#view.moves * math.max(1, depth - 1))
  width = math.max(1, math.min(width, widest))

  local function expand(layer, node, name, hold, at)
    local mover = view.movers[name]
    mover:placements(node.bitboard, view.search, placements)
    try(layer, { node = node, name = name, mover = mover, hold = hold, at = at }, placements)
    bot:spend(#placements)
  end

  local layer = { width = width, floor = -math.huge } ---@type luamino.BeamLayer
  local values = try_moves(view, bot, try, layer)
  for _ = 2, depth do
    local deeper = { width = width, floor = -math.huge } ---@type luamino.BeamLayer
    for _, node in ipairs(layer) do
      if bot.nodes <= 0 then break end
      local name, hold, at = queue[node.at], node.hold, node.at
      local other = view.has_hold and (hold or queue[at + 1])
      expand(deeper, node, name, hold, at + 1)
      if other and other ~= name then expand(deeper, node, other, name, at + (hold and 1 or 2)) end
    end
    if not deeper[1] then break end
    recycle(layer)
    layer = deeper
  end
  recycle(layer)
  return rank(view.moves, values, layer)
end
