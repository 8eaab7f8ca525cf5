--- What the games in which colours match have in common.
local palette = {}

local COLORS = { "red", "yellow", "blue", "green", "purple", "orange" }

--- Each colour has its own, for players who cannot tell the colours apart.
local SYMBOLS = { "heart", "triangle", "drop", "plus", "moon", "diamond" }

--- Cells of the first few colours, each with its colour's initial as its letter.
---@param count integer
---@param look table the rest of their style
---@return integer[]
function palette.cells(count, look)
  local cells = {}
  for i = 1, count do
    local style = { color = COLORS[i], letter = COLORS[i]:sub(1, 1):upper(), symbol = SYMBOLS[i] }
    for key, value in pairs(look) do
      style[key] = value
    end
    cells[i] = luamino.cell(style)
  end
  return cells
end

---@param value integer
---@param count integer
---@return integer[]
function palette.repeated(value, count)
  local values = {}
  for i = 1, count do
    values[i] = value
  end
  return values
end

--- A mode to extend.
palette.base = {
  scoring = false,
  hold = false,
  previews = 2,
  spins = { corners = false },
  timing = { entry = 4, lock = 30, resets = 8 },
  fields = { lines = false },
  options = {
    level = { title = "Start level", setting = "levels.first", min = 1, max = 15, order = 1 },
  },
}

return palette
