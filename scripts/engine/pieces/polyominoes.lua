--- Lists the one-sided polyominoes of a size, as the entries of a piece set.
local piece_shapes = require("engine.pieces.shapes")

local MAX_SIZE = 7
local SIDES = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

--- All the shapes that one more cell makes of the given ones.
---@param shapes luamino.Point[][]
---@return luamino.Point[][]
local function grow(shapes)
  local grown, seen = {}, {}
  for _, cells in ipairs(shapes) do
    local taken = {}
    for _, cell in ipairs(cells) do
      taken[cell[1] * 64 + cell[2]] = true
    end
    for i = 0, 4 * #cells - 1 do
      local cell, side = cells[i // 4 + 1], SIDES[i % 4 + 1]
      local x, y = cell[1] + side[1], cell[2] + side[2]
      if not taken[x * 64 + y] then
        taken[x * 64 + y] = true
        local larger = { { x, y }, table.unpack(cells) }
        local key = piece_shapes.key(larger)
        if not seen[key] then
          seen[key], grown[#grown + 1] = true, larger
        end
      end
    end
  end
  return grown
end

--- Turns a shape to lie as flat as it can, with its weight low. The result is a copy.
---@param cells luamino.Point[]
---@return luamino.Point[]
local function lay_flat(cells)
  local best, least, copy = cells, math.huge, {}
  for _ = 1, 4 do
    local turned, bottom, top, sum = {}, math.huge, -math.huge, 0
    for i, cell in ipairs(cells) do
      turned[i] = { cell[2], -cell[1] }
      bottom, top, sum = math.min(bottom, cell[2]), math.max(top, cell[2]), sum + cell[2]
    end
    local cost = 100 * (top - bottom) + sum - bottom * #cells
    if cost < least then
      best, least = cells, cost
    end
    cells = turned
  end
  for i, cell in ipairs(best) do
    copy[i] = { cell[1], cell[2] }
  end
  return copy
end

--- By size. Every board of a match asks for them again, in every round.
---@type luamino.Point[][][]
local known = { { { { 0, 0 } } } }

---@param size integer
---@return luamino.Point[][]
local function shapes_of(size)
  known[size] = known[size] or grow(shapes_of(size - 1))
  return known[size]
end

---@param size integer
---@return luamino.PieceDefinition[]
return function(size)
  if math.type(size) ~= "integer" or size < 1 or size > MAX_SIZE then
    error(("polyominoes have 1 to %d cells, not %s"):format(MAX_SIZE, size), 0)
  end
  local pieces = {}
  for i, cells in ipairs(shapes_of(size)) do
    pieces[i] = { name = size .. "-" .. i, shape = lay_flat(cells) }
  end
  return pieces
end
