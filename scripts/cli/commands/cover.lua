--- `luamino cover`: the queues that can build what some fumens show.
local arguments = require("cli.flags.arguments")
local csv = require("host.base.csv")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local fumen_list = require("cli.solver.fumen_list")
local json = require("host.base.json")
local layouts = require("host.search.layouts")
local new_progress = require("cli.solver.progress")
local pictures = require("host.search.pictures")
local problem = require("cli.solver.problem")
local report = require("cli.solver.report")
local searches = require("cli.flags.search")
local text = require("host.base.text")

local MIRRORED = { J = "L", L = "J", S = "Z", Z = "S" }

local result_object = json.object({ "any", "every", "total", "fumens" })
local fumen_object = json.object({ "fumen", "mirrored", "success" })

---@class luamino.Covered
---@field fumen string as it was given
---@field mirrored boolean
---@field success integer
---@field queues luamino.QueueSet

--- The pages of a fumen. As in solution-finder, "#2:5" after it chooses some.
---@param written string
---@return luamino.FumenPage[]
local function read_pages(written)
  local at, from, to = written:match("()#(%d*):(%d*)$")
  local pages = fumen.decode(at and written:sub(1, at - 1) or written)
  local first, last = tonumber(from or "") or 1, tonumber(to or "") or #pages
  if first < 1 or first > last or last > #pages then
    fault.usage("it has %s, and so no pages %s:%s", text.counted(#pages, "page"), from, to)
  end
  return table.move(pages, first, last, 1, {})
end

---@param pages luamino.FumenPage[]
---@return luamino.FumenPage[]
local function mirror(pages)
  local mirrored = {}
  for number, page in ipairs(pages) do
    local board, piece = {}, page.piece
    for i, row in ipairs(page.board) do
      board[i] = row:reverse()
    end
    if piece then
      local cells = {}
      for i, cell in ipairs(piece.cells) do
        cells[i] = { fumen.WIDTH - 1 - cell[1], cell[2] }
      end
      piece = { name = MIRRORED[piece.name] or piece.name, cells = cells }
    end
    mirrored[number] = { board = board, piece = piece, lock = page.lock }
  end
  return mirrored
end

--- The fumens of the command line and of `--boards`, each with its place.
---@param operands string[]
---@param path string?
---@return [string, string][]
local function gather(operands, path)
  local given = {}
  for i, written in ipairs(operands) do
    given[i] = { "fumen " .. i, written }
  end
  if path then
    for place, line in fumen_list.lines(path) do
      given[#given + 1] = { place, line }
    end
  end
  return given[1] and given or fault.usage("cover needs fumens, or a file of them in --boards")
end

---@param each luamino.Covered
---@return string
local function label(each)
  return each.fumen .. (each.mirrored and "#mirror" or "")
end

---@param list luamino.Covered[]
---@param search luamino.Search
---@param queues luamino.QueueList
local function print_csv(list, search, queues)
  local row = { "queue" }
  for i, each in ipairs(list) do
    row[i + 1] = label(each)
  end
  io.write(csv.row(row))
  for number = 1, queues.count do
    row[1] = report.queue(layouts.queue(search, queues, number))
    for i, each in ipairs(list) do
      row[i + 1] = layouts.has(each.queues, number) and "O" or "X"
    end
    io.write(csv.row(row))
  end
end

---@param list luamino.Covered[]
---@param total integer
---@param as_json boolean?
local function print_counts(list, total, as_json)
  local any, every = layouts.count_queues(list)
  if as_json then
    local fumens = {}
    for i, each in ipairs(list) do
      fumens[i] =
        fumen_object({ fumen = each.fumen, mirrored = each.mirrored, success = each.success })
    end
    return json.print(result_object({ any = any, every = every, total = total, fumens = fumens }))
  end
  for _, each in ipairs(list) do
    print(report.share(each.success, total) .. "  " .. text.printable(label(each)))
  end
  if not list[2] then return end
  print(report.share(any, total) .. "  can build at least one")
  print(report.share(every, total) .. "  can build every one")
end

---@param operands string[]
---@param flags table<string, any>
local function cover(operands, flags)
  arguments.exclude(flags, "json", "csv")
  local posed = problem.read(flags, { board = {} })
  local all = problem.pattern_reader(flags)(posed)
  local given, queues, list = gather(operands, flags.boards), layouts.queues(all, all.length), {}
  ---@param written string
  ---@param mirrored boolean
  local function add(written, mirrored)
    local pages = mirrored and mirror(read_pages(written)) or read_pages(written)
    local search = posed.search:on(pages[1].board)
    local pieces = pictures.read_pages(search, pages)
    if not pieces[1] then fault.usage("no page places a piece; each piece needs a page") end
    local layout = layouts.cover(search, posed, queues, pieces)
    list[#list + 1] =
      { fumen = written, mirrored = mirrored, success = layout.count, queues = layout.queues }
  end
  local progress <close> = new_progress()
  for number, each in ipairs(given) do
    progress.show("tried %d of %d fumens", number - 1, #given)
    local ok, cause = fault.catch(add, each[2], false)
    if not ok then fault.usage("%s: %s", each[1], cause.message) end
    if flags.mirror then add(each[2], true) end
  end
  progress.wipe()
  if flags.csv then return print_csv(list, posed.search, queues) end
  print_counts(list, queues.count, flags.json)
end

---@type luamino.Command
return {
  summary = "counts the queues that can build what fumens show",
  usage = "[FUMEN...] [--boards FILE] --pattern PATTERN [FLAG...]",
  operands = { 0, math.huge },
  flags = arguments.join({
    fumen_list.FLAG,
    { name = "mirror", help = "tries the mirror image of each too" },
  }, searches.rule_flags, problem.flags),
  run = cover,
}
