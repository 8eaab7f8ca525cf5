-- Numbers fall in pairs. Three alike that touch merge into one of twice the value.
local COLORS = { "cyan", "green", "yellow", "orange", "red", "purple", "blue", "white" }

--- A tile of rank 1 shows 2, one of rank 2 shows 4, and so on. In tests its letter is its rank.
local TILES, RANKS = {}, {}
for rank, color in ipairs(COLORS) do
  TILES[rank] = luamino.cell({ color = color, mark = tostring(1 << rank), letter = tostring(rank) })
  RANKS[TILES[rank]] = rank
end

--- Puts the double of a group that has popped where its lowest cell was. Returns the new rank.
---@param game luamino.Game
---@param group integer[][]
---@return integer
local function merge(game, group)
  local lowest = group[1]
  for _, cell in ipairs(group) do
    if cell[2] < lowest[2] then lowest = cell end
  end
  local rank = math.min(#TILES, RANKS[lowest[3] & 0xffff] + 1)
  game.board:set(lowest[1], lowest[2], TILES[rank])
  return rank
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Merge",
  description = "Merge three alike into their double, until you make 256.",
  board = { width = 6, height = 10 },
  pieces = { { name = "pair", shape = "#/#" } },
  colors = { cells = { TILES[1], TILES[2], TILES[3], TILES[4] } },
  hold = false,
  scoring = false,
  vars = { merges = 0 },
  fields = { lines = false, level = false },
  results = {
    merges = {
      title = "Merges",
      value = function(game)
        return game.vars.merges
      end,
    },
  },

  matching = {
    find = function(game)
      return game.board:groups({ min = 3, of = TILES })
    end,
  },

  on_clear = function(game, clear)
    for _, group in ipairs(clear.groups) do
      local rank = merge(game, group)
      game.score = game.score + (1 << rank) * clear.chain
      game.vars.merges = game.vars.merges + 1
      if rank == #TILES then return game:finish("won", "You made 256") end
    end
  end,

  tests = {
    {
      name = "three twos make a four, which merges again",
      board = { "..1...", "221..." },
      queue = { "31" },
      inputs = "hard",
      frames = 150,
      expect = { score = 4 + 2 * 8 },
    },
  },
}
