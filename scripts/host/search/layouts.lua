--- Layouts, which say where pieces lie but not in what order, and the queues that can build them.
local Solve = require("host.search.solve")
local core = require("luamino.core")
local fault = require("host.base.fault")
local native = require("luamino.layouts")
local patterns = require("host.search.patterns")
local solver = require("luamino.solver")

local MAX_QUEUES, MAX_LAYOUTS, MAX_PAIRS = 5000000, 500000, 1 << 31
local EFFORT = 4000000000

--- A piece of a layout.
---@class luamino.LaidPiece
---@field name string
---@field cells luamino.Point[] on the first board, before any row clears

---@class luamino.SolutionLayout
---@field tiles luamino.Tile[] in an order in which some queue builds it
---@field queues luamino.QueueSet those that can build it
---@field count integer of those

---@class luamino.BuildRules
---@field hold boolean
---@field hard_drop_only table<string, boolean> by name

--- Every queue of some patterns, in a row.
---@class luamino.QueueList
---@field kinds string a byte for each piece
---@field length integer of a queue
---@field count integer

local layouts = {}

--- Raises a usage fault if they are too many.
---@param all luamino.Patterns
---@param length integer to cut the queues to
---@return luamino.QueueList
function layouts.queues(all, length)
  local size, batches, batch = patterns.size(all, length), {}, {}
  if size > MAX_QUEUES then
    fault.usage("the limit is %d queues, and these are %d", MAX_QUEUES, size)
  end
  patterns.each(all, length, function(queue)
    batch[#batch + 1] = queue
    if #batch == 1000 then
      batches[#batches + 1], batch = table.concat(batch), {}
    end
  end)
  local kinds = table.concat(batches) .. table.concat(batch)
  return { kinds = kinds, length = length, count = #kinds // length }
end

---@param search luamino.Search
---@param queues luamino.QueueList
---@param number integer from 1
---@return string[] names
function layouts.queue(search, queues, number)
  local names, before = {}, (number - 1) * queues.length
  for i = 1, queues.length do
    names[i] = search.names[queues.kinds:byte(before + i) + 1]
  end
  return names
end

---@param set luamino.QueueSet
---@param number integer of a queue, from 1
---@return boolean
function layouts.has(set, number)
  return set:byte((number + 7) // 8) >> (number - 1) % 8 & 1 == 1
end

--- How many queues can build any of some layouts, and how many can build every one.
---@param list { queues: luamino.QueueSet }[]
---@return integer any
---@return integer every
function layouts.count_queues(list)
  local any, every, size = 0, 0, list[1] and #list[1].queues or 0
  for at = 1, size, 8 do
    local format, some, all = "<I" .. math.min(8, size - at + 1), 0, -1
    for _, layout in ipairs(list) do
      local bits = format:unpack(layout.queues, at)
      some, all = some | bits, all & bits
    end
    for bit = 0, 63 do
      any, every = any + (some >> bit & 1), every + (all >> bit & 1)
    end
  end
  return any, every
end

--- Asks the rules state where pieces can go, and remembers its answers.
---@param search luamino.Search
---@return fun(bitboard: luamino.Bitboard, kind: integer, placement: luamino.Placement): boolean
local function ask_rules(search)
  local answers = setmetatable({}, { __mode = "v" })
  return function(bitboard, kind, placement)
    local key = ("<jB"):pack(bitboard:hash(), kind)
    local reached = answers[key] or search:reached(search.names[kind + 1], bitboard)
    answers[key] = reached
    return reached[placement] == true
  end
end

---@param search luamino.Search
---@param rules luamino.BuildRules
---@param queues luamino.QueueList
---@param lines integer
---@return luamino.Mover[]
---@return table options
local function prepare(search, rules, queues, lines)
  local movers, hard_drop_only = Solve.by_kind(search, rules.hard_drop_only)
  return movers,
    {
      lines = math.max(lines, search.bitboard:height()),
      hold = rules.hold,
      hard_drop_only = hard_drop_only,
      reachable = search.scripted and ask_rules(search) or nil,
      queues = queues.kinds,
      length = queues.length,
    }
end

---@param tiles luamino.Tile[]
---@return string key the same for the same pieces on the same cells
local function key_of(tiles)
  local keys = {}
  for i, tile in ipairs(tiles) do
    keys[i] = tile.kind .. " " .. table.concat(tile, " ")
  end
  table.sort(keys)
  return table.concat(keys, ",")
end

---@class luamino.Area
---@field fill luamino.Bitboard empty cells that must be covered
---@field margin? luamino.Bitboard empty cells that may be
---@field least? integer pieces
---@field most integer pieces
---@field accept? fun(tiles: luamino.Tile[]): boolean

--- The layouts of an area that some queue can build, those with the most queues first.
---@param search luamino.Search
---@param rules luamino.BuildRules
---@param queues luamino.QueueList
---@param area luamino.Area
---@param report fun(done: number, found: integer) called now and then
---@return luamino.SolutionLayout[]
function layouts.find(search, rules, queues, area, report)
  local margin, found, places = area.margin or core.bitboard(search.bitboard:size()), {}, {}
  local movers, options =
    prepare(search, rules, queues, math.max(area.fill:height(), margin:height()))
  local most, seen = math.min(MAX_LAYOUTS, MAX_PAIRS // queues.count), {}
  options.fill, options.margin = area.fill, margin
  options.least, options.most = area.least or 0, area.most
  function options.progress(done)
    report(done, #found)
  end
  function options.found(tiles, set, count)
    local key = key_of(tiles)
    if seen[key] or area.accept and not area.accept(tiles) then return end
    if #found == most then
      fault.usage(
        "with %d queues the limit is %d solutions, and there are more",
        queues.count,
        most
      )
    end
    local layout = { tiles = tiles, queues = set, count = count }
    seen[key], found[#found + 1], places[layout] = true, layout, #found
  end
  native.find(search.bitboard, movers, options)
  table.sort(found, function(a, b)
    return a.count > b.count or a.count == b.count and places[a] < places[b]
  end)
  return found
end

--- The fewest layouts among which every queue that can build any still has one.
---@param list luamino.SolutionLayout[]
---@param queues luamino.QueueList
---@return luamino.SolutionLayout[]
---@return boolean is_proven or else none can be left out, but others may do with fewer
function layouts.fewest(list, queues)
  local sets, chosen = {}, {}
  for i, layout in ipairs(list) do
    sets[i] = layout.queues
  end
  local indices, is_proven = native.fewest(sets, queues.count, EFFORT)
  for i, index in ipairs(indices) do
    chosen[i] = list[index]
  end
  return chosen, is_proven
end

---@param search luamino.Search
---@param tiles luamino.Tile[]
---@return luamino.LaidPiece[]
function layouts.pieces(search, tiles)
  local pieces, width = {}, search.bitboard:size()
  for number, tile in ipairs(tiles) do
    local cells = {}
    for i = 1, #tile, 2 do
      for x = 0, width - 1 do
        if tile[i + 1] >> x & 1 == 1 then cells[#cells + 1] = { x, tile[i] } end
      end
    end
    pieces[number] = { name = search.names[tile.kind + 1], cells = cells }
  end
  return pieces
end

--- The queues that can build a layout.
---@param search luamino.Search
---@param rules luamino.BuildRules
---@param queues luamino.QueueList
---@param pieces luamino.LaidPiece[] on different empty cells
---@return luamino.SolutionLayout
function layouts.cover(search, rules, queues, pieces)
  if #pieces > solver.MAX_QUEUE then
    fault.usage("the solver takes up to %d pieces, and there are %d", solver.MAX_QUEUE, #pieces)
  end
  local tiles, lines = {}, 1
  for i, piece in ipairs(pieces) do
    local rows = core.bitboard(search.bitboard:size())
    for _, cell in ipairs(piece.cells) do
      rows:set_row(cell[2], rows:row(cell[2]) | 1 << cell[1])
    end
    tiles[i], lines = { kind = search.kinds[piece.name] }, math.max(lines, rows:height())
    for y = 0, rows:height() - 1 do
      if rows:row(y) ~= 0 then table.move({ y, rows:row(y) }, 1, 2, #tiles[i] + 1, tiles[i]) end
    end
  end
  local movers, options = prepare(search, rules, queues, lines)
  local set, count = native.cover(search.bitboard, movers, options, tiles)
  return { tiles = tiles, queues = set, count = count }
end

return layouts
