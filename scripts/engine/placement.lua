--- The text by which two games' placements are compared: the piece's name and its cells. A mod may
--- send an event of any type with any fields, and the host calls this too.
---@param event luamino.Event
---@return string? placement nil unless the event is a lock
return function(event)
  if event.type ~= "lock" or type(event.cells) ~= "table" then return nil end
  local spots = {}
  for i, cell in ipairs(event.cells) do
    if type(cell) ~= "table" then return nil end
    if math.type(cell[1]) ~= "integer" or math.type(cell[2]) ~= "integer" then return nil end
    spots[i] = cell[2] * 64 + cell[1]
  end
  table.sort(spots)
  return tostring(event.piece) .. " " .. table.concat(spots, " ")
end
