--- A fumen's field and pieces. A field lists cell values from the top left, ten to a row, and ends
--- with the garbage row, which is y = -1.
local field = { WIDTH = 10, HEIGHT = 23 }

local WIDTH = field.WIDTH

--- The character of each cell value, from 0.
field.LETTERS = ".ILOZTJS#"

--- Offsets from the centre cell, facing north.
local SHAPES = {
  I = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 2, 0 } },
  L = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 1, 1 } },
  O = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } },
  Z = { { 0, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 } },
  T = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 0, 1 } },
  J = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { -1, 1 } },
  S = { { -1, 0 }, { 0, 0 }, { 0, 1 }, { 1, 1 } },
}

--- From the cell that a fumen stores to the centre cell, by clockwise turns from north.
local TO_CENTRE = {
  O = { [0] = { 0, -1 }, [2] = { 1, 0 }, [3] = { 1, -1 } },
  I = { [2] = { 1, 0 }, [3] = { 0, -1 } },
  S = { [0] = { 0, -1 }, [1] = { -1, 0 } },
  Z = { [0] = { 0, -1 }, [3] = { 1, 0 } },
}

---@param height integer without the garbage row
---@return integer[]
function field.new(height)
  local cells = {}
  for i = 1, (height + 1) * WIDTH do
    cells[i] = 0
  end
  return cells
end

---@param cells integer[]
---@return integer
function field.height(cells)
  return #cells // WIDTH - 1
end

---@param cells integer[]
---@param x integer
---@param y integer
---@return integer
function field.index(cells, x, y)
  return #cells - (y + 2) * WIDTH + x + 1
end

--- Whether all of a piece's cells are above the floor and inside the field.
---@param cells integer[]
---@param points [integer, integer][]
---@return boolean
function field.holds(cells, points)
  for _, point in ipairs(points) do
    local x, y = point[1], point[2]
    if x < 0 or x >= WIDTH or y < 0 or y >= field.height(cells) then return false end
  end
  return true
end

--- Sorts by x and then y, in place.
---@param points [integer, integer][]
---@return [integer, integer][]
function field.sort(points)
  table.sort(points, function(a, b)
    return a[1] < b[1] or (a[1] == b[1] and a[2] < b[2])
  end)
  return points
end

--- The cells of a tetromino whose centre cell is at (x, y), sorted; nil for an unknown name.
---@param name any
---@param turns integer clockwise, from north
---@param x integer
---@param y integer
---@return integer[][]?
function field.cells_around(name, turns, x, y)
  local points = {}
  for i, offset in ipairs(SHAPES[name] or {}) do
    local dx, dy = offset[1], offset[2]
    for _ = 1, turns do
      dx, dy = dy, -dx
    end
    points[i] = { x + dx, y + dy }
  end
  return points[1] and field.sort(points)
end

--- The cells of a piece that a fumen stores at (x, y), sorted.
---@param name string
---@param rotation integer as stored: 0 south, 1 east, 2 north, 3 west
---@param x integer
---@param y integer
---@return [integer, integer][]
function field.piece_cells(name, rotation, x, y)
  local turns = (2 - rotation) % 4
  local shift = (TO_CENTRE[name] or {})[turns] or { 0, 0 }
  return (assert(field.cells_around(name, turns, x + shift[1], y + shift[2])))
end

---@param cells integer[]
---@param y integer
---@return string
function field.row(cells, y)
  local first, bytes = field.index(cells, 0, y), {}
  for x = 1, WIDTH do
    bytes[x] = field.LETTERS:byte(cells[first + x - 1] + 1)
  end
  return string.char(table.unpack(bytes))
end

--- Lifts the rows from `y` up by one, or with `by` = -1 lets them fall over the row below.
---@param cells integer[]
---@param y integer
---@param by 1|-1
local function move_rows(cells, y, by)
  local last = field.index(cells, WIDTH - 1, y)
  if by == 1 then
    table.move(cells, WIDTH + 1, last, 1)
  else
    table.move(cells, 1, last, WIDTH + 1)
  end
  table.move(field.new(0), 1, WIDTH, by == 1 and last - WIDTH + 1 or 1, cells)
end

---@param cells integer[]
---@param y integer
---@return boolean
local function is_full(cells, y)
  local first = field.index(cells, 0, y)
  for i = first, first + WIDTH - 1 do
    if cells[i] == 0 then return false end
  end
  return true
end

---@param cells integer[]
local function mirror(cells)
  for first = 1, #cells - WIDTH, WIDTH do
    for x = 0, WIDTH // 2 - 1 do
      local left, right = first + x, first + WIDTH - 1 - x
      cells[left], cells[right] = cells[right], cells[left]
    end
  end
end

--- Turns a page's field into the one that the next page starts from.
---@param cells integer[]
---@param page luamino.FumenPage
function field.lock(cells, page)
  if page.lock == false then return end
  for _, point in ipairs(page.piece and page.piece.cells or {}) do
    cells[field.index(cells, point[1], point[2])] = field.LETTERS:find(page.piece.name) - 1
  end
  for y = field.height(cells) - 1, 0, -1 do
    if is_full(cells, y) then move_rows(cells, y + 1, -1) end
  end
  if page.rise then move_rows(cells, -1, 1) end
  if page.mirror then mirror(cells) end
end

return field
