--- The text by which two games' placements are compared: the piece's name, its cells as seen from
--- the first, and where that one is. The host uses this too.
local placement_text = {}

--- Whole numbers, in the order of rows and then of columns.
---@param cells any
---@return integer[]? spots nil unless they are cells
local function spots_of(cells)
  local spots = {}
  for i, cell in ipairs(type(cells) == "table" and cells or spots) do
    if type(cell) ~= "table" then return nil end
    if math.type(cell[1]) ~= "integer" or math.type(cell[2]) ~= "integer" then return nil end
    spots[i] = cell[2] * 64 + cell[1]
  end
  table.sort(spots)
  return spots[1] and spots
end

---@param spots integer[] is changed
---@return { text: string, first: integer }
local function outline_of(spots)
  local first = spots[1]
  for i, spot in ipairs(spots) do
    spots[i] = spot - first
  end
  return { text = " " .. table.concat(spots, " ") .. " at ", first = first }
end

--- A mod may send an event of any type with any fields.
---@param event luamino.Event
---@return string? placement nil unless the event is a lock
function placement_text.of_event(event)
  local spots = event.type == "lock" and spots_of(event.cells)
  if not spots then return nil end
  local outline = outline_of(spots)
  return tostring(event.piece) .. outline.text .. outline.first
end

--- Makes a function that gives the same of a piece as `of_event` of its lock, but much faster.
---@return fun(name: string, shape: luamino.Shape, state: integer, x: integer, y: integer): string
function placement_text.of_pieces()
  local known = {}
  return function(name, shape, state, x, y)
    local outlines = known[shape] or {}
    known[shape] = outlines
    local outline = outlines[state] or outline_of(assert(spots_of(shape:cells(state))))
    outlines[state] = outline
    return name .. outline.text .. outline.first + (y * 64 + x | 0)
  end
end

return placement_text
