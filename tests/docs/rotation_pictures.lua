--- Draws the pictures of docs/modding/rotation.md from the engine's own shapes and kicks.
local Game = require("support.game")
local json = require("host.base.json")
local support = require("rules.support")

local pictures = {}

local REPORT = [[on_spawn = function(_, piece)
  local function show(points)
    local items = {}
    for i, point in ipairs(points) do items[i] = ("[%d,%d]"):format(point[1], point[2]) end
    print("[" .. table.concat(items, ",") .. "]")
  end
  for state = 0, 3 do
    show(piece.shape:cells(state))
    show(piece.type.offsets[state][(state + 1) % 4])
  end
end]]

--- By state, a piece's cells and the kicks of a clockwise turn.
local function describe(rotation, name)
  local printed = Game.new({ body = REPORT, rotation = rotation, queue = name }).printed
  local cells, kicks = {}, {}
  for state = 0, 3 do
    cells[state] = json.decode(printed[2 * state + 1])
    kicks[state] = json.decode(printed[2 * state + 2])
  end
  return cells, kicks
end

--- Sets panels side by side. Each is a caption, and then rows of characters.
local function side_by_side(panels)
  local lines = {}
  for _, panel in ipairs(panels) do
    local width = math.max(#panel[1], 2 * #panel[2] - 1) + 4
    for i, row in ipairs(panel) do
      local text = i == 1 and row or table.concat(row, " ")
      lines[i] = (lines[i] or "") .. text .. (" "):rep(width - #text)
    end
  end
  return (table.concat(lines, "\n") .. "\n"):gsub(" +\n", "\n")
end

local function panel_of(caption, rows)
  local panel = { caption }
  for i, row in ipairs(rows) do
    panel[i + 1] = {}
    for mark in row:gmatch(".") do
      table.insert(panel[i + 1], mark)
    end
  end
  return panel
end

--- The four states, with their cells numbered, in the smallest frame that holds them all.
function pictures.states(rotation, name)
  local states = describe(rotation, name)
  local left, right, bottom, top = math.huge, -math.huge, math.huge, -math.huge
  for state = 0, 3 do
    for _, cell in ipairs(states[state]) do
      left, right = math.min(left, cell[1]), math.max(right, cell[1])
      bottom, top = math.min(bottom, cell[2]), math.max(top, cell[2])
    end
  end
  local blank, panels = {}, {}
  for i = 1, top - bottom + 1 do
    blank[i] = ("."):rep(right - left + 1)
  end
  for state = 0, 3 do
    panels[state + 1] = panel_of("state " .. state, blank)
    for i, cell in ipairs(states[state]) do
      panels[state + 1][top - cell[2] + 2][cell[1] - left + 1] = i
    end
  end
  return side_by_side(panels)
end

--- A clockwise turn of the piece that is drawn with "o": each kick that is tried, and the outcome.
function pictures.kicks(rotation, name, state, drawing)
  local from, rows, board, x, y = tonumber(state), {}, {}, nil, nil
  local cells, kicks = describe(rotation, name)
  for row in drawing:gmatch("[^/]+") do
    rows[#rows + 1], board[#rows + 1] = row, row:gsub("o", ".")
  end
  -- The drawing's first "o" is the leftmost of the piece's top cells.
  table.sort(cells[from], function(a, b)
    return a[2] > b[2] or a[2] == b[2] and a[1] < b[1]
  end)
  for i = #rows, 1, -1 do
    local column = rows[i]:find("o")
    if column then
      x, y = column - cells[from][1][1], i + cells[from][1][2]
    end
  end
  local _, taken = support.turn(rotation, name, from, "cw", rows)
  local panels = { panel_of("before", rows) }
  for i, kick in ipairs({ table.unpack(kicks[from], 1, taken) }) do
    local panel, fits = panel_of("", board), true
    for _, cell in ipairs(cells[(from + 1) % 4]) do
      local row, column = panel[y - cell[2] - kick[2] + 1], x + cell[1] + kick[1]
      fits = fits and row[column] == "."
      row[column] = row[column] == "." and "o" or "X"
    end
    local outcome = i == taken and " taken" or fits and " refused" or ""
    panel[1] = ("(%d,%d)%s"):format(kick[1], kick[2], outcome)
    panels[i + 1] = panel
  end
  return side_by_side(panels)
end

return pictures
