--- How the bot judges a heap of sand in which bands from wall to wall clear.

--- Only so many columns are looked at, since neighbours are much alike.
local STEP = 2

--- Makes a mode's `evaluate`.
---@param sands integer[][] the shades of each colour
---@return fun(game: luamino.Game): number
return function(sands)
  local color_of = {}
  for color, shades in ipairs(sands) do
    for _, value in ipairs(shades) do
      color_of[value] = color
    end
  end

  return function(game)
    local board, limit = game.board, game.settings.board.height
    local width, worth = board:size(), 0
    -- For each colour, how near to the surface it is in each column.
    local reach, above = {}, {}
    for x = 0, width - 1, STEP do
      local height, seen, layers, last = board:height(x), {}, 0, nil
      for y = height - 1, math.max(0, height - 24), -STEP do
        local color = color_of[board:get(x, y)] or 0
        if color ~= last then
          layers, last = layers + 1, color
        end
        if not seen[color] then
          seen[color] = true
          reach[color] = (reach[color] or 0) + 1 / (1 + (height - 1 - y) / 6)
        end
      end
      -- Every change of colour, downwards or along the surface, is in the way of some band.
      local top = color_of[board:get(x, height - 1)]
      worth = worth - 2 * layers - (x > 0 and top ~= above[1] and 6 or 0)
      worth = worth - height * (1 + 2 * (height / limit) ^ 2)
      above[1] = top
    end
    for _, columns in pairs(reach) do
      worth = worth + columns * columns / 8
    end
    return worth
  end
end
