--- Looks for a perfect clear in a game in play, in the background, with as few lines as it can.
local Search = require("host.search")
local Solve = require("host.search.solve")
local live_queries = require("host.search.live_queries")
local solver = require("luamino.solver")
local system = require("luamino.system")

---@class luamino.LiveSolver
---@field state "searching"|"found"|"none"
---@field steps luamino.SolutionStep[] what is left of the solution
---@field colors table<string, luamino.Color> by the name of a piece
---@field package search luamino.Search
---@field package outlook luamino.Outlook
---@field package lines integer
---@field package puzzle luamino.PerfectClear?
local LiveSolver = { MAX_PIECES = 11 }
LiveSolver.__index = LiveSolver

local MEMO_BITS = 20

--- The most time in one poll that goes to running a rotation system's own logic.
local SCRIPT_NANOSECONDS = 2000000

---@return luamino.LiveSolver
function LiveSolver.new()
  return setmetatable({ state = "none", steps = {}, colors = {} }, LiveSolver)
end

--- Stops any search.
function LiveSolver:close()
  if self.puzzle then self.puzzle:close() end
  self.puzzle = nil
end

--- Starts on the next number of lines that the pieces could fill.
---@param self luamino.LiveSolver
local function try_more_lines(self)
  self:close()
  local search, outlook = self.search, self.outlook
  local _, height = search.bitboard:size()
  local available = math.min(LiveSolver.MAX_PIECES, #outlook.queue)
  while self.lines < height and #search.names <= solver.MAX_KINDS do
    self.lines = self.lines + 1
    local gaps = Solve.count_gaps(search.bitboard, self.lines)
    if gaps > solver.MAX_GAPS then break end
    local least = gaps > 0 and Solve.pieces_needed(search, outlook.queue, gaps)
    if least and least <= available then
      self.puzzle = Solve.new(search, {
        lines = self.lines,
        hold = outlook.hold,
        hold_locked = outlook.hold_used,
        threads = math.max(1, math.min(system.cores - 1, solver.MAX_THREADS)),
        memo_bits = MEMO_BITS,
      })
      self.state = "searching"
      return self.puzzle:start(outlook.queue, 1)
    end
  end
  self.state = "none"
end

--- The rest of the solution, if the player has kept to it and can go on.
---@param self luamino.LiveSolver
---@param outlook luamino.Outlook
---@param hash integer of the bitboard
---@return luamino.SolutionStep[]?
local function rest_of_solution(self, outlook, hash)
  local steps, queue = self.steps, outlook.queue
  local first = steps[2] and steps[2].hash == hash and 2 or 1
  if not steps[first] or steps[first].hash ~= hash then return nil end
  local ready, after = queue[1], 2
  for i = first, #steps do
    local may_hold = outlook.hold and (i > first or not outlook.hold_used)
    if steps[i].name == ready then
      ready = queue[after]
    elseif not (may_hold and steps[i].name == queue[after]) then
      return nil
    end
    after = after + 1
  end
  return table.move(steps, first, #steps, 1, {})
end

--- Turns to the game as it now is. Does nothing between pieces.
---@param session luamino.Session
function LiveSolver:look(session)
  local outlook = live_queries.ask(session, "outlook", LiveSolver.MAX_PIECES + 1)
  if not outlook then return end
  self:close()
  self.outlook, self.colors = outlook, outlook.colors
  self.search = Search.new(outlook.rules, function(name, rows)
    return live_queries.ask(session, "reachable_in_game", name, rows)
  end)
  self.steps = rest_of_solution(self, outlook, self.search.bitboard:hash()) or {}
  self.state, self.lines = "found", math.max(0, self.search.bitboard:height() - 1)
  if not self.steps[1] then try_more_lines(self) end
end

--- Takes in what the search has found since the last call. It does not wait for more.
function LiveSolver:poll()
  if not self.puzzle then return end
  local progress = self.puzzle:wait(self.search.scripted and SCRIPT_NANOSECONDS or 0)
  local steps = self.puzzle:take()
  if steps then
    self.state, self.steps = "found", steps
    self:close()
  elseif progress.done then
    try_more_lines(self)
  end
end

--- Where the cells of a step are on the board as it now is.
---@param step luamino.SolutionStep
---@return luamino.Point[]
function LiveSolver:cells(step)
  local now, cells = {}, {}
  for i, y in ipairs(self.steps[1].rows) do
    now[y] = i - 1
  end
  for i, cell in ipairs(step.cells) do
    cells[i] = { cell[1], now[cell[2]] }
  end
  return cells
end

return LiveSolver
