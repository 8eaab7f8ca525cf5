--- Joins cells that lie side by side, so that hundreds of grains take a few dozen rectangles.
local MOST_RUNS = 400

local last_cells, last_runs

---@param cells luamino.ViewCell[] row by row, each from the left
---@return { x: integer, y: integer, length: integer }[]
return function(cells)
  if cells == last_cells then return last_runs end
  local runs, run = {}, nil
  for _, cell in ipairs(cells) do
    if run and run.y == cell[2] and run.x + run.length == cell[1] then
      run.length = run.length + 1
    elseif #runs < MOST_RUNS then
      run = { x = cell[1], y = cell[2], length = 1 }
      runs[#runs + 1] = run
    end
  end
  last_cells, last_runs = cells, runs
  return runs
end
