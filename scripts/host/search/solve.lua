--- One perfect clear to look for. The work runs on other threads, between calls as well.
local fault = require("host.base.fault")
local patterns = require("host.search.patterns")
local solver = require("luamino.solver")
local system = require("luamino.system")

local BATCH, PROGRESS_EVERY = 20000, 100000000

---@class luamino.PuzzleSetup
---@field lines integer to clear, counting any that are full already
---@field hold boolean
---@field hold_locked? boolean the first piece must be played first
---@field hard_drop_only? table<string, boolean> by name: the piece is only dropped straight down
---@field threads integer
---@field memo_bits? integer by default, enough for the size of the puzzle

--- A piece of a solution.
---@class luamino.SolutionStep
---@field name string
---@field cells luamino.Point[] on the bitboard that the puzzle began with
---@field rows integer[] those rows of that bitboard that are left before it, lowest first
---@field hash integer of the bitboard before it

---@class luamino.PerfectClear
---@field gaps integer the cells to fill
---@field package search luamino.Search
---@field package bitboard luamino.Bitboard without full rows
---@field package rows integer[] the rows to clear that are not full, lowest first
---@field package threads luamino.Puzzle
---@field package hold boolean
---@field package seen table<string, true> the solutions given out
local Solve = {}
Solve.__index = Solve

---@param bitboard luamino.Bitboard
---@param y integer
---@return integer
local function gaps_in_row(bitboard, y)
  local gaps, row = 0, bitboard:row(y)
  for x = 0, bitboard:size() - 1 do
    gaps = gaps + (~row >> x & 1)
  end
  return gaps
end

--- The empty cells below a row.
---@param bitboard luamino.Bitboard
---@param lines integer
---@return integer
function Solve.count_gaps(bitboard, lines)
  local gaps = 0
  for y = 0, lines - 1 do
    gaps = gaps + gaps_in_row(bitboard, y)
  end
  return gaps
end

--- Raises a usage fault if so many lines of the search's bitboard do not make a puzzle.
---@param search luamino.Search
---@param lines integer
---@return integer gaps
function Solve.check_size(search, lines)
  local top, _, height = search.bitboard:height(), search.bitboard:size()
  if lines > height then fault.usage("the board has only %d rows", height) end
  if top > lines then
    fault.usage("the stack is %d rows high, above the %d to clear", top, lines)
  end
  local gaps = Solve.count_gaps(search.bitboard, lines)
  if gaps == 0 then fault.usage("the rows to clear are full already") end
  if gaps > solver.MAX_GAPS then
    fault.usage("there are %d cells to fill, and the limit is %d", gaps, solver.MAX_GAPS)
  end
  return gaps
end

--- Lists a search's movers as the C searches take them. Raises a usage fault if they are too many.
---@param search luamino.Search
---@param hard_drop_only table<string, boolean> by name
---@return luamino.Mover[]
---@return boolean[] hard_drop_only
function Solve.by_kind(search, hard_drop_only)
  if #search.names > solver.MAX_KINDS then
    fault.usage("the solver takes sets of up to %d pieces", solver.MAX_KINDS)
  end
  local movers, dropped = {}, {}
  for i, name in ipairs(search.names) do
    movers[i], dropped[i] = search.movers[name], hard_drop_only[name]
  end
  return movers, dropped
end

--- Raises a usage fault if the search's bitboard does not make a puzzle.
---@param search luamino.Search
---@param setup luamino.PuzzleSetup
---@return luamino.PerfectClear
function Solve.new(search, setup)
  local self = setmetatable({ search = search, hold = setup.hold, rows = {}, seen = {} }, Solve)
  self.gaps, self.bitboard = Solve.check_size(search, setup.lines), search.bitboard:copy()
  for y = 0, setup.lines - 1 do
    self.bitboard:set_row(y, 0)
    if gaps_in_row(search.bitboard, y) > 0 then
      self.bitboard:set_row(#self.rows, search.bitboard:row(y))
      table.insert(self.rows, y)
    end
  end
  local movers, hard_drop_only = Solve.by_kind(search, setup.hard_drop_only or {})
  self.threads = solver.puzzle(self.bitboard, movers, {
    lines = #self.rows,
    hold = setup.hold,
    hold_locked = setup.hold_locked,
    hard_drop_only = hard_drop_only,
    asks = search.scripted,
    threads = setup.threads,
    memo_bits = setup.memo_bits or (self.gaps <= 28 and 21 or 23),
  })
  return self
end

--- How many pieces of these kinds it takes to fill some cells.
---@param search luamino.Search
---@param names string[]
---@param gaps integer
---@return integer? least nil if their sizes cannot add up to that
---@return integer most
function Solve.pieces_needed(search, names, gaps)
  local least, most = { [0] = 0 }, { [0] = 0 }
  for cells = 1, gaps do
    for _, name in ipairs(names) do
      local rest = cells - search.sizes[name]
      if least[rest] then
        least[cells] = math.min(least[cells] or cells, least[rest] + 1)
        most[cells] = math.max(most[cells] or 0, most[rest] + 1)
      end
    end
  end
  return least[gaps], most[gaps]
end

--- How much of a queue can matter. Raises a usage fault if no such queue could be enough.
---@param search luamino.Search
---@param gaps integer
---@param hold boolean
---@param names string[] that it may hold
---@param length integer
---@return integer
function Solve.useful_length(search, gaps, hold, names, length)
  local least, most = Solve.pieces_needed(search, names, gaps)
  if not least then
    fault.usage("there are %d cells to fill, and no number of these pieces has as many", gaps)
  elseif length < least then
    fault.usage("it takes %d pieces to fill %d cells, and there are %d", least, gaps, length)
  end
  length = math.min(length, most + (hold and 1 or 0))
  if length > solver.MAX_QUEUE then
    fault.usage("the solver takes queues of up to %d pieces", solver.MAX_QUEUE)
  end
  return length
end

---@param self luamino.PerfectClear
---@param question luamino.SolverQuestion
---@return boolean
local function is_reachable(self, question)
  local name = self.search.names[question.kind + 1]
  return self.search:reached(name, question.bitboard)[question.placement] == true
end

--- Waits for the threads, and meanwhile answers what they ask of the rules.
---@param nanoseconds integer
---@return luamino.SolverProgress
function Solve:wait(nanoseconds)
  local deadline = system.now() + nanoseconds
  while true do
    local progress = self.threads:wait(math.max(0, deadline - system.now()))
    if progress.question then self.threads:answer(is_reachable(self, progress.question)) end
    if progress.done or system.now() >= deadline then return progress end
  end
end

--- Counts the queues that allow the perfect clear.
---@param all luamino.Patterns
---@param report? fun(done: integer, size: integer) called ten times a second
---@return integer success
---@return integer total
function Solve:count(all, report)
  local names = patterns.names(all, self.search.names)
  local length = Solve.useful_length(self.search, self.gaps, self.hold, names, all.length)
  local size, batch, running, success, total = patterns.size(all, length), {}, 0, 0, 0
  local function finish_batch()
    while running > 0 do
      local progress = self:wait(PROGRESS_EVERY)
      if report then report(total + progress.settled, size) end
      if progress.done then
        success, total, running = success + progress.successes, total + running, 0
      end
    end
  end
  local function start_batch()
    finish_batch()
    self.threads:count(table.concat(batch), length)
    running, batch = #batch, {}
  end
  patterns.each(all, length, function(queue)
    batch[#batch + 1] = queue
    if #batch == BATCH then start_batch() end
  end)
  start_batch()
  finish_batch()
  return success, total
end

--- Starts to look for at least `limit` solutions for a queue, which `take` then gives.
---@param queue string[]
---@param limit integer
function Solve:start(queue, limit)
  local bytes = {}
  for i = 1, Solve.useful_length(self.search, self.gaps, self.hold, queue, #queue) do
    bytes[i] = self.search.kinds[queue[i]]
  end
  self.threads:solve(string.char(table.unpack(bytes)), limit)
end

---@param self luamino.PerfectClear
---@param moves luamino.SolverMove[]
---@return luamino.SolutionStep[]
---@return string key the same for the same pieces on the same cells
local function trace(self, moves)
  local bitboard, rows = self.bitboard:copy(), table.move(self.rows, 1, #self.rows, 1, {})
  local steps, keys = {}, {}
  for i, move in ipairs(moves) do
    local name = self.search.names[move.kind + 1]
    local mover, added = self.search.movers[name], {}
    steps[i] = { name = name, cells = mover:cells(move.placement), hash = bitboard:hash() }
    steps[i].rows, keys[i] = { table.unpack(rows) }, name
    for _, cell in ipairs(steps[i].cells) do
      added[cell[2]] = (added[cell[2]] or 0) + 1
      cell[2] = rows[cell[2] + 1]
      keys[i] = ("%s %d,%d"):format(keys[i], cell[1], cell[2])
    end
    for y = #rows - 1, 0, -1 do
      if added[y] == gaps_in_row(bitboard, y) then table.remove(rows, y + 1) end
    end
    bitboard:place(mover, move.placement)
  end
  table.sort(keys)
  return steps, table.concat(keys, "\n")
end

--- The next solution that is ready and puts some piece on other cells than all before it.
---@return luamino.SolutionStep[]?
function Solve:take()
  for moves in self.threads.take, self.threads do
    local steps, key = trace(self, moves)
    if not self.seen[key] then
      self.seen[key] = true
      return steps
    end
  end
end

--- Stops the threads.
function Solve:close()
  self.threads:close()
end

Solve.__close = Solve.close

return Solve
