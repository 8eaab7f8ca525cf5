--- Finds a random order in which the pieces of an opener can be placed, under the game's own rules.
local pictures = require("pictures")

local WIDTH = pictures.WIDTH
local DROPS_ONLY = { moves = { "left", "right", "cw", "ccw" } }

--- How many positions each attempt at one picture may look at.
local PATIENCE = 200

--- One piece to place, with its cells where they are when its turn comes.
---@class luamino.OpenerStep
---@field name string
---@field cells table<integer, true>

---@param game luamino.Game
---@param filled table<integer, true>
---@return luamino.Bitboard
local function bitboard_of(game, filled)
  local board = luamino.bitboard(game.board:size())
  for cell in pairs(filled) do
    board:set_row(cell // WIDTH, board:row(cell // WIDTH) | 1 << cell % WIDTH)
  end
  return board
end

--- The step that places a piece now, if the player could make it.
---@param game luamino.Game
---@param piece luamino.OpenerPiece
---@param board luamino.Bitboard
---@param moved fun(cell: integer): integer
---@param options luamino.SearchOptions?
---@return luamino.OpenerStep?
local function step_for(game, piece, board, moved, options)
  local cells = {}
  for _, cell in ipairs(piece.cells) do
    cells[moved(cell)] = true
  end
  for _, type in ipairs(game.types) do
    local mover = type.standard == piece.letter and game:mover(type.name)
    for _, placement in ipairs(mover and mover:placements(board, options) or {}) do
      local is_it = true
      for _, cell in ipairs(mover and mover:cells(placement) or {}) do
        is_it = is_it and cells[cell[2] * WIDTH + cell[1]]
      end
      if is_it then return { name = type.name, cells = cells } end
    end
  end
end

--- The number of a T that completes a row. It comes last, so that it can be spun in.
---@param layer luamino.OpenerLayer
---@return integer?
local function finisher(layer)
  local _, moved = pictures.clear(pictures.filled(layer, -1))
  for i, piece in ipairs(layer.pieces) do
    for _, cell in ipairs(piece.letter == "T" and piece.cells or {}) do
      if moved(cell + WIDTH) == moved(cell) then return i end
    end
  end
end

--- Whether a piece lies over one that is still to come, other than the last.
---@param layer luamino.OpenerLayer
---@param number integer
---@param excepted integer a bit for each piece that is placed, or last
---@return boolean
local function covers(layer, number, excepted)
  for i, other in ipairs(layer.pieces) do
    for _, below in ipairs(i ~= number and excepted >> i & 1 == 0 and other.cells or {}) do
      for _, cell in ipairs(layer.pieces[number].cells) do
        if cell > below and (cell - below) % WIDTH == 0 then return true end
      end
    end
  end
  return false
end

--- Adds a layer's steps, and returns whether there is a way.
---@param game luamino.Game
---@param layer luamino.OpenerLayer
---@param steps luamino.OpenerStep[]
---@param way { last: integer?, upwards: boolean?, options: luamino.SearchOptions? }
---@return boolean
local function add_steps(game, layer, steps, way)
  local count, random, tried, patience = #layer.pieces, game:random("opener"), {}, PATIENCE
  local function extend(placed, left)
    if left == 0 then return true end
    if tried[placed] or patience == 0 then return false end
    tried[placed], patience = true, patience - 1
    local filled, moved = pictures.clear(pictures.filled(layer, placed))
    local board, numbers = bitboard_of(game, filled), {}
    for i = 1, count do
      if placed >> i & 1 == 0 and (i ~= way.last or left == 1) then
        table.insert(numbers, random:integer(1, #numbers + 1), i)
      end
    end
    for _, i in ipairs(numbers) do
      local is_early = way.upwards
        and i ~= way.last
        and covers(layer, i, placed | 1 << (way.last or 0))
      local options = i ~= way.last and way.options or nil
      local step = not is_early and step_for(game, layer.pieces[i], board, moved, options)
      if step then
        table.insert(steps, step)
        if extend(placed | 1 << i, left - 1) then return true end
        table.remove(steps)
      end
    end
    return false
  end
  return extend(0, count)
end

--- Prefers plain drops from the bottom up, and allows tucks and spins only where it must.
---@param game luamino.Game
---@param layers luamino.OpenerLayer[]
---@return luamino.OpenerStep[]? steps nil if it cannot be built
return function(game, layers)
  local steps, columns, rows = {}, game.board:size()
  if columns ~= WIDTH or game.types[1].scale > 1 then return nil end
  for _, layer in ipairs(layers) do
    for cell in pairs(pictures.filled(layer, -1)) do
      if cell // WIDTH >= rows then return nil end
    end
    local last = finisher(layer)
    local is_built = add_steps(
      game,
      layer,
      steps,
      { last = last, upwards = true, options = DROPS_ONLY }
    ) or add_steps(game, layer, steps, { last = last, upwards = true }) or add_steps(
      game,
      layer,
      steps,
      { last = last }
    ) or add_steps(game, layer, steps, { upwards = true }) or add_steps(game, layer, steps, {})
    if not is_built then return nil end
  end
  return steps
end
