--- Piece sets as data that can be edited, and written back as a script.
local catalog = require("host.catalog")
local cell_bounds = require("host.base.cell_bounds")
local color = require("engine.color")
local sorted_keys = require("host.base.sorted_keys")
local write_lua = require("host.editors.write_lua")

local pieces = {}

--- Rows of text from the top. A drawing with no size is given the box around its cells.
---@param drawing luamino.Drawing
---@return string[]
function pieces.picture(drawing)
  local left, bottom, right, top = cell_bounds(drawing.cells)
  if drawing.width then
    left, bottom, right, top = 0, 0, drawing.width - 1, drawing.height - 1
  end
  local marks, rows = {}, {}
  for i, cell in ipairs(drawing.cells) do
    marks[cell[1] .. " " .. cell[2]] = drawing.marks[i] or "#"
  end
  for y = top, bottom, -1 do
    local row = {}
    for x = left, right do
      row[#row + 1] = marks[x .. " " .. y] or "."
    end
    rows[#rows + 1] = table.concat(row)
  end
  return rows
end

--- Listed cells stay listed where their place matters: beside a pivot, or among states.
---@param drawing luamino.Drawing
---@param is_placed boolean
---@return luamino.Picture
local function picture_of(drawing, is_placed)
  return is_placed and not drawing.width and drawing.cells or pieces.picture(drawing)
end

--- The pieces of a set, each with its colour, so that removing one repaints no other.
---@param id string
---@return luamino.PieceDefinition[]
function pieces.read(id)
  local list = {}
  for number, piece in ipairs(catalog.load("pieces", id).pieces) do
    local states = piece.states and {} or nil
    for i, state in ipairs(piece.states or {}) do
      states[i] = picture_of(state, true)
    end
    list[number] = {
      name = piece.name,
      color = piece.color or color.nth(number),
      colors = piece.colors or nil,
      weight = piece.weight or nil,
      entry = piece.entry or nil,
      pivot = piece.pivot or nil,
      shape = not states and picture_of(piece.shape, piece.pivot) or nil,
      states = states,
    }
  end
  return list
end

---@param picture any rows of text, or a list of cells
---@return table
local function written_picture(picture)
  return type(picture[1]) == "string" and write_lua.column(picture) or picture
end

---@param piece luamino.PieceDefinition
---@return table
local function written_piece(piece)
  local colors, states = {}, {}
  for i, mark in ipairs(sorted_keys(piece.colors or {})) do
    colors[i] = { mark, piece.colors[mark] }
  end
  for i, state in ipairs(piece.states or {}) do
    states[i] = written_picture(state)
  end
  return write_lua.record({
    { "name", piece.name },
    { "color", piece.color },
    { "colors", colors[1] and write_lua.record(colors) },
    { "weight", piece.weight },
    { "entry", piece.entry },
    { "pivot", piece.pivot },
    { "shape", piece.shape and written_picture(piece.shape) },
    { "states", states[1] and states },
  })
end

---@param list luamino.PieceDefinition[]
---@param title string
---@return string script
function pieces.script(list, title)
  local written = {}
  for i, piece in ipairs(list) do
    written[i] = written_piece(piece)
  end
  return write_lua.script("Made in the Piece lab. Edit it as you like.", "luamino.Pieces", {
    { "kind", "pieces" },
    { "title", title },
    { "pieces", write_lua.column(written) },
  })
end

--- A name that no piece of a list has: a letter while there are any.
---@param list luamino.PieceDefinition[]
---@return string
function pieces.free_name(list)
  local taken = {}
  for _, piece in ipairs(list) do
    taken[piece.name] = true
  end
  for number = 0, #list do
    local name = string.char(65 + number % 26) .. (number < 26 and "" or number // 26 + 1)
    if not taken[name] then return name end
  end
  error("there are more names than pieces")
end

return pieces
