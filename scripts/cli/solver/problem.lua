--- The flags that `solve`, `path`, `cover` and `setup` share, read together with a fumen's comment.
local arguments = require("cli.flags.arguments")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local finder_options = require("host.search.finder_options")
local patterns = require("host.search.patterns")
local searches = require("cli.flags.search")
local text = require("host.base.text")

local problem = {}

local MAX_FILE, USUAL_LINES = 4 * 1024 * 1024, 4

---@type luamino.Flag[]
problem.flags = {
  { name = "pattern", value = "PATTERN", help = "the queues to try, such as 'I,*p4'" },
  { name = "pattern-file", value = "FILE", help = "the same, a pattern to a line" },
  {
    name = "drop",
    value = "KIND",
    parse = finder_options.drop,
    help = "soft, hard, 180 or tsoft; by default soft",
  },
  { name = "no-hold", help = "plays the pieces in order" },
  { name = "json", help = "prints JSON" },
  { name = "csv", help = "prints CSV, for a spreadsheet" },
}

---@type luamino.Flag
problem.LINES = {
  name = "lines",
  value = "N",
  parse = arguments.integer(1, 128),
  help = "to clear; by default 4",
}

---@class luamino.SolverProblem: luamino.BuildRules
---@field search luamino.Search
---@field lines integer to clear
---@field queue string[]? as written, if there is just one
---@field pattern string? of the fumen's comment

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

--- A fumen's comment counts wherever no flag says otherwise.
---@param flags table<string, any>
---@param given luamino.GivenBoard
---@return luamino.SolverProblem
function problem.read(flags, given)
  local pieces = flags.pattern or flags["pattern-file"] or flags.queue
  local asked = finder_options.parse(given.comment or "", {
    pieces = pieces,
    drop = flags.drop,
    kicks = flags.rotation,
    hold = flags["no-hold"],
    lines = flags.lines,
  })
  local drop, rules = flags.drop or asked.drop, copy(flags)
  rules.flip, rules.rotation = flags.flip or drop == "180", flags.rotation or asked.rotation
  local search = searches.load(rules, given)
  return {
    search = search,
    lines = flags.lines or given.lines or asked.lines or USUAL_LINES,
    hold = not flags["no-hold"] and asked.hold ~= false,
    hard_drop_only = hard_dropped(search, drop),
    queue = flags.queue or not pieces and asked.queue and { asked.queue } or nil,
    pattern = asked.pattern or asked.queue,
  }
end

--- Makes a function that gives a problem's patterns. A file is read once, as it may be a pipe.
---@param flags table<string, any>
---@return fun(posed: luamino.SolverProblem): luamino.Patterns
function problem.pattern_reader(flags)
  arguments.exclude(flags, "pattern", "pattern-file", "queue")
  local path = flags["pattern-file"]
  local contents = path and text.read(path, MAX_FILE)
  return function(posed)
    local names = posed.search.names
    if contents then return patterns.parse(contents, names, path, true) end
    if flags.pattern then return patterns.parse(flags.pattern, names, "--pattern") end
    if not posed.pattern then fault.usage("the search needs pieces, as in --pattern '*p7'") end
    return patterns.parse(posed.pattern, names, "the fumen's comment")
  end
end

return problem
