--- TETR.IO's randomizers, which deal the same pieces from a seed as they do there.
local shapes = require("../../randomizers/shared/shapes")

local MODULUS, MULTIPLIER = 2147483647, 16807
local ORDER = "ZLOSIJT"
local AWKWARD = { S = true, Z = true, O = true }

--- How many pieces are added to each of the first bags of a "7+x-bag".
local EXTRAS = { 3, 2, 1, 1 }

---@class luamino.TetrioDealer
---@field pieces string[] in TETR.IO's order, if they are the usual seven
---@field state integer
---@field bags integer that have been made
---@field spare string[] what a "7+x-bag" has yet to add
---@field last integer? what "classic" dealt last
local Dealer = {}
Dealer.__index = Dealer

---@param count integer
---@return integer index from 1 to `count`
function Dealer:pick(count)
  self.state = self.state * MULTIPLIER % MODULUS
  return math.floor((self.state - 1) / (MODULUS - 1) * count) + 1
end

---@param list string[]
---@return string[] list
function Dealer:shuffle(list)
  for i = #list, 2, -1 do
    local other = self:pick(i)
    list[i], list[other] = list[other], list[i]
  end
  return list
end

---@return string
function Dealer:any()
  return self.pieces[self:pick(#self.pieces)]
end

--- Every piece and some more, shuffled.
---@param more string[]
---@return string[]
function Dealer:bag(more)
  return self:shuffle(table.move(more, 1, #more, #self.pieces + 1, { table.unpack(self.pieces) }))
end

---@type table<string, fun(self: luamino.TetrioDealer): string[]>
local BAGS = {
  ["7-bag"] = function(self)
    return self:bag({})
  end,
  ["14-bag"] = function(self)
    return self:bag(self.pieces)
  end,
  ["7+1-bag"] = function(self)
    return self:bag({ self:any() })
  end,
  ["7+2-bag"] = function(self)
    local first = self:any()
    return self:bag({ first, self:any() })
  end,
  ["7+x-bag"] = function(self)
    local count, more = EXTRAS[self.bags] or 0, {}
    if #self.spare < count then self.spare = self:bag({}) end
    for i = 1, count do
      more[i] = table.remove(self.spare, 1)
    end
    return self:bag(more)
  end,
  classic = function(self)
    local count = #self.pieces
    local index = self:pick(count + 1)
    if index == self.last or index > count then index = self:pick(count) end
    self.last = index
    return { self.pieces[index] }
  end,
  pairs = function(self)
    local a, b = table.unpack(self:bag({}))
    return self:shuffle({ a, a, a, b, b, b })
  end,
  ["total mayhem"] = function(self)
    return { self:any() }
  end,
}

--- A randomizer's `new`. With `no_szo`, a leading S, Z or O of the first bag goes to its end.
---@param pieces string[]
---@param _ luamino.Random
---@param game luamino.Game
---@return fun(): string deal
return function(pieces, _, game)
  local bag_type, no_szo = game.vars.bagtype, game.vars.no_szo
  local state, left = math.fmod(game.seed, MODULUS), {}
  if state <= 0 then state = state + MODULUS - 1 end
  pieces = shapes.seven(pieces, game, ORDER) or pieces
  local self = setmetatable({ pieces = pieces, state = state, bags = 0, spare = {} }, Dealer)
  return function()
    if not left[1] then
      self.bags = self.bags + 1
      left = BAGS[bag_type](self)
      for _ = 1, no_szo and self.bags == 1 and #left or 0 do
        if AWKWARD[left[1]] then table.insert(left, table.remove(left, 1)) end
      end
    end
    return table.remove(left, 1)
  end
end
