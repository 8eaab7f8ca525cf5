-- Assumes nothing about the rules: it tries each move in the game, and judges what comes of it.

local WON, LOST = 1e15, -1e15

--- Whether a row is full and has not been cleared.
---@param play luamino.BotPlay
---@return boolean
local function has_full_row(play)
  for _, row in ipairs(play.values) do
    local x = 1
    while row[x] and row[x] ~= 0 do
      x = x + 1
    end
    if not row[x] then return true end
  end
  return false
end

--- How good a stack is where full rows clear: flat, and with nothing buried.
---@param play luamino.BotPlay
---@return number
local function tidiness(play)
  local top, holes, _, across, upwards, _, wells = play.bitboard:measure()
  return 3 * play.lines - 5 * play.row + 4 * top - 8 * holes - 3 * across - 9 * upwards - 3 * wells
end

--- How good a stack is where they do not: low, most of all in the middle, where pieces enter, and
--- with like cells together, most of all near the surface, where more can join them.
---@param play luamino.BotPlay
---@param height integer
---@return number
local function likeness(play, height)
  local cells, value, none = play.values, 0, {}
  local width = #(cells[1] or none)
  for x = 1, width do
    local depth, is_middle = 0, math.abs(2 * x - width - 1) <= 2
    for y = #cells, 1, -1 do
      local row, below = cells[y], cells[y - 1] or none
      local cell = row[x]
      if cell ~= 0 then
        local alike = (row[x - 1] == cell and 1 or 0) + (row[x + 1] == cell and 1 or 0)
        if below[x] == cell then alike = alike + 2 end
        if below[x - 1] == cell then alike = alike + 1 end
        if below[x + 1] == cell then alike = alike + 1 end
        local danger = (y / height) ^ 3 * (is_middle and 16 or 8)
        value, depth = value + 2 * alike / (2 + depth) - 3 - danger, depth + 1
      elseif depth > 0 then
        value = value - 4
      end
    end
  end
  return value
end

--- Judges each play, and sorts them with the best first.
---@param plays luamino.BotPlay[]
---@param view { height: integer }
---@param bot luamino.BotState
---@param earned number the score of the play that came before these
---@return table<luamino.BotPlay, number> values
local function rank(plays, view, bot, earned)
  local vars, values = bot.vars, {}
  for _, play in ipairs(plays) do
    local is_telling = play.status == "playing" and not play.evaluation
    vars.rows_stay = vars.rows_stay or is_telling and has_full_row(play)
  end
  for _, play in ipairs(plays) do
    local value = play.evaluation
    if not value then
      -- A score may be on any scale, so only its order of magnitude counts.
      value = math.log(1 + math.max(0, earned + play.score)) / 2
      value = value + (vars.rows_stay and likeness(play, view.height) or tidiness(play))
    end
    values[play] = value + (play.status == "won" and WON or play.status == "lost" and LOST or 0)
  end
  table.sort(plays, function(a, b)
    return values[a] > values[b]
  end)
  return values
end

---@type luamino.Bot
return {
  kind = "bot",
  title = "General",
  description = "Learns what each move does by trying it, so it can play by any rules.",

  speed = 2,
  nodes = 80,

  pick = function(view, bot)
    local plays = bot:plays()
    bot.vars.rows_stay = true
    rank(plays, view, bot, 0)
    return plays[1]
  end,

  think = function(view, bot)
    local plays = bot:plays()
    rank(plays, view, bot, 0)
    local best, most = plays[1], -math.huge
    local is_plain = best and not (best.evaluation or bot.vars.rows_stay)
    if is_plain or not view.next[1] then
      return best --[[@as any]]
    end
    -- While the budget lasts, see what the next piece can make of the best plays.
    for _, play in ipairs(plays) do
      if play.status ~= "playing" or bot.nodes <= 0 then break end
      local replies = bot:plays(play)
      local value = rank(replies, view, bot, play.score)[replies[1]] or LOST
      if value > most then
        best, most = play, value
      end
    end
    return best --[[@as any]]
  end,
}
