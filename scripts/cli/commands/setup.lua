--- `luamino setup`: the ways to build a shape.
local arguments = require("cli.flags.arguments")
local core = require("luamino.core")
local fault = require("host.base.fault")
local field_file = require("host.search.field_file")
local layouts = require("host.search.layouts")
local patterns = require("host.search.patterns")
local problem = require("cli.solver.problem")
local report = require("cli.solver.report")
local searches = require("cli.flags.search")
local solver = require("luamino.solver")

-- stylua: ignore
local COLORS = {
  CYAN = "I", BLUE = "J", ORANGE = "L", YELLOW = "O", GREEN = "S", PURPLE = "T", RED = "Z",
}

---@param word string
---@return string? letters
---@return string expected
local function parse_colors(word)
  local letters = COLORS[word:upper()] or word:upper():gsub("[%s,]", ""):match("^[IJLOSTZ]+$")
  return letters, "the letters of pieces, such as I or TO"
end

--- The board, and the marks in it of the cells to fill and of the margin.
---@param flags table<string, any>
---@return luamino.GivenBoard
---@return string fill
---@return string margin
local function read_board(flags)
  if not flags.board then fault.usage("setup needs a shape to build, in --board") end
  if flags.fill then
    local both = flags.margin and flags.fill:match("[" .. flags.margin .. "]")
    if both then fault.usage("%s is in both --fill and --margin", both) end
    return searches.read_board(flags), flags.fill, flags.margin or ""
  end
  local board = not (flags.margin or flags.page) and field_file.read_setup(flags.board, flags.width)
  if not board then fault.usage("say which colour marks the cells to fill, as in --fill I") end
  return { board = board }, "*", "+"
end

--- The cells that have one of some marks, and their number.
---@param search luamino.Search
---@param rows string[]
---@param marks string
---@return luamino.Bitboard
---@return integer count
local function marked(search, rows, marks)
  local cells, count = core.bitboard(search.bitboard:size()), 0
  for i, row in ipairs(rows) do
    for at, mark in row:upper():gmatch("()(.)") do
      if marks:find(mark, 1, true) then
        cells:set_row(#rows - i, cells:row(#rows - i) | 1 << at - 1)
        count = count + 1
      end
    end
  end
  return cells, count
end

--- Makes a test of whether a layout leaves no empty cell under a filled one.
---@param search luamino.Search
---@return fun(tiles: luamino.Tile[]): boolean
local function without_holes(search)
  local stack, full = search.bitboard:copy(), (1 << search.bitboard:size()) - 1
  return function(tiles)
    search.bitboard:copy(stack)
    for _, tile in ipairs(tiles) do
      for i = 1, #tile, 2 do
        stack:set_row(tile[i], stack:row(tile[i]) | tile[i + 1])
      end
    end
    local above = 0
    for y = stack:height() - 1, 0, -1 do
      if above & ~stack:row(y) ~= 0 then return false end
      if stack:row(y) ~= full then above = stack:row(y) end
    end
    return true
  end
end

---@param flags table<string, any>
local function setup(_, flags)
  local given, fill_marks, margin_marks = read_board(flags)
  local rows, marks = given.board, fill_marks .. margin_marks
  given.board = {}
  for i, row in ipairs(rows) do
    given.board[i] = row:upper():gsub("[" .. marks .. "]", ".")
  end
  local posed = problem.read(flags, given)
  local search, all = posed.search, problem.pattern_reader(flags)(posed)
  local fill, needed = marked(search, rows, fill_marks)
  local margin, spare = marked(search, rows, margin_marks)
  if needed == 0 then fault.usage("no cell of the board is marked %s, to be filled", fill_marks) end
  if needed + spare > solver.MAX_GAPS then
    fault.usage("%d cells are marked, and the limit is %d", needed + spare, solver.MAX_GAPS)
  end
  if (flags.use or 0) > all.length then
    fault.usage("--use is %d, and the pattern has %d pieces", flags.use, all.length)
  end
  local most = 0
  for _, name in ipairs(patterns.names(all, search.names)) do
    most = math.max(most, (needed + spare) // search.sizes[name])
  end
  most = math.min(flags.use or most, all.length)
  local length = math.min(math.max(most, 1) + (posed.hold and 1 or 0), all.length)
  local area = { fill = fill, margin = margin, least = flags.use, most = most }
  area.accept = flags["no-holes"] and without_holes(search)
  report.layouts(flags, posed, layouts.queues(all, length), area)
end

---@type luamino.Command
return {
  summary = "lists the ways to build a shape, such as an opener",
  usage = "--board FILE|FUMEN [--fill I [--margin O]] --pattern PATTERN [FLAG...]",
  flags = arguments.join(searches.flags, {
    { name = "fill", value = "COLOURS", parse = parse_colors, help = "of cells to be covered" },
    { name = "margin", value = "COLOURS", parse = parse_colors, help = "of cells that may be" },
    {
      name = "use",
      value = "N",
      parse = arguments.integer(1, solver.MAX_QUEUE),
      help = "pieces exactly; by default those that it takes",
    },
    { name = "no-holes", help = "leaves no empty cell under a filled one" },
  }, problem.flags, report.flags),
  run = setup,
}
