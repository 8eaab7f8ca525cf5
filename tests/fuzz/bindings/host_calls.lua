--- Sound calls of the host's bindings that act on nothing but memory and threads.
local core = require("luamino.core")
local core_calls = require("fuzz.bindings.core_calls")
local sandbox = require("luamino.sandbox")
local solver = require("luamino.solver")

local ECHO = [[
  local entries, ask, caller, _, renew = ...
  function entries.echo(...) renew() return caller(), ask(...) end
  function entries.cycle(...) local t = {} t[1] = t return select(... and 1 or 2, t, pcall(ask, t)) end
  function entries.grow(size) return #("x"):rep(size) end
  function entries.input(time, ...) return time + 2, ask(...) end
]]

local CYCLE = {}
CYCLE[1] = CYCLE

--- The cells of I, O, T and L, each with the side of its box.
local PIECES = {
  { { { 0, 2 }, { 1, 2 }, { 2, 2 }, { 3, 2 } }, 4 },
  { { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } }, 2 },
  { { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } }, 3 },
  { { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 2, 2 } }, 3 },
}

--- A low stack with a gap in each of its rows, and the pieces to fill those.
local function position(c)
  local width, lines, movers = c:pick({ 4, 6, 10, 20 }), c:between(2, 4), {}
  local bitboard = c:keep(core.bitboard(width, c:pick({ 12, 24, 40 })))
  for y = 0, lines - 1 do
    local gap = c:pick({ 15, 15, 3, 7, 31, 14, 27 }) << c:pick({ 0, 0, 0, 1 })
    bitboard:set_row(y, ~(-1 << width) & ~gap)
  end
  for i, piece in ipairs(PIECES) do
    local rules = { shape = core.shape_from_matrix(piece[1], piece[2]), turns = {} }
    rules.width, rules.rows = bitboard:size()
    rules.entry = { state = 0, x = 0, y = 8 }
    for from = 0, 3 do
      local kicks = { { 0, 0 }, { -1, 0 }, { 1, -1 } }
      rules.turns[from + 1] = { from = from, to = (from + 1) % 4, turn = "cw", kicks = kicks }
    end
    movers[i] = core.mover(rules)
  end
  if c:byte() > 200 then movers[4] = core_calls.mover(c) end
  local options = { lines = lines, hold = c:flag(), hard_drop_only = { c:flag(), false, true } }
  return bitboard, movers, options
end

local function queues(c, count)
  local kinds = {}
  for i = 1, 5 * count do
    kinds[i] = c:between(0, 3)
  end
  return string.char(table.unpack(kinds))
end

local function puzzle(c)
  local bitboard, movers, options = position(c)
  options.asks, options.hold_locked = c:byte() > 200, c:byte() > 200
  options.memo_bits, options.threads = 8, c:between(1, 2)
  return bitboard, movers, options
end

local function building(c)
  local bitboard, movers, options = position(c)
  options.queues, options.length = queues(c, 2), 5
  options.reachable = c:byte() > 200 and c:callback() or nil
  return bitboard, movers, options
end

local function area(c)
  local bitboard, movers, options = building(c)
  options.fill, options.margin = core.bitboard(bitboard:size()), core.bitboard(bitboard:size())
  for y = 0, options.lines - 1 do
    local free, optional = ~bitboard:row(y) & ~(-1 << bitboard:size()), c:pick({ 0, 3, 255 })
    options.fill:set_row(y, free & ~optional)
    options.margin:set_row(y, free & optional)
  end
  options.least, options.most, options.progress = c:between(0, 2), 4, function() end
  function options.found(tiles)
    c.layout = { bitboard, movers, options, tiles }
  end
  return bitboard, movers, options
end

local function sets(c)
  local list = {}
  for i = 1, c:between(1, 20) do
    list[i] = string.char(c:byte(), c:byte())
  end
  return list, 16, c:pick({ 100000, 10 })
end

local function perft(c)
  local bitboard, first = c:the("Bitboard"), core_calls.mover(c)
  local is_small = bitboard:size() <= 10
  return bitboard, { first, first, is_small and c:flag() and first or nil }, c:flag()
end

local function list_placements(c)
  local bitboard, mover = c:the("Bitboard"), core_calls.mover(c)
  return { bitboard, bitboard }, { mover }, c:between(1, 2), c:flag()
end

local function snapshot(c)
  return c:pick(c.kept.Snapshot)
end

-- stylua: ignore
local calls = {
  { "sandbox", "new", function(c) return c:callback(), c:callback(), c:pick({ 1, 64 }) end },
  { "sandbox", "on_heartbeat", {}, { function() end } },
  { "sandbox", "set_stoppable", { true }, { false } },
  { "Sandbox", "call", { "boot", ECHO, "=echo" }, { "save_memory", true }, { "collect_garbage", true },
    { "cycle", true }, { "cycle" }, { "grow", 1200000 }, { "grow", 1 << 28 }, { "echo", CYCLE },
    function(c) return "echo", { 1, { "a" }, [0.5] = true }, c:any() end },
  { "Sandbox", "feed", function(c) return { 0, "a", true, 1, "b", false, c:byte(), c:any(), true }, 1, 9, {} end },
  { "Sandbox", "snapshot", {}, snapshot },
  { "Sandbox", "restore", snapshot },
  { "Sandbox", "close __close" },
  { "Snapshot", "size" },
  { "Snapshot", "pack", snapshot },
  { "Delta", "size" },
  { "Delta", "unpack", {}, snapshot },
  { "solver", "perft", perft },
  { "solver", "list_placements", list_placements },
  { "solver", "puzzle", puzzle },
  { "Puzzle", "solve", function(c) return queues(c, 1), c:between(1, 9) end },
  { "Puzzle", "count", function(c) return queues(c, 3), 5 end },
  { "Puzzle", "wait", { 1000000 } },
  { "Puzzle", "answer", function(c) return c:flag() end },
  { "Puzzle", "take close __close" },
  { "own", "finish", function(c) return c:the("Puzzle"), c:byte() end },
  { "layouts", "find", area },
  { "layouts", "cover", function(c) return table.unpack(c.layout) end },
  { "layouts", "fewest", sets },
  { "json", "decode", { '{"a":[1,null,0.5,true,"b"]}' } },
  { "zstd", "compress", { "aaaa", 1 } },
  { "zstd", "decompress", { require("luamino.zstd").compress("aaaa", 1), 1, 99 } },
  { "unicode", "fold upper from_utf16", { "\xff\xfea\0" }, { "Éß" } },
  words = "boot echo save_memory hold hold_locked asks lines threads memo_bits length least most",
}

for _, line in ipairs(core_calls) do
  local is_search = line[1] == "core" and not line[2]:find("clock") or line[2] == "set_row"
  calls[#calls + 1] = is_search and line or nil
end

local own = {}

--- Answers a puzzle's questions, for as long as a small one takes, and takes a solution.
function own.finish(asking, answers)
  for i = 0, 7 do
    local progress = asking:wait(5000000)
    if progress.done then break end
    if progress.question then asking:answer(answers >> i & 1 == 0) end
  end
  return asking:take()
end

--- Makes the objects that the calls start from. Those that cost most are made only if asked for.
function calls.prepare(c)
  local bytes = c.bytes
  core_calls.prepare(c:start(""), core)
  c.bytes, c.at, c.layout = bytes, 0, nil
  for _, name in ipairs({ "sandbox", "solver", "layouts", "json", "zstd", "unicode" }) do
    c.modules[name] = require("luamino." .. name)
  end
  c.modules.own = own
  local wanted = c:byte()
  if wanted & 3 == 3 then
    local state = c:keep(sandbox.new(c:callback(), c:callback(), wanted & 4 == 4 and 1 or 64))
    local first = c:keep(state:snapshot())
    state:call("boot", ECHO, "=echo")
    c:keep(c:keep(state:snapshot()):pack(first))
  elseif wanted & 3 == 2 then
    local is_made, made = pcall(function()
      return solver.puzzle(puzzle(c))
    end)
    if is_made then pcall(c:keep(made).solve, made, queues(c, 1), 3) end
  end
end

--- Keeps calls from taking hours or gigabytes, as these would rightly do.
function calls.guard(name, arguments)
  local function cap(holder, key, most)
    local value = type(holder) == "table" and tonumber(rawget(holder, key))
    if value and value > most then holder[key] = most end
  end
  -- A heartbeat comes by the clock, so it must not use up any of the noise.
  if name == "sandbox.on_heartbeat" and type(arguments[1]) == "function" then
    arguments[1] = function() end
  elseif name == "Puzzle.wait" then
    cap(arguments, 2, 1000000)
  elseif name == "solver.perft" and type(arguments[2]) == "table" then
    local is_small = pcall(function()
      local width, rows = arguments[1]:size()
      assert(width * rows <= 240)
    end)
    arguments[2] = { table.unpack(arguments[2], 1, is_small and 3 or 2) }
  elseif name == "solver.puzzle" then
    cap(arguments[3], "memo_bits", 16)
    cap(arguments[3], "threads", 3)
  elseif name == "layouts.find" then
    cap(arguments[3], "most", 4)
  elseif name == "Sandbox.call" and arguments[2] == "grow" and arguments[3] ~= 1 << 28 then
    cap(arguments, 3, 1200000)
  elseif name == "zstd.compress" then
    cap(arguments, 2, 3)
  end
end

return calls
