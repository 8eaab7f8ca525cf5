--- Cleared rows break into shards of their own colours, which fly out to both sides.

local MOST_BURSTS, MOST_SHARDS = 20, 12

--- The cleared cells have left the view, so their colours come from the frame before. Cells that
--- were empty then are the piece's. Each burst is a run of one colour, or more on a large board.
---@param self luamino.ComponentCopy
---@param event luamino.SceneEvent
---@return { x: number, y: number, cells: integer, color: luamino.Color }[]
local function runs_of(self, event)
  local view, runs = self.board.view, {}
  local stride = math.ceil(#event.rows / MOST_BURSTS)
  local least = math.ceil(view.width * #event.rows / stride / MOST_BURSTS)
  for index = 1, #event.rows, stride do
    local y, run = event.rows[index], nil
    local row = self.rows[y + 1] or {}
    for x = 0, view.width - 1 do
      local style = view.styles[row[x + 1] or 0]
      local color = style and style.color or event.color
      if not run or run.color ~= color and run.cells >= least then
        run = { x = x, y = y, cells = 0, color = color }
        runs[#runs + 1] = run
      end
      run.cells = run.cells + 1
    end
  end
  return runs
end

---@type luamino.Component
return {
  order = 16,
  anchor = "well",
  on = "clear",
  seconds = 0.85,
  detail = 0.25,
  start = function(self)
    self.rows = {}
  end,
  update = function(self)
    self.rows = self.board.view.rows
  end,
  event = function(self, event)
    if not event.rows[1] then return false end
    event.shards = runs_of(self, event)
  end,
  draw = function(self, canvas, event, age)
    local size, middle = self.box.cell, self.board.view.width / 2
    local force = (0.7 + 0.12 * math.min(4, event.lines)) * (0.5 + 0.5 * self.scene.effects)
    local burst =
      { life = self.seconds, size = 0.62 * size, end_size = 0.15 * size, shape = "block" }
    burst.gravity, burst.drag, burst.spin, burst.spread, burst.height = 46 * size, 2.2, 7, 1.1, size
    canvas:opacity(self.scene.effects)
    for index, run in ipairs(event.shards) do
      local x, y = self.board:position(run.x + run.cells / 2, run.y - 0.5)
      local side = (run.x + run.cells / 2 - middle) / middle
      burst.count = math.min(
        MOST_SHARDS,
        run.cells * ((self.scene.detail < 0.75 or self.scene.theme.calm) and 1 or 3)
      )
      burst.color, burst.width, burst.direction = run.color, run.cells * size, side * 1.15
      burst.speed = 36 * size * force
      canvas:particles(burst, x, y, age * self.seconds, index + event.time)
    end
  end,
}
