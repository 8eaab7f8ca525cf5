--- Judges a position for the bot, in a game where groups pop: by the longest chain that a cell or
--- two more would set off.

--- In points. A chain is set off once it scores more than it is worth unspent: at five or six
--- links, or at four where an opponent would bury it first.
local A_LINK, A_LINK_IN_A_MATCH = 1300, 500

--- The length of the chain that follows when cells of one value land in a column, one by one.
---@param board luamino.Board
---@param popping luamino.GroupOptions
---@param x integer
---@param value integer
---@return number
local function chain_from(board, popping, x, value)
  local top, trial = board:height(x), board:copy()
  for added = 1, 2 do
    trial:set(x, top + added - 1, value)
    local links = 0
    while trial:clear(trial:groups(popping))[1] do
      trial:settle()
      links = links + 1
    end
    if links > 0 then return links - 0.25 * added end
  end
  return 0
end

---@param popping luamino.GroupOptions
---@return fun(game: luamino.Game): number
return function(popping)
  local partial = { min = 2, of = popping.of }
  return function(game)
    local board, height, longest, value = game.board, game.settings.board.height, 0, game.score
    local width, tried = board:size(), {}
    for _, group in ipairs(board:groups(partial)) do
      local color = board:get(group[1][1], group[1][2]) --[[@as integer]]
      value = value + 50 * (#group - 1) * #group / 2
      for _, cell in ipairs(group) do
        for x = math.max(cell[1] - 1, 0), math.min(cell[1] + 1, width - 1) do
          local top, key = board:height(x), color * width + x
          local touches = top == cell[2] + (x == cell[1] and 1 or 0)
          if touches and top < height - 1 and not tried[key] then
            tried[key], longest = true, math.max(longest, chain_from(board, popping, x, color))
          end
        end
      end
    end
    -- A smooth surface keeps cells within reach, and the middle must stay open.
    for x = 0, width - 1 do
      local top, is_middle = board:height(x), math.abs(2 * x - width + 1) < 4
      value = value - (is_middle and 150 or 40) * math.max(0, top - height + 4) ^ 2 - 20 * top
      if x > 0 then value = value - 10 * (top - board:height(x - 1)) ^ 2 end
    end
    return value + (game.in_match and A_LINK_IN_A_MATCH or A_LINK) * longest
  end
end
