--- Prints solutions: for people, or as JSON, CSV or a fumen.
local arguments = require("cli.flags.arguments")
local csv = require("host.base.csv")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local json = require("host.base.json")
local layouts = require("host.search.layouts")
local new_progress = require("cli.solver.progress")
local pictures = require("host.search.pictures")
local text = require("host.base.text")

local report = {}

local result_object = json.object({ "success", "total", "found", "proven", "solutions" })
local solution_object = json.object({ "order", "board", "fumen", "success" })

--- Those of `path` and `setup`.
---@type luamino.Flag[]
report.flags = {
  { name = "minimal", help = "only the fewest solutions that cover the queues" },
  { name = "by-queue", help = "with --csv, a row for each queue" },
  { name = "fumen", help = "prints one fumen, with a page for each solution" },
  { name = "split", help = "gives each piece of a solution a page of its own" },
}

---@param success integer
---@param total integer
---@return string
function report.share(success, total)
  return ("%d of %d queues (%.2f%%)"):format(success, total, 100 * success / total)
end

---@param success integer
---@param total integer
---@return number
function report.percent(success, total)
  return tonumber(("%.2f"):format(100 * success / total)) --[[@as number]]
end

--- Names of one letter are written with nothing between them.
---@param names string[]
---@return string
function report.queue(names)
  local joined = table.concat(names)
  return joined:find("^%a*$") and #joined == #names and joined or table.concat(names, " ")
end

---@param pieces luamino.LaidPiece[]
---@return string[]
local function order_of(pieces)
  local order = {}
  for i, piece in ipairs(pieces) do
    order[i] = piece.name
  end
  return order
end

---@class luamino.Solution
---@field order string[]
---@field board string[]
---@field fumen string|userdata or JSON's null
---@field success integer? the queues that can build it

---@param search luamino.Search
---@param pieces luamino.LaidPiece[]
---@param split? boolean
---@return luamino.Solution
function report.solution(search, pieces, split)
  local order = order_of(pieces)
  local pages = pictures.pages(search, pieces, table.concat(order, " "), split)
  local encoded = pages and fumen.encode(pages) or json.null
  return solution_object({ order = order, board = pictures.rows(search, pieces), fumen = encoded })
end

---@param solution luamino.Solution
---@param note? string to follow the order
function report.print_solution(solution, note)
  print(text.printable(table.concat(solution.order, " ") .. (note and ": " .. note or "")))
  print(text.printable(table.concat(solution.board, "\n")))
  print(solution.fumen ~= json.null and solution.fumen .. "\n" or "")
end

--- A solution's fumen, or failing that its rows.
---@param solution luamino.Solution
---@return string
local function in_one_line(solution)
  return solution.fumen ~= json.null and solution.fumen --[[@as string]]
    or table.concat(solution.board, "/")
end

---@param search luamino.Search
---@param queues luamino.QueueList
---@param list luamino.SolutionLayout[]
---@param split boolean?
local function print_fumen(search, queues, list, split)
  local all = {}
  for _, layout in ipairs(list) do
    local pieces = layouts.pieces(search, layout.tiles)
    local comment = report.queue(order_of(pieces))
      .. ": "
      .. report.share(layout.count, queues.count)
    local pages = pictures.pages(search, pieces, comment, split)
      or fault.usage("a fumen is %d wide and at most %d high", fumen.WIDTH, fumen.HEIGHT)
    table.move(pages, 1, #pages, #all + 1, all)
  end
  if not all[1] then return text.warn("no solutions") end
  print(fumen.encode(all))
end

---@param search luamino.Search
---@param queues luamino.QueueList
---@param list luamino.SolutionLayout[]
---@param solutions luamino.Solution[]
local function print_by_queue(search, queues, list, solutions)
  io.write(csv.row({ "queue", "solutions", "fumens" }))
  for number = 1, queues.count do
    local own = {}
    for i, layout in ipairs(list) do
      if layouts.has(layout.queues, number) then own[#own + 1] = in_one_line(solutions[i]) end
    end
    local queue = report.queue(layouts.queue(search, queues, number))
    io.write(csv.row({ queue, #own, table.concat(own, ";") }))
  end
end

---@param result table
local function print_csv(result)
  io.write(csv.row({ "fumen", "order", "success", "total", "percent" }))
  for _, solution in ipairs(result.solutions) do
    local success, total, order = solution.success, result.total, report.queue(solution.order)
    io.write(
      csv.row({ in_one_line(solution), order, success, total, report.percent(success, total) })
    )
  end
end

---@param result table
local function print_for_people(result)
  for _, solution in ipairs(result.solutions) do
    report.print_solution(solution, report.share(solution.success, result.total))
  end
  local found = text.counted(result.found, "solution")
  if result.proven ~= nil and result.found > 0 then
    found = ("%d of %s"):format(#result.solutions, found)
  end
  print(("%s, for %s"):format(found, report.share(result.success, result.total)))
end

--- Finds the layouts of an area, and prints them as the flags ask.
---@param flags table<string, any>
---@param posed luamino.SolverProblem
---@param queues luamino.QueueList
---@param area luamino.Area
function report.layouts(flags, posed, queues, area)
  arguments.exclude(flags, "json", "csv", "fumen")
  if flags["by-queue"] and not flags.csv then fault.usage("--by-queue needs --csv") end
  local search = posed.search
  local progress <close> = new_progress()
  local list = layouts.find(search, posed, queues, area, function(done, found)
    progress.show("searched about %.0f%%, found %d solutions", 100 * done, found)
  end)
  local result = { success = layouts.count_queues(list), total = queues.count, found = #list }
  if flags.minimal then
    progress.show("choosing among %d solutions", #list)
    list, result.proven = layouts.fewest(list, queues)
  end
  progress.wipe()
  if result.proven == false then
    text.warn("None of these solutions can be left out, but a smaller set of others may exist.")
  end
  if flags.fumen then return print_fumen(search, queues, list, flags.split) end
  result.solutions = {}
  for i, layout in ipairs(list) do
    progress.show("drew %d of %d solutions", i - 1, #list)
    result.solutions[i] = report.solution(search, layouts.pieces(search, layout.tiles), flags.split)
    result.solutions[i].success = layout.count
  end
  progress.wipe()
  if flags.json then return json.print(result_object(result)) end
  if flags["by-queue"] then return print_by_queue(search, queues, list, result.solutions) end
  if flags.csv then return print_csv(result) end
  print_for_people(result)
end

return report
