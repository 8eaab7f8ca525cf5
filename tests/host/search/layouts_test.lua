-- The layouts of an area and their queues, against playing every queue in every way.
local Search = require("host.search")
local core = require("luamino.core")
local layouts = require("host.search.layouts")
local native = require("luamino.layouts")
local patterns = require("host.search.patterns")
local t = require("support.test")

local function key_of(pieces)
  local keys = {}
  for i, piece in ipairs(pieces) do
    local cells = {}
    for number, cell in ipairs(piece.cells) do
      cells[number] = cell[1] .. "," .. cell[2]
    end
    table.sort(cells)
    keys[i] = piece.name .. " " .. table.concat(cells, " ")
  end
  table.sort(keys)
  return table.concat(keys, "; ")
end

local function has(bitboard, x, y)
  return bitboard:row(y) >> x & 1 == 1
end

--- The keys of what one queue can build. `rows` are the first board's rows that are left.
local function build_naively(case, queue)
  local search, area, found, laid = case.search, case.area, {}, {}
  local full = (1 << search.bitboard:size()) - 1
  local function go(stack, rows, left, to_fill)
    if to_fill == 0 and #laid >= (area.least or 0) then found[key_of(laid)] = true end
    if #laid == area.most then return end
    for choice = 1, math.min(#left, case.hold and 2 or 1) do
      local rest = { table.unpack(left) }
      local name = table.remove(rest, choice)
      local mover = search.movers[name]
      for _, placement in ipairs(search:placements(name, stack)) do
        local cells, fits, filled, after = {}, true, 0, stack:copy()
        for i, cell in ipairs(mover:cells(placement)) do
          local x, y = cell[1], rows[cell[2] + 1]
          fits = fits and y and (has(area.fill, x, y) or has(area.margin, x, y))
          fits = fits and not (case.hard_drop_only[name] and stack:heights()[x + 1] > cell[2])
          if not fits then break end
          cells[i], filled = { x, y }, filled + (has(area.fill, x, y) and 1 or 0)
          after:set_row(cell[2], after:row(cell[2]) | 1 << x)
        end
        if fits and (filled > 0 or area.least) then
          local kept = {}
          for i, y in ipairs(rows) do
            if after:row(i - 1) ~= full then kept[#kept + 1] = y end
          end
          stack:place(mover, placement, after)
          table.insert(laid, { name = name, cells = cells })
          go(after, kept, rest, to_fill - filled)
          table.remove(laid)
        end
      end
    end
  end
  go(search.bitboard, { 0, 1, 2, 3 }, queue, case.to_fill)
  return found
end

--- Three or four ragged rows, whose gaps are to be filled or, in every other case, perhaps filled.
local function random_case(round, request)
  local width, lines, has_margin = math.random(4, 6), math.random(3, 4), round % 2 == 0
  local marks, gaps = {}, has_margin and math.random(10, 13) or 12
  for y = 1, lines do
    marks[y] = { "?" }
  end
  for _ = lines + 1, math.min(gaps, width * lines) do
    local row
    repeat
      row = marks[math.random(lines)]
    until #row < width
    row[#row + 1] = "?"
  end
  request.board = {}
  for y, row in ipairs(marks) do
    request.board[lines + 1 - y] = ("."):rep(#row) .. ("#"):rep(width - #row)
  end
  local search = Search.of(request)
  local fill, margin = core.bitboard(search.bitboard:size()), core.bitboard(search.bitboard:size())
  local case = { search = search, hold = round % 3 > 0, hard_drop_only = {}, to_fill = 0 }
  for y, row in ipairs(marks) do
    for x = 0, #row - 1 do
      local cells = has_margin and x + y > 1 and math.random(3) > 1 and margin or fill
      cells:set_row(y - 1, cells:row(y - 1) | 1 << x)
      case.to_fill = case.to_fill + (cells == fill and 1 or 0)
    end
  end
  local use = has_margin and round % 4 == 0 and math.random(2, 3) or nil
  case.area = { fill = fill, margin = margin, least = use, most = use or 3 }
  local pattern = {}
  for i = 1, math.random(3, 4) do
    local one = math.random(#search.names)
    local other = (one + math.random(#search.names - 1) - 1) % #search.names + 1
    pattern[i] = ("[%s,%s]"):format(search.names[one], search.names[other])
    case.hard_drop_only[search.names[one]] = round % 5 == 0
  end
  case.queues = layouts.queues(patterns.parse(table.concat(pattern), search.names, ""), #pattern)
  return case
end

local function compare(seed, rounds, request)
  math.randomseed(seed)
  local compared = 0
  for round = 1, rounds do
    local case, got, want = random_case(round, request), {}, {}
    local search, queues = case.search, case.queues
    for number = 1, queues.count do
      for key in pairs(build_naively(case, layouts.queue(search, queues, number))) do
        want[key] = (want[key] or "") .. " " .. number
      end
    end
    for _, layout in ipairs(layouts.find(search, case, queues, case.area, function() end)) do
      local pieces = layouts.pieces(search, layout.tiles)
      local key = key_of(pieces)
      for number = 1, queues.count do
        if layouts.has(layout.queues, number) then got[key] = (got[key] or "") .. " " .. number end
      end
      t.equal(layout.count, select(2, got[key]:gsub(" ", "")))
      t.equal(layouts.cover(search, case, queues, pieces).queues, layout.queues)
      compared = compared + 1
    end
    t.equal(got, want, "round " .. round)
  end
  assert(compared >= rounds // 2, "too few layouts to tell")
end

t.test("layouts and their queues are those that playing every queue finds", function()
  compare(1, 60, {})
end)

t.test("the same holds with half turns, and for turns that a script decides", function()
  compare(2, 20, { flip = true })
  compare(3, 12, { rotation = "ars" })
end)

t.test("the same holds for pieces of mixed sizes, and with gaps in them", function()
  local pieces = [[return { kind = "pieces", pieces = {
    { name = "bar", shape = { "...", "###", "..." } }, { name = "bend", shape = { "#.", "##" } },
    { name = "apart", shape = { "##.", "...", "##." } }, { name = "cup", shape = { "#.#", "###", "..." } },
  } }]]
  compare(4, 30, { pieces = t.write("odd.lua", pieces) })
end)

t.test("the fewest sets are as few as any choice that has all their members", function()
  math.randomseed(5)
  local was_cut_short = false
  for _ = 1, 150 do
    local sets, packed, unions = {}, {}, { [0] = 0 }
    for i = 1, math.random(0, 11) do
      sets[i] = math.random(0) & math.random(0) & 0xFFFFFF
      packed[i] = ("<I3"):pack(sets[i])
      for choice = 0, (1 << i - 1) - 1 do
        unions[choice | 1 << i - 1] = unions[choice] | sets[i]
      end
    end
    local all, fewest = unions[(1 << #sets) - 1], #sets
    for choice, union in pairs(unions) do
      local size = 0
      for i = 0, #sets - 1 do
        size = size + (choice >> i & 1)
      end
      if union == all then fewest = math.min(fewest, size) end
    end
    for _, effort in ipairs({ 1 << 30, 5000, 0 }) do
      local chosen, is_proven = native.fewest(packed, 24, effort)
      local choice = 0
      for _, i in ipairs(chosen) do
        choice = choice | 1 << i - 1
      end
      t.equal(unions[choice], all)
      for _, i in ipairs(chosen) do
        assert(unions[choice ~ 1 << i - 1] ~= all, "a set is needless")
      end
      assert(is_proven or effort < 1 << 30)
      if is_proven then t.equal(#chosen, fewest) end
      was_cut_short = was_cut_short or not is_proven
    end
  end
  assert(was_cut_short)
end)
