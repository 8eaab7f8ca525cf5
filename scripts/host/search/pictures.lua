--- Pieces on a board, as rows of letters and as the pages of a fumen.
local fault = require("host.base.fault")
local fumen = require("host.fumen")

local pictures = {}

--- A board's cells by `y` and then `x`, both from 0. An empty cell is nil.
---@alias luamino.Grid table<integer, table<integer, string>>

---@param bitboard luamino.Bitboard
---@param height integer
---@return luamino.Grid
local function grid_of(bitboard, height)
  local grid, width = {}, bitboard:size()
  for y = 0, height - 1 do
    grid[y] = {}
    for x = 0, width - 1 do
      grid[y][x] = bitboard:row(y) >> x & 1 == 1 and "#" or nil
    end
  end
  return grid
end

---@param grid luamino.Grid
---@param ys integer[] the rows to show, lowest first
---@param width integer
---@return string[] rows from the top
local function rows_of(grid, ys, width)
  local rows = {}
  for i, y in ipairs(ys) do
    local row = {}
    for x = 0, width - 1 do
      row[x + 1] = grid[y][x] or "."
    end
    rows[#ys + 1 - i] = table.concat(row)
  end
  return rows
end

--- The rows, of the lowest `height`, that are not full.
---@param grid luamino.Grid
---@param height integer
---@param width integer
---@return integer[] lowest first
local function rows_left(grid, height, width)
  local ys = {}
  for y = 0, height - 1 do
    local x = 0
    while grid[y][x] do
      x = x + 1
    end
    if x < width then ys[#ys + 1] = y end
  end
  return ys
end

---@param height integer
---@return integer[]
local function all_rows(height)
  local ys = {}
  for y = 0, height - 1 do
    ys[y + 1] = y
  end
  return ys
end

---@param search luamino.Search
---@param pieces luamino.LaidPiece[]
---@return integer
local function height_of(search, pieces)
  local height = search.bitboard:height()
  for _, piece in ipairs(pieces) do
    for _, cell in ipairs(piece.cells) do
      height = math.max(height, cell[2] + 1)
    end
  end
  return height
end

---@param grid luamino.Grid
---@param piece luamino.LaidPiece
---@param letter string
local function paint(grid, piece, letter)
  for _, cell in ipairs(piece.cells) do
    grid[cell[2]][cell[1]] = letter
  end
end

--- The rows from the top, with "#" for the cells that were there before.
---@param search luamino.Search
---@param pieces luamino.LaidPiece[]
---@param letters? table<string, string?> by name; by default a name's first character
---@return string[]
function pictures.rows(search, pieces, letters)
  local height = height_of(search, pieces)
  local grid = grid_of(search.bitboard, height)
  for _, piece in ipairs(pieces) do
    local name = piece.name
    paint(grid, piece, letters and (letters[name] or "#") or name:match(utf8.charpattern))
  end
  return rows_of(grid, all_rows(height), (search.bitboard:size()))
end

--- A page for each piece.
---@param search luamino.Search
---@param pieces luamino.LaidPiece[] in the order of play
---@param comment string
---@return luamino.FumenPage[]
local function split_pages(search, pieces, comment)
  local pages, height = {}, height_of(search, pieces)
  local grid = grid_of(search.bitboard, height)
  for i, piece in ipairs(pieces) do
    local ys, now, cells = rows_left(grid, height, fumen.WIDTH), {}, {}
    local letter = search.letters[piece.name]
      or fault.usage("a fumen's pages can show only tetrominoes, and %s is none", piece.name)
    for place, y in ipairs(ys) do
      now[y] = place - 1
    end
    for number, cell in ipairs(piece.cells) do
      cells[number] = { cell[1], now[cell[2]] }
    end
    local board = rows_of(grid, ys, fumen.WIDTH)
    pages[i] = { board = board, piece = { name = letter, cells = cells }, comment = comment }
    paint(grid, piece, letter)
  end
  return pages
end

--- The pages of a fumen, or nil if the board is not of a fumen's size.
---@param search luamino.Search
---@param pieces luamino.LaidPiece[] in the order of play
---@param comment string
---@param split? boolean a page for each piece, instead of one for all
---@return luamino.FumenPage[]?
function pictures.pages(search, pieces, comment, split)
  if search.bitboard:size() ~= fumen.WIDTH or height_of(search, pieces) > fumen.HEIGHT then
    return nil
  end
  if split then return split_pages(search, pieces, comment) end
  return { { board = pictures.rows(search, pieces, search.letters), comment = comment } }
end

--- The pieces that some pages lock, on the cells that they cover of the first page's board. Raises
--- usage faults.
---@param search luamino.Search of that board
---@param pages luamino.FumenPage[]
---@return luamino.LaidPiece[]
function pictures.read_pages(search, pages)
  local names, pieces, width, height = {}, {}, search.bitboard:size()
  for _, name in ipairs(search.names) do
    names[search.letters[name] or ""] = name
  end
  local grid, ys = grid_of(search.bitboard, height), all_rows(height)
  for number, page in ipairs(pages) do
    if page.piece and page.lock ~= false then
      local letter = page.piece.name
      local piece = { name = names[letter] or fault.usage("the set has no %s", letter), cells = {} }
      for i, cell in ipairs(page.piece.cells) do
        local x, y = cell[1], ys[cell[2] + 1]
        if not y or grid[y][x] then
          fault.usage("the %s of page %d does not fit what the earlier pages built", letter, number)
        end
        piece.cells[i] = { x, y }
      end
      paint(grid, piece, letter)
      pieces[#pieces + 1] = piece
    end
    if page.lock ~= false then ys = rows_left(grid, height, width) end
  end
  return pieces
end

return pictures
