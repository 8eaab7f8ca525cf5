--- Judges a position for the bot, in a game where germs are cleared by runs of four: by how many
--- cells it would take to dig down to each of them.

---@param alike [integer, integer][] for each colour, the value of a capsule's half and of a germ
---@return fun(game: luamino.Game): number
return function(alike)
  local colors, is_germ = {}, {}
  for color, values in ipairs(alike) do
    colors[values[1]], colors[values[2]], is_germ[values[2]] = color, color, true
  end
  return function(game)
    local board, height, cost = game.board, game.settings.board.height, 0
    local width = board:size()
    for x = 0, width - 1 do
      -- Going down, `work` is the cells that are still needed to clear all that has been passed.
      local top, color, length, work, weight, gap = board:height(x), nil, 0, 0, 1, 0
      for y = top - 1, 0, -1 do
        local look = (board:get(x, y) or 0) & 0xffff
        if look == 0 then
          gap = gap + 1
        else
          if colors[look] ~= color or gap > 0 and is_germ[look] and length == 0 then
            color, length, work = colors[look], 0, work + 4
          end
          if length < 3 then work = work - (gap > 0 and 0.4 or 1) end
          length, gap = length + 1, 0
          if is_germ[look] then
            cost, weight = cost + 25 + 3 * weight * work, weight / 4
          else
            cost = cost + 1
          end
        end
      end
      local is_middle = math.abs(2 * x - width + 1) < 3
      cost = cost + work + (is_middle and 6 or 2) * math.max(0, top - height + 5) ^ 2
    end
    return 10000 * game.level - cost
  end
end
