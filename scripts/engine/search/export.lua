--- Rules and stacks as plain data, for the searches that the host runs.
local core = require("luamino.core")
local movers = require("engine.search.movers")

local export = {}

---@param types luamino.PieceType[]
---@param stage luamino.SearchStage
---@return luamino.SearchRules
function export.rules(types, stage)
  local actions, width, height = stage.actions, stage.board:size()
  local scripted = actions.left == nil or actions.right == nil or actions.soft == nil
  local pieces = {}
  for i, type in ipairs(types) do
    local states = {}
    for state = 1, type.shape:states() do
      states[state] = type.shape:cells(state - 1)
    end
    local rules = movers.rules(type, stage)
    pieces[i] = { name = type.name, standard = type.standard, states = states, rules = rules }
    scripted = scripted or type.allow_kick ~= nil or rules.stride > 1
  end
  local rows = core.bitboard(stage.board):rows()
  return { width = width, height = height, rows = rows, pieces = pieces, scripted = scripted }
end

return export
