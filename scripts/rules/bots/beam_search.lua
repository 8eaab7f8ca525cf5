--- A beam search through the previews and hold: at each depth only the best positions go on.

---@class luamino.BeamNode
---@field field luamino.Bitfield
---@field hold string?
---@field at integer the place in the queue of the piece to play next
---@field combo integer
---@field back_to_back boolean
---@field reward number what the moves that led here have earned
---@field value number that, and the worth of the stack
---@field key integer equal for equal positions
---@field first luamino.BotMove? the move that it all started with

--- Judges a move that has left `field`. Returns its reward and the worth of the result, which need
--- not be exact if their sum is below `floor`.
---@alias luamino.BeamJudge fun(node: luamino.BeamNode, field: luamino.Bitfield, name: string, hold: string?, lines: integer, spin: luamino.Spin, row: integer, floor: number): number, number

--- The best positions of one depth, best first.
---@class luamino.BeamLayer
---@field width integer
---@field floor number what a position must beat to get in
---@field [integer] luamino.BeamNode

--- Fields are large, so those of positions that have dropped out are used again.
---@type luamino.Bitfield[]
local spare = {}

---@param layer luamino.BeamLayer
---@param node luamino.BeamNode
local function insert(layer, node)
  local at, value = #layer + 1, node.value
  for i = 1, at - 1 do
    if layer[i].key == node.key then
      if layer[i].value >= value then
        spare[#spare + 1] = node.field
        return
      end
      spare[#spare + 1], at = layer[i].field, i
      break
    end
  end
  while at > 1 and layer[at - 1].value < value do
    layer[at], at = layer[at - 1], at - 1
  end
  layer[at] = node
  if #layer > layer.width then spare[#spare + 1] = table.remove(layer).field end
  if #layer == layer.width then layer.floor = layer[#layer].value end
end

--- Makes the function that plays one placement from a node, and keeps the result if it is good.
---@param view luamino.BotView
---@param judge luamino.BeamJudge
local function player(view, judge)
  local after, height, salts, count = view.field:copy(), view.height, {}, 0
  for name in pairs(view.movers) do
    count = count + 1
    salts[name] = count << 8
  end
  return function(layer, node, name, mover, placement, hold, at, first)
    local lines, spin, row = node.field:place(mover, placement, after)
    local reward, worth =
      judge(node, after, name, hold, lines, spin, row, layer.floor - node.reward)
    reward = node.reward + reward - (lines == 0 and row >= height and 1e6 or 0)
    if reward + worth <= layer.floor then return reward + worth end
    insert(layer, {
      field = after:copy(table.remove(spare)),
      hold = hold,
      at = at,
      combo = lines > 0 and node.combo + 1 or -1,
      back_to_back = lines >= 4 or lines > 0 and spin ~= "none" or lines == 0 and node.back_to_back,
      reward = reward,
      value = reward + worth,
      key = after:hash() + (salts[hold] or 0) + at,
      first = first,
    })
    return reward + worth
  end
end

--- Every move, by its value alone, with those that lead to the last layer's positions in front.
---@param moves luamino.BotMove[]
---@param values table<luamino.BotMove, number>
---@param layer luamino.BeamLayer
---@return luamino.BotMove[]
local function rank(moves, values, layer)
  for i = #layer, 1, -1 do
    values[layer[i].first] = 1e9 - i
  end
  table.sort(moves, function(a, b)
    return values[a] > values[b]
  end)
  return moves
end

--- Ranks `view.moves`. The budget decides the width of the beam, up to `widest`.
---@param view luamino.BotView
---@param bot luamino.BotState
---@param judge luamino.BeamJudge
---@param deepest integer how many pieces to look at, at most
---@param widest integer
---@return luamino.BotMove[]
return function(view, bot, judge, deepest, widest)
  local queue, play, placements = { view.piece, table.unpack(view.next) }, player(view, judge), {}
  local depth = math.min(deepest, #queue - (view.has_hold and not view.hold and 1 or 0))
  local width = bot.nodes // (#view.moves * math.max(1, depth - 1))
  width = math.max(1, math.min(width, widest))

  local function expand(layer, node, name, hold, at)
    local mover = view.movers[name]
    for _, placement in ipairs(mover:placements(node.field, view.search, placements)) do
      play(layer, node, name, mover, placement, hold, at, node.first)
    end
    bot:spend(#placements)
  end

  local layer, values = { width = width, floor = -math.huge }, {}
  local root =
    { field = view.field, reward = 0, combo = view.combo, back_to_back = view.back_to_back }
  for _, move in ipairs(view.moves) do
    local hold, at = move.hold and view.piece or view.hold, move.hold and not view.hold and 3 or 2
    -- A pinch of chance breaks ties, so that two of these do not mirror each other.
    root.reward = bot.random:number() / 2
    values[move] = play(layer, root, move.name, move.mover, move.placement, hold, at, move)
  end
  bot:spend(#view.moves)

  for _ = 2, depth do
    local deeper = { width = width, floor = -math.huge }
    for _, node in ipairs(layer) do
      if bot.nodes <= 0 then break end
      local name, hold, at = queue[node.at], node.hold, node.at
      local other = view.has_hold and (hold or queue[at + 1])
      expand(deeper, node, name, hold, at + 1)
      if other and other ~= name then expand(deeper, node, other, name, at + (hold and 1 or 2)) end
    end
    if not deeper[1] then break end
    for _, node in ipairs(layer) do
      spare[#spare + 1] = node.field
    end
    layer = deeper
  end
  for _, node in ipairs(layer) do
    spare[#spare + 1] = node.field
  end
  return rank(view.moves, values, layer)
end
