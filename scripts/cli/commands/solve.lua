--- `luamino solve`: the chance of a perfect clear, or the ways to make one.
local Solve = require("host.search.solve")
local arguments = require("cli.flags.arguments")
local csv = require("host.base.csv")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local fumen_list = require("cli.solver.fumen_list")
local json = require("host.base.json")
local new_progress = require("cli.solver.progress")
local piece_names = require("cli.flags.piece_names")
local problem = require("cli.solver.problem")
local report = require("cli.solver.report")
local searches = require("cli.flags.search")
local solver = require("luamino.solver")
local system = require("luamino.system")
local text = require("host.base.text")

local SECOND, USUAL_LIMIT, MAX_LIMIT = 1000000000, 10, 10000
local CSV_HEAD = csv.row({ "board", "success", "total", "percent" })

local result_object = json.object({ "board", "success", "total", "solutions", "error" })

---@param puzzle luamino.PerfectClear
---@param queue string[]
---@param limit integer
---@param progress luamino.SolverProgress
---@return luamino.SolutionStep[][]
local function find(puzzle, queue, limit, progress)
  local found = {}
  puzzle:start(queue, limit)
  repeat
    local state = puzzle:wait(SECOND // 50)
    while #found < limit do
      local steps = puzzle:take()
      if not steps then break end
      found[#found + 1] = steps
    end
    progress.show("searched %d first moves, found %d solutions", state.settled, #found)
  until state.done or #found == limit
  return found
end

---@param flags table<string, any>
---@param given luamino.GivenBoard
---@param read_patterns fun(posed: luamino.SolverProblem): luamino.Patterns
---@return table result
local function solve_board(flags, given, read_patterns)
  local posed = problem.read(flags, given)
  if flags.limit and not posed.queue then fault.usage("--limit needs --queue") end
  local puzzle <close> = Solve.new(posed.search, {
    lines = posed.lines,
    hold = posed.hold,
    hard_drop_only = posed.hard_drop_only,
    threads = flags.jobs or math.min(system.cores, solver.MAX_THREADS),
  })
  local progress <close> = new_progress()
  if not posed.queue then
    local success, total = puzzle:count(read_patterns(posed), function(done, size)
      progress.show("searched %d of %d queues (%d%%)", done, size, 100 * done // size)
    end)
    return result_object({ success = success, total = total })
  end
  local queue, solutions = piece_names(posed.queue, posed.search.names), {}
  for i, steps in ipairs(find(puzzle, queue, flags.limit or USUAL_LIMIT, progress)) do
    solutions[i] = report.solution(posed.search, steps --[[@as luamino.LaidPiece[] ]])
  end
  return result_object({ success = solutions[1] and 1 or 0, total = 1, solutions = solutions })
end

---@param result table
---@param limit integer
local function print_for_people(result, limit)
  if not result.solutions then return print(report.share(result.success, result.total)) end
  for _, solution in ipairs(result.solutions) do
    report.print_solution(solution)
  end
  local found = #result.solutions
  local more = found == limit and "; a higher --limit may find more" or ""
  print(text.counted(found, "solution") .. more)
end

---@param board string
---@param result table
---@return string
local function csv_row(board, result)
  if result.error then return csv.row({ board, "", "", "" }) end
  local success, total = result.success, result.total
  return csv.row({ board, success, total, report.percent(success, total) })
end

--- Prints a line for each board as soon as it is solved. A faulty one does not stop the others.
---@param flags table<string, any>
---@param read_patterns fun(posed: luamino.SolverProblem): luamino.Patterns
---@return integer status
local function solve_list(flags, read_patterns)
  local status, lines = 0, fumen_list.lines(flags.boards)
  if flags.csv then io.write(CSV_HEAD) end
  local progress <close> = new_progress()
  for place, line in lines do
    local ok, result = fault.catch(function()
      return solve_board(flags, searches.page(fumen.decode(line), flags.page), read_patterns)
    end)
    progress.wipe()
    if not ok then
      text.warn(("%s: %s"):format(place, result.message))
      status, result = result.status, result_object({ error = result.message })
    end
    result.board = text.valid(line)
    if flags.json then
      json.print(result)
    elseif flags.csv then
      io.write(csv_row(line, result))
    elseif ok then
      print(report.share(result.success, result.total) .. "  " .. text.printable(line))
    end
    io.stdout:flush()
    progress.show("searched up to %s", text.printable(place))
  end
  return status
end

---@param flags table<string, any>
---@return integer? status
local function solve(_, flags)
  arguments.exclude(flags, "board", "boards")
  arguments.exclude(flags, "json", "csv")
  local read_patterns = problem.pattern_reader(flags)
  if flags.boards then return solve_list(flags, read_patterns) end
  local result = solve_board(flags, searches.read_board(flags), read_patterns)
  if flags.json then
    json.print(result)
  elseif flags.csv then
    io.write(CSV_HEAD, csv_row(flags.board or "", result))
  else
    print_for_people(result, flags.limit or USUAL_LIMIT)
  end
end

local integer = arguments.integer

---@type luamino.Command
return {
  summary = "finds perfect clears, or counts the queues that allow one",
  usage = "[--board FILE|FUMEN] --pattern PATTERN | --queue T,I,O [FLAG...]",
  flags = arguments.join(searches.flags, { fumen_list.FLAG, problem.LINES }, problem.flags, {
    { name = "queue", value = "T,I,O", parse = arguments.list, help = "one queue to solve" },
    {
      name = "limit",
      value = "N",
      parse = integer(1, MAX_LIMIT),
      help = "solutions; by default 10",
    },
    {
      name = "jobs",
      value = "N",
      parse = integer(1, solver.MAX_THREADS),
      help = "threads; by default one for each core",
    },
  }),
  run = solve,
}
