--- A piece's geometry as a script gives it: drawn as text or listed as cells, and turned about its
--- box's centre, about a pivot, or by a table of states.
local core = require("luamino.core")
local schema = require("engine.util.schema")

local shapes = {}

---@class luamino.PieceGeometry
---@field states luamino.Point[][] from state 0, with the cells in matching order
---@field marks string[] the character that each cell was drawn with
---@field left integer the box that is centred when the piece enters
---@field width integer
---@field explicit boolean whether the script gave a pivot or states
---@field shapes table<string, luamino.Shape?> those made of it so far, by scale and name
---@field key string equal for figures that are one shape, however they are turned

local MAX_BOX = 16
local GAPS =
  { ["."] = true, [" "] = true, ["\u{a0}"] = true, ["\u{3000}"] = true, _ = true, ["0"] = true }

--- Marks that people draw gaps with, and that are cells here.
local LIKE_GAPS = "- □ ○ ◻ ☐ ⬜ · ・ ． ＿ … "

---@class luamino.Drawing
---@field cells luamino.Point[] in reading order
---@field marks string[]
---@field width integer? with `height`, the size of a picture
---@field height integer?

---@param rows string[]
---@param place luamino.Location
---@return luamino.Drawing?
local function read_picture(rows, place)
  local drawing = { cells = {}, marks = {}, height = #rows }
  for i, row in ipairs(rows) do
    local marks = {}
    for mark in row:gmatch(utf8.charpattern) do
      marks[#marks + 1] = mark
    end
    drawing.width = drawing.width or #marks
    if #marks ~= drawing.width then
      local message = "the shape is ragged: this row has %d cells, and the first has %d"
      return place:at(i):report(message, #marks, drawing.width)
    end
    for x, mark in ipairs(marks) do
      if not GAPS[mark] then
        table.insert(drawing.cells, { x - 1, #rows - i })
        table.insert(drawing.marks, mark)
      end
    end
  end
  if drawing.width <= MAX_BOX then return drawing end
  place:report("a shape is at most %d cells wide", MAX_BOX)
end

local rows_check = schema.list(schema.text, 1, MAX_BOX)
local cells_check = schema.list(schema.point, 1, MAX_BOX * MAX_BOX)

--- Rows of text from the top, one text with "/" or line ends between the rows, or a list of cells.
---@type luamino.Check
local function drawing_check(value, place)
  if type(value) == "string" then
    local text = value
    value = {}
    for row in text:gmatch("[^/%s]+") do
      value[#value + 1] = row
    end
    local has_rows = text:find("%S%s*[/\n]%s*%S")
    if has_rows and text:find("[^/%s] +[^/%s]") and not text:find("[!-.0-~][!-.0-~]") then
      return place:report("there are spaces between the cells; write the rows as in .#./###")
    end
  end
  local known = #place.problems
  local drawing
  if type(value) == "table" and type(value[1]) == "table" then
    if #value[1] ~= 2 then return place:report('draw a shape as text, as { "#.#", "###" }') end
    drawing = { cells = cells_check(value, place), marks = {} }
  else
    local rows = rows_check(value, place)
    drawing = #place.problems == known and read_picture(rows, place) or nil
  end
  if not drawing or #place.problems > known then return end
  if #drawing.cells > 0 then return drawing end
  place:report("the shape has no cells; draw them with #")
end

---@type luamino.Check
local function pivot_check(value, place)
  local known = #place.problems
  local pivot = schema.list(schema.number(-16, 31), 2, 2)(value, place)
  if #place.problems > known then return end
  if pivot[1] % 0.5 == 0 and pivot[1] % 1 == pivot[2] % 1 then return pivot end
  place:report("a pivot is on a cell, as { 1, 1 }, or on a corner, as { 1.5, 0.5 }")
end

shapes.fields =
  { shape = drawing_check, states = schema.list(drawing_check, 1, 8), pivot = pivot_check }

--- Where each cell lies after some clockwise quarter turns, from the bottom left of them all.
---@param cells luamino.Point[]
---@param turns integer
---@return integer[] spots each 128 * y + x
local function spots(cells, turns)
  local xs, ys, result = {}, {}, {}
  for i, cell in ipairs(cells) do
    local x, y = cell[1], cell[2]
    for _ = 1, turns do
      x, y = y, -x
    end
    xs[i], ys[i] = x, y
  end
  local left, bottom = math.min(table.unpack(xs)), math.min(table.unpack(ys))
  for i = 1, #cells do
    result[i] = 128 * (ys[i] - bottom) + xs[i] - left
  end
  return result
end

--- A text that is the same for any turn of the same cells, wherever they are.
---@param cells luamino.Point[]
---@return string
function shapes.key(cells)
  local least
  for turns = 0, 3 do
    local sorted = spots(cells, turns)
    table.sort(sorted)
    local key = table.concat(sorted, " ")
    if not least or key < least then least = key end
  end
  return least
end

--- For each of the cells `from`, the number of the cell of `to` on which a turn puts it.
---@param from luamino.Point[]
---@param to luamino.Point[] as many
---@param first integer the number of quarter turns to try first
---@return integer[]? numbers nil if no turn makes one of the other
function shapes.match(from, to, first)
  local number_at = {}
  for i, spot in ipairs(spots(to, 0)) do
    number_at[spot] = i
  end
  for turns = first, first + 3 do
    local numbers = {}
    for i, spot in ipairs(spots(from, turns % 4)) do
      if not number_at[spot] then break end
      numbers[i] = number_at[spot]
    end
    if #numbers == #from then return numbers end
  end
end

--- A picture's cells have no order of their own, so they take the one that a turn would give them.
---@param drawings luamino.Drawing[]
---@return luamino.Point[][]
local function table_states(drawings)
  local states, first = {}, drawings[1].cells
  for i, drawing in ipairs(drawings) do
    states[i] = drawing.cells
    local numbers = drawing.width
      and #drawing.cells == #first
      and shapes.match(first, drawing.cells, i - 1)
    if numbers then
      states[i] = {}
      for k, number in ipairs(numbers) do
        states[i][k] = drawing.cells[number]
      end
    end
  end
  return states
end

--- The box of a picture, or around listed cells.
---@param drawing luamino.Drawing
---@return integer left
---@return integer bottom
---@return integer width
---@return integer height
local function box_of(drawing)
  if drawing.width then return 0, 0, drawing.width, drawing.height or 0 end
  return core.shape_from_table({ drawing.cells }):bounds(0)
end

---@param checked table
---@param drawing luamino.Drawing
---@return luamino.Shape shape
---@return integer left
---@return integer width
local function build(checked, drawing)
  local left, bottom, width, height = box_of(drawing)
  if checked.states then return core.shape_from_table(table_states(checked.states)), left, width end
  if checked.pivot then
    return core.shape_from_pivot(drawing.cells, checked.pivot[1], checked.pivot[2]), left, width
  end
  -- An odd row of padding goes below, and an odd column to the right.
  local size, cells = math.max(width, height), {}
  for i, cell in ipairs(drawing.cells) do
    cells[i] = { cell[1] - left + (size - width) // 2, cell[2] - bottom + (size - height + 1) // 2 }
  end
  return core.shape_from_matrix(cells, size), 0, size
end

--- The geometries made so far, by their `signature`. Every board of a match loads its pieces again,
--- in every round.
---@type table<string, luamino.PieceGeometry?>
local made = {}

--- A text that holds all that a geometry is made from.
---@param checked table
---@return string
local function signature(checked)
  local parts = { checked.states and "states" or table.concat(checked.pivot or {}, ",") }
  for _, drawing in ipairs(checked.states or { checked.shape }) do
    parts[#parts + 1] = ("%d %d %d"):format(#drawing.cells, drawing.width or 0, drawing.height or 0)
    for i, cell in ipairs(drawing.cells) do
      parts[#parts + 1] = ("<bbs2"):pack(cell[1], cell[2], drawing.marks[i] or "")
    end
  end
  return table.concat(parts, "/")
end

--- A mark in a picture with no gap, which was most likely meant for one and has no meaning given.
---@param drawing luamino.Drawing
---@param checked table
---@return string?
local function mistaken_gap(drawing, checked)
  local suspect, has_other = nil, false
  if not drawing.width or #drawing.cells < drawing.width * drawing.height then return nil end
  for _, mark in ipairs(drawing.marks) do
    local is_given = (checked.cells or {})[mark] or (checked.colors or {})[mark]
    local is_suspect = not is_given and LIKE_GAPS:find(mark .. " ", 1, true)
    suspect, has_other = suspect or is_suspect and mark or nil, has_other or not is_suspect
  end
  return has_other and suspect or nil
end

--- Makes the geometry of a record with `shapes.fields`, unless that already has problems.
---@param checked table
---@param written table as the script wrote it
---@param place luamino.Location
---@return luamino.PieceGeometry?
function shapes.read(checked, written, place)
  if not (written.shape or written.states) then
    return place:report("needs a `shape` or `states`")
  end
  if written.pivot and written.states then return place:report("`states` need no `pivot`") end
  if #place.problems > 0 then return end
  local drawing = checked.states and checked.states[1] or checked.shape
  local mark = mistaken_gap(drawing, checked)
  if mark then
    return place:report("the shape has no gap, since '%s' is a cell; write . for a gap", mark)
  end
  local made_from = signature(checked)
  if made[made_from] then return made[made_from] end
  local ok, shape, left, width = pcall(build, checked, drawing)
  if not ok then
    return place:report("%s", tostring(shape):gsub("^.-:%d+: ", ""):gsub("^bad .-%((.*)%)$", "%1"))
  end
  local states = {}
  for state = 1, shape:states() do
    states[state] = shape:cells(state - 1)
  end
  local explicit = (checked.states or checked.pivot) and true or false
  made[made_from] = {
    states = states,
    marks = drawing.marks,
    left = left --[[@as integer]],
    width = width,
    explicit = explicit,
    key = shapes.key(states[1]),
    shapes = {},
  }
  return made[made_from]
end

return shapes
