--- What the arcade randomizers share: they draw again rather than repeat one of the last four.
local shapes = require("shapes")

local history = {}

--- Draws a game's first piece: never an S, a Z or an O, unless the set has nothing else.
---@param pieces string[]
---@param random luamino.Random
---@param game luamino.Game
---@return string
local function draw_first(pieces, random, game)
  local openers = shapes.openers(pieces, game)
  return openers[random:integer(1, #openers)]
end

--- Makes a dealer that keeps the history, and calls `draw` for every piece but the first.
---@param pieces string[]
---@param random luamino.Random
---@param game luamino.Game
---@param start string the shapes that the history starts with, newest first
---@param draw fun(recent: string[]): string
---@return fun(): string
function history.dealer(pieces, random, game, start, draw)
  local recent, begun = shapes.named(game, start), false
  return function()
    local name = begun and draw(recent) or draw_first(pieces, random, game)
    table.insert(recent, 1, name)
    recent[5], begun = nil, true
    return name
  end
end

--- The `new` of a randomizer that draws evenly, and keeps the last draw whatever it is.
---@param start string
---@param draws integer
---@return fun(pieces: string[], random: luamino.Random, game: luamino.Game): fun(): string
function history.redrawing(start, draws)
  return function(pieces, random, game)
    return history.dealer(pieces, random, game, start, function(recent)
      local name
      for _ = 1, draws do
        name = pieces[random:integer(1, #pieces)]
        if not shapes.find(recent, name) then break end
      end
      return name
    end)
  end
end

return history
