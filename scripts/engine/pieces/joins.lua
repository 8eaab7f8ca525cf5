--- Shows the link of a cell that has one, as the half of a capsule does, by a style that joins to
--- that side.
local schema = require("engine.util.schema")
local styles = require("engine.styles")

local joins = {}

local RIGHT, UP = 1 << 30, 1 << 31
local SIDES = { [1] = "right", [2] = "up", [4] = "left", [8] = "down" }

--- Makes the styles ahead of time, since looking at a game must not change it.
---@param values integer[][] lists of the values that pieces may have
---@return table<integer, table<integer, integer>> joined by style, and then by a bit for each side
function joins.prepare(values)
  local joined = {}
  for _, list in ipairs(values) do
    for _, value in ipairs(list) do
      local number = styles.number(value)
      local style = styles.all[number]
      for bit, side in pairs(style.joins == "piece" and SIDES or {}) do
        joined[number] = joined[number] or {}
        local art = schema.join(style, { joins = side })
        joined[number][bit] = styles.intern(art.color, art.letter, art.mark, art.opacity, art)
      end
    end
  end
  return joined
end

--- Gives the linked cells of a view's rows their styles.
---@param rows integer[][]
---@param board luamino.Board
---@param joined table<integer, table<integer, integer>>
function joins.show(rows, board, joined)
  for y, row in ipairs(rows) do
    for x, number in ipairs(row) do
      local own, left, below =
        board:get(x - 1, y - 1), board:get(x - 2, y - 1), board:get(x - 1, y - 2)
      local bits = (own or 0) >> 30 | ((left or 0) & RIGHT) >> 28 | ((below or 0) & UP) >> 28
      row[x] = joined[number] and joined[number][bits] or number
    end
  end
end

return joins
