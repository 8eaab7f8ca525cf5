-- The console picks from a shift register that steps once a frame, so the pieces depend on the
-- player's timing. The seed stands for the time spent in its menus: seed 0 is power-on.

local shapes = require("shared/shapes")

local POWER_ON = 0x8988
local CODES = { [0] = 2, 7, 8, 10, 11, 14, 18 }

---@param register integer
---@param steps integer
---@return integer
local function advance(register, steps)
  for _ = 1, steps do
    register = register >> 1 | ((register >> 1 ~ register >> 9) & 1) << 15
  end
  return register
end

---@param names string[] T, J, Z, O, S, L and I
---@param random luamino.Random
---@param game luamino.Game
---@return fun(): string
local function console_dealer(names, random, game)
  local register = game.seed == 0 and POWER_ON or advance(random:integer(2, 0xffff), 1)
  local count, previous, frame = 0, 0, 0
  return function()
    -- The console makes only its first two picks in one frame, a step apart. More picks made so
    -- would follow a pattern, so where a long queue is filled at once, some time is made up.
    local steps = game.frame - frame
    if steps == 0 then steps = count < 2 and count or random:integer(8, 15) end
    register, frame, count = advance(register, steps), game.frame, count + 1

    local index = ((register >> 8) + count) % 8
    if index == 7 or CODES[index] == previous then
      register = advance(register, 1)
      index = ((register >> 8) % 8 + previous) % 7
    end
    previous = CODES[index]
    return names[index + 1]
  end
end

--- The same idea for any other set: a roll with one blank, and a second after a blank or a repeat.
---@param pieces string[]
---@param random luamino.Random
---@return fun(): string
local function plain_dealer(pieces, random)
  local previous
  return function()
    local name = pieces[random:integer(0, #pieces)]
    if not name or name == previous then name = pieces[random:integer(1, #pieces)] end
    previous = name
    return name
  end
end

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "NES",
  description = "Rolls once more to avoid a repeat, so droughts can be long.",
  new = function(pieces, random, game)
    local names = shapes.seven(pieces, game, "TJZOSLI")
    return names and console_dealer(names, random, game) or plain_dealer(pieces, random)
  end,
}
