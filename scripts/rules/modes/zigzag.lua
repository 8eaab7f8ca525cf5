local LINES = 19

local best = 0

--- The column of a line's gap, which goes from one wall to the other and back.
---@param game luamino.Game
---@param line integer from 0
---@return integer
local function gap_of(game, line)
  local scale = game.settings.scale
  local last = math.max(1, game.settings.board.width // scale - 1)
  local from_right = math.abs(line % (2 * last) - last)
  return (game.options.mirror and from_right or last - from_right) * scale
end

--- How many lines from the floor are filled but for their gap, and have that covered.
---@param game luamino.Game
---@return integer
local function built(game)
  local scale, full, line = game.settings.scale, ~(-1 << game.settings.board.width), 0
  while (line + 1) * scale < game.board:height() do
    local gap = ~(-1 << scale) << gap_of(game, line)
    if game.board:row(line * scale) ~= full & ~gap then break end
    if game.board:row((line + 1) * scale) & gap == 0 then break end
    line = line + 1
  end
  return line
end

---@param game luamino.Game
---@return integer
local function goal(game)
  return math.min(LINES, game.settings.board.height // game.settings.scale - 1)
end

---@param game luamino.Game
local function judge(game)
  best = math.max(best, built(game))
  if best >= goal(game) then game:finish("won", "goal") end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Zigzag",
  family = "Building",
  description = "Fill each row but for its marked gap, and cover the gap. You have ten minutes.",
  group = "Challenges",
  order = 40,
  ranks = { 3, 7, 11, 15, 19, ["mirror=true"] = { 3, 7, 11, 15, 19 } },

  goal = { frames = 10 * 60 * 60 },
  gravity = 1 / 180,
  timing = { lock = 180 },
  options = { mirror = { title = "Start on the right", default = false } },
  rank = "built",
  rank_unfinished = true,
  fields = {
    score = false,
    level = false,
    lines = false,
    built = {
      title = "Rows built",
      order = 1,
      max = goal,
      value = function()
        return best
      end,
    },
  },

  -- The piece that covers the last gap may be the one that tops out.
  on_lock = function(game, lock)
    if lock.lines == 0 then judge(game) end
  end,
  on_clear = judge,

  on_draw = function(game, canvas)
    local scale, done = game.settings.scale, built(game)
    for line = 0, goal(game) - 1 do
      local x, y = gap_of(game, line), line * scale
      local color = line < done and "green" or game.board:get(x, y) ~= 0 and "red" or "gray"
      canvas:rect(x + 0.3 * scale, y + 0.3 * scale, 0.4 * scale, 0.4 * scale, color)
    end
  end,
}
