--- Deals the values of the setting `colors` into pieces, as a randomizer deals their shapes.
local styles = require("engine.styles")

local colors = {}

local SHARED = "'%s' cannot be read, because several colours have the letter '%s'"

--- The values that are being dealt.
---@param game luamino.Game
---@return (integer|integer[])[]
function colors.in_play(game)
  local rules = game.internal.merged.colors
  local count = rules.count or #rules.cells
  if type(count) == "function" then count = count(game) end
  return table.move(rules.cells, 1, math.min(count, #rules.cells), 1, {})
end

--- A colour's value, or if it is a list of shades, one of those at random.
---@param game luamino.Game
---@param color integer|integer[]
---@return integer
function colors.shade(game, color)
  if type(color) ~= "table" then return color end
  return color[game:random("shades"):integer(1, #color)]
end

--- A randomizer deals names, so each value goes by its place in the list.
---@param game luamino.Game
---@param cells integer[]
---@return fun(): integer
local function new_dealer(game, cells)
  local randomizer, names, named = game.internal.color_randomizer, {}, {}
  for i, value in ipairs(cells) do
    names[i], named[tostring(i)] = tostring(i), value
  end
  local deal = randomizer.settings.new(names, game:random("colors"), game)
  if type(deal) ~= "function" then
    randomizer.place:at("new"):fail("it must return a function that deals a name")
  end
  return function()
    local name = deal()
    return named[name] or randomizer.place:at("new"):fail("it dealt %s, which is no colour", name)
  end
end

--- Gives a value to each cell of a piece for which the set has none of its own.
---@param game luamino.Game
---@param piece luamino.Piece
function colors.deal(game, piece)
  local run, cells = game.internal, colors.in_play(game)
  if not run.color_dealer or run.color_dealer.count ~= #cells then
    run.color_dealer = { count = #cells, deal = new_dealer(game, cells) }
  end
  local block, value = piece.type.scale * piece.type.scale, nil
  for i = 1, #piece.values do
    if not piece.type.own_cells[i] then
      local starts_block = run.merged.colors.per ~= "piece" and (i - 1) % block == 0
      value = (starts_block or not value) and run.color_dealer.deal() or value
      piece.values[i] = colors.shade(game, value)
    end
  end
end

--- Reads text such as "RG" as the first piece of the set with that many cells, in the colours that
--- have those letters. A letter that two colours have is an error.
---@param game luamino.Game
---@param text any
---@return luamino.PieceType?
---@return integer[]? values
function colors.spelt(game, text)
  local rules, lettered, letters = game.internal.merged.colors, {}, {}
  local is_shared = {}
  if not rules or type(text) ~= "string" then return nil end
  for _, value in ipairs(rules.cells) do
    local letter = styles.letters[type(value) == "table" and value[1] or value]
    is_shared[letter] = is_shared[letter] or (lettered[letter] or value) ~= value
    lettered[letter] = value
  end
  for letter in text:gmatch(".") do
    if not lettered[letter] then return nil end
    letters[#letters + 1] = lettered[letter]
  end
  for _, type in ipairs(game.types) do
    local block, values = type.scale * type.scale, {}
    for i = 1, #letters * block do
      values[i] = letters[(i - 1) // block + 1]
    end
    if #values == #type.values then
      for letter in text:gmatch(".") do
        if is_shared[letter] then
          game.internal.mode.place:at("colors"):fail(SHARED, text, letter)
        end
      end
      for i, color in ipairs(values) do
        values[i] = colors.shade(game, color)
      end
      return type, values
    end
  end
end

return colors
