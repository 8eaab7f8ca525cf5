--- Reads an opener's pictures, or the pages of a fumen, as layers of pieces to place.
local pictures = {}

--- A cell is the number `y * WIDTH + x`.
local WIDTH, MAX_PIECES = 10, 20
pictures.WIDTH = WIDTH

---@class luamino.OpenerPiece
---@field letter string
---@field cells integer[]

--- The pieces of one picture, with its cells where they are before any of its rows clears.
---@class luamino.OpenerLayer
---@field stack table<integer, true> the cells that are filled already
---@field pieces luamino.OpenerPiece[]

--- Takes a cell out of `marks`, and with it those of the same mark that it touches.
---@param marks table<integer, string>
---@param cell integer
---@param group integer[] gains them
local function take_group(marks, cell, group)
  local mark, x = marks[cell], cell % WIDTH
  marks[cell], group[#group + 1] = nil, cell
  for _, step in ipairs({ WIDTH, -WIDTH, x > 0 and -1 or 0, x < WIDTH - 1 and 1 or 0 }) do
    if marks[cell + step] == mark then take_group(marks, cell + step, group) end
  end
end

--- A letter with just four cells is one piece even if they are apart, as a cleared row leaves them.
---@param marks table<integer, string> is used up
---@return luamino.OpenerPiece[]
local function pieces_of(marks)
  local pieces, by_mark = {}, {}
  for cell, mark in pairs(marks) do
    by_mark[mark] = by_mark[mark] or {}
    table.insert(by_mark[mark], cell)
  end
  for mark, cells in pairs(by_mark) do
    if not mark:upper():find("[IJLOSTZ]") then error(("'%s' is not a piece"):format(mark), 0) end
    for _, cell in ipairs(#cells == 4 and { cells[1] } or cells) do
      if marks[cell] then
        local group = #cells == 4 and cells or {}
        if not group[1] then take_group(marks, cell, group) end
        if #group ~= 4 then error(("%d cells of %s touch, not 4"):format(#group, mark), 0) end
        table.insert(pieces, { letter = mark:upper(), cells = group })
      end
    end
  end
  return pieces
end

--- Removes the full rows of some filled cells.
---@param filled table<integer, true>
---@return table<integer, true> left
---@return fun(cell: integer): integer moved says where a cell of another row is afterwards
function pictures.clear(filled)
  local counts, full, left = {}, {}, {}
  for cell in pairs(filled) do
    local y = cell // WIDTH
    counts[y] = (counts[y] or 0) + 1
    if counts[y] == WIDTH then table.insert(full, y) end
  end
  local function moved(cell)
    local result = cell
    for _, y in ipairs(full) do
      if y < cell // WIDTH then result = result - WIDTH end
    end
    return result
  end
  for cell in pairs(filled) do
    if counts[cell // WIDTH] < WIDTH then left[moved(cell)] = true end
  end
  return left, moved
end

--- Returns nothing if the picture does not go on from `stack`.
---@param page { board: string[], piece: luamino.FumenPieceView? }
---@param stack table<integer, true>? nil for the first picture, whose `#` are filled from the start
---@return luamino.OpenerLayer?
local function read_layer(page, stack)
  local marks, filled = {}, {}
  for i, row in ipairs(page.board) do
    if #row ~= WIDTH then error(("row %d has %d cells, not %d"):format(i, #row, WIDTH), 0) end
    for x, mark in row:gmatch("()([^.])") do
      local cell = (#page.board - i) * WIDTH + x - 1
      if stack and mark == "#" and not stack[cell] then return nil end
      -- Under a piece that a first page places, all is stack, whatever its colour.
      if stack and stack[cell] or mark == "#" or not stack and page.piece then
        filled[cell] = true
      else
        marks[cell] = mark
      end
    end
  end
  for cell in pairs(stack or {}) do
    if not filled[cell] then return nil end
  end
  local pieces = pieces_of(marks)
  if page.piece then
    local cells = {}
    for i, cell in ipairs(page.piece.cells) do
      cells[i] = cell[2] * WIDTH + cell[1]
    end
    table.insert(pieces, { letter = page.piece.name, cells = cells })
  end
  if #pieces > MAX_PIECES then error(("it has over %d pieces"):format(MAX_PIECES), 0) end
  return { stack = filled, pieces = pieces }
end

--- The filled cells of a layer once some of its pieces are placed.
---@param layer luamino.OpenerLayer
---@param placed integer a bit for each piece
---@return table<integer, true>
function pictures.filled(layer, placed)
  local filled = {}
  for cell in pairs(layer.stack) do
    filled[cell] = true
  end
  for i, piece in ipairs(layer.pieces) do
    for _, cell in ipairs(placed >> i & 1 == 1 and piece.cells or {}) do
      filled[cell] = true
    end
  end
  return filled
end

--- The layers, up to the first picture that does not go on from the one before.
---@param pages { board: string[], piece: luamino.FumenPieceView? }[]
---@param name string how errors name the opener
---@return luamino.OpenerLayer[] layers one for each of those pictures
function pictures.layers(pages, name)
  local layers, stack, count = {}, nil, 0
  for number, page in ipairs(pages) do
    local ok, layer = pcall(read_layer, page, stack)
    if not ok then error(("%s, picture %d: %s"):format(name, number, layer), 0) end
    if not layer then break end
    layers[number], stack = layer, pictures.clear(pictures.filled(layer, -1))
    count = count + #layer.pieces
  end
  if count == 0 then error(name .. " has no pieces to place", 0) end
  return layers
end

local MIRRORED = { J = "L", L = "J", S = "Z", Z = "S" }

---@param cell integer
---@return integer
local function opposite(cell)
  return cell + WIDTH - 1 - 2 * (cell % WIDTH)
end

--- Turns a layer into its mirror image.
---@param layer luamino.OpenerLayer
function pictures.mirror(layer)
  local stack = {}
  for cell in pairs(layer.stack) do
    stack[opposite(cell)] = true
  end
  layer.stack = stack
  for _, piece in ipairs(layer.pieces) do
    piece.letter = MIRRORED[piece.letter] or piece.letter
    for i, cell in ipairs(piece.cells) do
      piece.cells[i] = opposite(cell)
    end
  end
end

--- All that an opener builds before its first clear, as rows from the top with "/" between them.
---@param layers luamino.OpenerLayer[]
---@return string
function pictures.outline(layers)
  local marks, top = {}, 0
  for cell in pairs(layers[1].stack) do
    marks[cell], top = "#", math.max(top, cell // WIDTH)
  end
  for _, layer in ipairs(layers) do
    for _, piece in ipairs(layer.pieces) do
      for _, cell in ipairs(piece.cells) do
        marks[cell], top = piece.letter, math.max(top, cell // WIDTH)
      end
    end
    local _, moved = pictures.clear(pictures.filled(layer, -1))
    if moved(math.maxinteger) ~= math.maxinteger then break end
  end
  local parts = {}
  for y = top, 0, -1 do
    for x = 0, WIDTH - 1 do
      table.insert(parts, marks[y * WIDTH + x] or ".")
    end
    table.insert(parts, y > 0 and "/" or "")
  end
  return table.concat(parts)
end

return pictures
