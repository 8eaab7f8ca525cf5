--- `luamino solve`: the chance of a perfect clear, or the ways to make one.
local Solve = require("host.search.solve")
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local finder_options = require("host.search.finder_options")
local fumen = require("host.fumen")
local json = require("host.base.json")
local patterns = require("host.search.patterns")
local piece_names = require("cli.flags.piece_names")
local searches = require("cli.flags.search")
local solver = require("luamino.solver")
local system = require("luamino.system")
local text = require("host.base.text")

local SECOND, MAX_FILE = 1000000000, 4 * 1024 * 1024
local USUAL_LINES, USUAL_LIMIT, MAX_LIMIT = 4, 10, 10000

local result_object = json.object({ "success", "total", "solutions" })
local solution_object = json.object({ "order", "board", "fumen" })

--- Shows a line on standard error once a run has lasted two seconds: rewritten in place on a
--- terminal, and otherwise every ten seconds.
---@return { show: fun(format: string, ...: any) } progress closing it wipes the line
local function new_progress()
  local due, in_place, is_shown = system.now() + 2 * SECOND, system.is_terminal("stderr"), false
  local progress = {}
  function progress.show(format, ...)
    if system.now() < due then return end
    due, is_shown = system.now() + (in_place and SECOND // 5 or 10 * SECOND), in_place
    io.stderr:write((in_place and "\r%s\27[K" or "%s\n"):format(format:format(...)))
  end
  return setmetatable(progress, {
    __close = function()
      if is_shown then io.stderr:write("\r\27[K") end
    end,
  })
end

---@param puzzle luamino.PerfectClear
---@param all luamino.Patterns
---@return table result
local function count(puzzle, all)
  local progress <close> = new_progress()
  local success, total = puzzle:count(all, function(done, size)
    progress.show("searched %d of %d queues (%d%%)", done, size, 100 * done // size)
  end)
  return { success = success, total = total }
end

--- The rows to clear, from the top, with "#" for the cells that were there before.
---@param steps luamino.SolutionStep[]
---@param width integer
---@param lines integer
---@param letter fun(name: string): string
---@return string[]
local function draw(steps, width, lines, letter)
  local letters, rows = {}, {}
  for _, step in ipairs(steps) do
    for _, cell in ipairs(step.cells) do
      letters[cell[2] * width + cell[1]] = letter(step.name)
    end
  end
  for y = 0, lines - 1 do
    local row = {}
    for x = 0, width - 1 do
      row[x + 1] = letters[y * width + x] or "#"
    end
    rows[lines - y] = table.concat(row)
  end
  return rows
end

---@param search luamino.Search
---@param lines integer
---@param steps luamino.SolutionStep[]
---@return table
local function describe(search, lines, steps)
  local width, order = search.bitboard:size(), {}
  for i, step in ipairs(steps) do
    order[i] = step.name
  end
  local board = draw(steps, width, lines, function(name)
    return name:match(utf8.charpattern)
  end)
  local colored = draw(steps, width, lines, function(name)
    return search.letters[name] or "#"
  end)
  local fits = width == fumen.WIDTH and lines <= fumen.HEIGHT
  local encoded = fits and fumen.encode({ { board = colored, comment = table.concat(order, " ") } })
  return solution_object({ order = order, board = board, fumen = encoded or json.null })
end

---@param puzzle luamino.PerfectClear
---@param queue string[]
---@param limit integer
---@return luamino.SolutionStep[][]
local function find(puzzle, queue, limit)
  local progress <close> = new_progress()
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

---@param result table
---@param limit integer
local function print_for_people(result, limit)
  if not result.solutions then
    local rate = 100 * result.success / result.total
    return print(("%d of %d queues (%.2f%%)"):format(result.success, result.total, rate))
  end
  for _, solution in ipairs(result.solutions) do
    print(text.printable(table.concat(solution.order, " ")))
    print(text.printable(table.concat(solution.board, "\n")))
    print(solution.fumen ~= json.null and solution.fumen .. "\n" or "")
  end
  local found = #result.solutions
  local more = found == limit and "; a higher --limit may find more" or ""
  print(text.counted(found, "solution") .. more)
end

---@param flags table<string, any>
---@param given luamino.FinderOptions
---@param names string[]
---@return luamino.Patterns
local function read_patterns(flags, given, names)
  local path = flags["pattern-file"]
  if path then return patterns.parse(text.read(path, MAX_FILE), names, path, true) end
  if flags.pattern then return patterns.parse(flags.pattern, names, "--pattern") end
  if not given.pattern then
    fault.usage("solve needs pieces, as in --pattern '*p7' or --queue T,I,O")
  end
  return patterns.parse(given.pattern, names, "the fumen's comment")
end

--- What a fumen's comment asks for, wherever no flag says otherwise.
---@param flags table<string, any>
---@param comment string?
---@return luamino.FinderOptions
local function read_comment(flags, comment)
  local pieces = flags.pattern or flags["pattern-file"] or flags.queue
  local asked = finder_options.parse(comment or "", {
    pieces = pieces,
    drop = flags.drop,
    kicks = flags.rotation,
    hold = flags["no-hold"],
    lines = flags.lines,
  })
  if pieces then asked.queue = nil end
  return asked
end

--- The names of the pieces that may only be dropped straight down.
---@param search luamino.Search
---@param drop luamino.FinderDrop?
---@return table<string, boolean>
local function hard_dropped(search, drop)
  local names = {}
  for _, name in ipairs(search.names) do
    names[name] = drop == "hard" or drop == "tsoft" and search.letters[name] ~= "T"
  end
  return names
end

---@param flags table<string, any>
local function solve(_, flags)
  arguments.exclude(flags, "pattern", "pattern-file", "queue")
  local given = searches.read_board(flags)
  local asked = read_comment(flags, given.comment)
  local queue, drop = flags.queue or asked.queue and { asked.queue }, flags.drop or asked.drop
  if flags.limit and not queue then fault.usage("--limit needs --queue") end
  flags.flip = flags.flip or drop == "180"
  local search, limit = searches.load(flags, given), flags.limit or USUAL_LIMIT
  local lines = flags.lines or given.lines or asked.lines or USUAL_LINES
  local puzzle <close> = Solve.new(search, {
    lines = lines,
    hold = not flags["no-hold"] and asked.hold ~= false,
    hard_drop_only = hard_dropped(search, drop),
    threads = flags.jobs or math.min(system.cores, solver.MAX_THREADS),
  })
  local result
  if queue then
    local found = find(puzzle, piece_names(queue, search.names), limit)
    result = { success = found[1] and 1 or 0, total = 1, solutions = {} }
    for i, steps in ipairs(found) do
      result.solutions[i] = describe(search, lines, steps)
    end
  else
    result = count(puzzle, read_patterns(flags, asked, search.names))
  end
  if flags.json then return json.print(result_object(result)) end
  print_for_people(result, limit)
end

local integer = arguments.integer

---@type luamino.Command
return {
  summary = "finds perfect clears, or counts the queues that allow one",
  usage = "[--board FILE|FUMEN] --pattern PATTERN | --queue T,I,O [FLAG...]",
  flags = arguments.join(searches.flags, {
    { name = "lines", value = "N", parse = integer(1, 128), help = "to clear; by default 4" },
    { name = "pattern", value = "PATTERN", help = "the queues to count, such as 'I,*p4'" },
    { name = "pattern-file", value = "FILE", help = "the same, a pattern to a line" },
    { name = "queue", value = "T,I,O", parse = arguments.list, help = "one queue to solve" },
    {
      name = "limit",
      value = "N",
      parse = integer(1, MAX_LIMIT),
      help = "solutions; by default 10",
    },
    {
      name = "drop",
      value = "KIND",
      parse = finder_options.drop,
      help = "soft, hard, 180 or tsoft; by default soft",
    },
    { name = "no-hold", help = "plays the pieces in order" },
    {
      name = "jobs",
      value = "N",
      parse = integer(1, solver.MAX_THREADS),
      help = "threads; by default one for each core",
    },
    { name = "json", help = "prints JSON" },
  }),
  run = solve,
}
