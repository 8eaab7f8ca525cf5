--- Perft under several rules, single searches from Lua, and the solver.
local Search = require("host.search")
local Solve = require("host.search.solve")
local from_rows = require("engine.search.from_rows")
local match_stacks = require("bench.support.match_stacks")
local patterns = require("host.search.patterns")
local solver = require("luamino.solver")
local system = require("luamino.system")

local QUEUE = { "I", "O", "L", "J", "S", "Z", "T" }
local STACK = { "##........", "#.........", "#.#####..#", "#..####.##", "#.#####.##" }
local SEARCHES, MATCH_STACKS, ROUNDS = 100000, 2000, 100

---@param name string
---@param request table
---@param depth integer
---@param portable? boolean
local function perft(name, request, depth, portable)
  local search = Search.of(request)
  local began = system.cpu_time()
  local nodes = search:perft(request.pieces and search.names or QUEUE, depth, portable)
  local value = nodes / (system.cpu_time() - began) * 1000
  return ("perft %d, %s"):format(depth, name), value, "million nodes/s"
end

---@param name string
---@param count integer
---@param action fun(mover: luamino.Mover, bitboard: luamino.Bitboard, list: luamino.Placement[])
local function from_lua(name, count, action)
  local search = Search.of({ board = STACK })
  local mover, bitboard = search.movers.T, search.bitboard
  local list, began = mover:placements(bitboard), system.cpu_time()
  for _ = 1, count do
    action(mover, bitboard, list)
  end
  return name, (system.cpu_time() - began) / count / 1000, "microseconds"
end

--- Lists the placements of each piece, with their spins, on stacks from matches between bots.
---@param add luamino.AddFigure
local function on_match_stacks(add)
  local search, bitboards, movers, list = Search.of({}), {}, {}, {}
  for i, rows in ipairs(match_stacks(MATCH_STACKS)) do
    bitboards[i] = from_rows(rows, search.bitboard:size())
  end
  for i, name in ipairs(QUEUE) do
    movers[i] = search.movers[name]
  end
  local function time(name, action)
    local began = system.cpu_time()
    action()
    add(name, (system.cpu_time() - began) / (ROUNDS * #bitboards * #movers), "nanoseconds")
  end
  time("placements in a match", function()
    solver.list_placements(bitboards, movers, ROUNDS)
  end)
  time("placements in a match, portable", function()
    solver.list_placements(bitboards, movers, ROUNDS, true)
  end)
  time("placements in a match, from Lua", function()
    for _ = 1, ROUNDS do
      for _, bitboard in ipairs(bitboards) do
        for i = 1, #movers do
          movers[i]:placements(bitboard, nil, list)
        end
      end
    end
  end)
end

---@param name string
---@param board string[]
---@param pattern string
local function solve(name, board, pattern)
  local search = Search.of({ board = board })
  local began = os.clock()
  local puzzle <close> = Solve.new(search, { lines = #board, hold = true, threads = 1 })
  puzzle:count(patterns.parse(pattern, search.names, name))
  return ("solve %s, %s"):format(pattern, name), os.clock() - began, "s"
end

---@type luamino.Benchmark
return {
  summary = "placements and perfect clears on one core, in CPU time",
  run = function(add)
    local child = Search.of({}).bitboard
    local well = ("######.... "):rep(6) .. ("########.. "):rep(2)
    local tall = {}
    for row in well:gmatch("%S+") do
      tall[#tall + 1] = row
    end
    add(perft("srs", {}, 7))
    add(perft("srs", {}, 6))
    add(perft("srs, portable", {}, 6, true))
    add(perft("srs_plus", { rotation = "srs_plus" }, 6))
    add(perft("16 wide", { width = 16 }, 5))
    add(perft("40 wide", { width = 40 }, 4))
    add(perft("pentominoes", { pieces = "pentominoes" }, 5))
    on_match_stacks(add)
    add(from_lua("placements of a T, with spins", SEARCHES, function(mover, bitboard, list)
      mover:placements(bitboard, nil, list)
    end))
    add(from_lua("place and measure", SEARCHES, function(mover, bitboard, list)
      bitboard:place(mover, list[1], child)
      child:measure()
    end))
    add(from_lua("inputs of one placement", SEARCHES // 100, function(mover, bitboard, list)
      mover:inputs(bitboard, list[1])
    end))
    add(solve("6 pieces", { "#.........", "####......", "#####.....", "######...." }, "*p7"))
    add(solve("8 lines", tall, "*p7"))
    add(solve("10 pieces", { "..........", "..........", "..........", ".........." }, "TIOL,*p7"))
  end,
}
