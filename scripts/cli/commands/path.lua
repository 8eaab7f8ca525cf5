--- `luamino path`: every perfect clear of a board, with the queues that can make each.
local Solve = require("host.search.solve")
local arguments = require("cli.flags.arguments")
local layouts = require("host.search.layouts")
local patterns = require("host.search.patterns")
local problem = require("cli.solver.problem")
local report = require("cli.solver.report")
local searches = require("cli.flags.search")

---@param flags table<string, any>
local function path(_, flags)
  local posed = problem.read(flags, searches.read_board(flags))
  local search, all = posed.search, problem.pattern_reader(flags)(posed)
  local gaps, names = Solve.check_size(search, posed.lines), patterns.names(all, search.names)
  local length = Solve.useful_length(search, gaps, posed.hold, names, all.length)
  local fill, width = search.bitboard:copy(), search.bitboard:size()
  for y = 0, posed.lines - 1 do
    fill:set_row(y, ~fill:row(y) & (1 << width) - 1)
  end
  report.layouts(flags, posed, layouts.queues(all, length), { fill = fill, most = length })
end

---@type luamino.Command
return {
  summary = "lists a board's perfect clears, or the fewest to learn",
  usage = "[--board FILE|FUMEN] --pattern PATTERN [FLAG...]",
  flags = arguments.join(searches.flags, { problem.LINES }, problem.flags, report.flags),
  run = path,
}
