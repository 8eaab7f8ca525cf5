--- Matches the moves that an outside bot suggests with those that the game allows.
local pieces = require("engine.bots.pieces")
local tbp = require("host.bots.tbp")

local suggestion = {}

local MAX_MOVES = 1000

---@class luamino.SuggestedChoice: luamino.Choice
---@field mover luamino.Mover
---@field letter string
---@field cells luamino.Point[]
---@field move table? as `play` tells it to the bot; nil if the bot did not suggest it

--- The moves that the game allows. Hold is used only for another piece.
---@param observation luamino.Observation
---@param known luamino.BotPieces
---@return luamino.SuggestedChoice[]
local function allowed(observation, known)
  local active, choices = { name = observation.piece, placements = observation.placements }, {}
  for i, piece in ipairs({ active, observation.swapped }) do
    local mover, letter = known.movers[piece.name], known.standard[piece.name]
    for _, placement in
      ipairs((i == 1 or piece.name ~= observation.piece) and piece.placements or {})
    do
      choices[#choices + 1] = {
        placement = placement,
        hold = i == 2,
        mover = mover,
        letter = letter,
        cells = mover:cells(placement),
      }
    end
  end
  return choices
end

--- Those of a bot's moves that the game allows, in the bot's order.
---@param moves any[]
---@param observation luamino.Observation
---@param known luamino.BotPieces
---@return luamino.SuggestedChoice[]
function suggestion.choices(moves, observation, known)
  local legal, choices = {}, {}
  for _, choice in ipairs(allowed(observation, known)) do
    legal[choice.letter .. tbp.key(choice.cells)] = choice
  end
  for i = 1, math.min(#moves, MAX_MOVES) do
    local letter, cells = tbp.read_move(moves[i])
    local key = letter and cells and letter .. tbp.key(cells) or ""
    if legal[key] then
      local choice, move = legal[key], moves[i]
      local state, x, y, best = choice.mover:unpack(choice.placement)
      -- A bot that wants no spin gets the shortest way, and any other the best spin there is.
      if move.spin == "none" then choice.placement = choice.mover:pack(state, x, y) end
      choice.move = { location = move.location, spin = move.spin or best }
      choices[#choices + 1], legal[key] = choice, nil
    end
  end
  return choices
end

--- Whether cells are free, and stand on the floor or the stack.
---@param cells luamino.Point[]
---@param rows integer[]
---@return boolean
local function is_resting(cells, rows)
  local rests = false
  for _, cell in ipairs(cells) do
    local x, y = cell[1], cell[2]
    if x < 0 or x >= tbp.WIDTH or y < 0 or (rows[y + 1] or 0) >> x & 1 == 1 then return false end
    rests = rests or y == 0 or (rows[y] or 0) >> x & 1 == 1
  end
  return rests
end

--- Lower is better: holes count most, then height, then the way from the cells that were wanted.
---@param choice luamino.SuggestedChoice
---@param wanted luamino.Point[]
---@param bitboard luamino.Bitboard
---@return integer
local function cost(choice, wanted, bitboard)
  local after, across, up = bitboard:copy(), 0, 0
  after:place(choice.mover, choice.placement)
  for i, cell in ipairs(choice.cells) do
    across, up = across + cell[1] - wanted[i][1], up + cell[2]
  end
  return 32 * select(2, after:measure()) + 4 * up + math.abs(across)
end

--- A stand-in for a sound move that only the rules in play put out of reach. The protocol cannot
--- tell a bot of gravity or of a rotation system, so such a move is no fault of the bot's.
---@param move any
---@param observation luamino.Observation
---@param known luamino.BotPieces
---@return luamino.SuggestedChoice? nil if the move is not sound
function suggestion.stand_in(move, observation, known)
  local letter, cells = tbp.read_move(move)
  if not (cells and is_resting(cells, observation.rows)) then return nil end
  local bitboard, best, least = pieces.bitboard(known, observation.rows), nil, math.huge
  for _, choice in ipairs(allowed(observation, known)) do
    local price = choice.letter == letter and cost(choice, cells, bitboard) or math.huge
    if price < least then
      best, least = choice, price
    end
  end
  return best
end

return suggestion
