--- Makes movers and bitboards again from the plain data of `engine.bots.observe`.
local core = require("luamino.core")
local from_rows = require("engine.search.from_rows")

local pieces = {}

--- The pieces of a game, outside its rules state.
---@class luamino.BotPieces
---@field movers table<string, luamino.Mover>
---@field shapes table<string, luamino.Shape>
---@field standard table<string, string?>
---@field width integer
---@field rows integer

---@param rules luamino.SearchRules which is changed
---@return luamino.BotPieces
function pieces.new(rules)
  local made = { movers = {}, shapes = {}, standard = {}, width = rules.width, rows = rules.height }
  for _, piece in ipairs(rules.pieces) do
    piece.rules.shape = core.shape_from_table(piece.states)
    made.shapes[piece.name] = piece.rules.shape
    made.movers[piece.name], made.standard[piece.name] = core.mover(piece.rules), piece.standard
  end
  return made
end

---@param made luamino.BotPieces
---@param rows integer[] as bits
---@return luamino.Bitboard
function pieces.bitboard(made, rows)
  return from_rows(rows, made.width, made.rows)
end

return pieces
