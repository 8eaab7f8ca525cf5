--- Calls bindings with any arguments in any order. The first byte chooses where: in the host, in a
--- bare rules state, or in the hooks of a game. Any call may raise an error, but none may crash,
--- hang, spoil an object, or leave the host anything worse than a script's fault.
local Caller = require("fuzz.bindings.caller")
local Session = require("host.game.session")
local core = require("luamino.core")
local fault = require("host.base.fault")
local json = require("host.base.json")
local sandbox = require("luamino.sandbox")
local solver = require("luamino.solver")
local system = require("luamino.system")
local text = require("host.base.text")
local untrusted = require("host.game.untrusted")

local FOLDER = system.data_folder .. "/tests/fuzz/bindings/"

--- The others act on files, programs, the terminal or the window.
local MODULES = { "core", "json", "sandbox", "solver", "zstd" }

--- By the name of each binding that has been found, whether a call of it has been accepted.
local reached = {}

local function report(name, accepted)
  reached[name] = reached[name] or accepted
end

local function read(path)
  return assert(text.read_bytes(path, 1 << 20))
end

--- Keeps calls from taking hours or gigabytes, as these would rightly do.
local function guard(name, arguments)
  local function cap(holder, key, most)
    local value = type(holder) == "table" and tonumber(rawget(holder, key))
    if value and value > most then holder[key] = most end
  end
  -- A heartbeat comes by the clock, so it must not use up any of the noise.
  if name == "sandbox.on_heartbeat" and type(arguments[1]) == "function" then
    arguments[1] = function() end
  end
  if name == "Puzzle.wait" then cap(arguments, 2, 1000000) end
  if name == "solver.puzzle" then cap(arguments[3], "memo_bits", 16) end
  if name == "solver.puzzle" then cap(arguments[3], "threads", 3) end
end

local function check_board(board)
  local width, rows = board:size()
  for y = 0, rows - 1 do
    local values, bits = board:values(y), 0
    for x = 1, width do
      bits = bits | (values[x] ~= 0 and 1 << x - 1 or 0)
    end
    assert(board:row(y) == bits, "a board's bits differ from its values")
  end
end

local function check_bitboard(bitboard)
  local width, rows = bitboard:size()
  local height = 0
  for y = 0, rows - 1 do
    assert(bitboard:row(y) >> width == 0, "a bitboard has cells beyond its width")
    if bitboard:row(y) ~= 0 then height = y + 1 end
  end
  assert(bitboard:height() == height, "a bitboard's height is wrong")
end

local function close(object)
  object:close()
end

local AT_END = { Board = check_board, Bitboard = check_bitboard, Puzzle = close, Sandbox = close }

--- Calls can change the examples, so each run has its own.
local new_examples = assert(loadfile(FOLDER .. "examples.lua"))

local function in_host(bytes)
  local examples = new_examples()
  local caller = Caller.new(bytes, examples.primitives, examples.primitive_words, report)
  caller.guard = guard
  for _, name in ipairs(MODULES) do
    caller:learn(name, require("luamino." .. name))
  end
  examples.prepare(caller, core)
  local state = sandbox.new(caller:callback(), caller:callback())
  local first, second = state:snapshot(), state:snapshot()
  local options = { lines = 4, asks = caller:byte() > 127, memo_bits = 8, threads = 2 }
  local puzzle = solver.puzzle(caller:the("Bitboard"), { caller:the("Mover") }, options)
  puzzle:solve("\0\0\0\0", 2)
  for _, object in ipairs({ state, first, second, second:pack(first), puzzle }) do
    caller:keep(object)
  end
  caller:run()
  sandbox.on_heartbeat(nil)
  for class, action in pairs(AT_END) do
    for _, object in ipairs(caller.kept[class] or {}) do
      action(object)
    end
  end
end

local SOURCES = {}
for _, name in ipairs({ "bare", "caller", "examples" }) do
  SOURCES[name] = read(FOLDER .. name .. ".lua")
end

local function in_bare_state(bytes)
  local state <close> = sandbox.new(report, error)
  state:call("boot", SOURCES.bare, "=bare")
  state:call("run", bytes, SOURCES)
end

local METHODS = {}
for name in read(system.data_folder .. "/scripts/types/game.lua"):gmatch("\nfunction Game:([%w_]+)") do
  table.insert(METHODS, name)
end

local KEYS = { "left", "cw", "hard", "right", "hold", "soft", "flip", "hard" }
local games = {}

local function play(game, bytes)
  game.setup.progress = { bytes = bytes, methods = table.concat(METHODS, " ") }
  game.setup.board = { "###....###", "###....###" }
  game:restart()
  for i = 0, #bytes // 16 do
    game:input(i * 9 * core.FRAME, KEYS[i % #KEYS + 1], true)
    game:input(i * 9 * core.FRAME + 2000, KEYS[i % #KEYS + 1], false)
    if i % 4 == 0 then
      game:view()
      json.encode({ game:state(), game:events() })
    end
  end
end

local function in_game(bytes)
  local mode = (bytes:byte(-1) or 0) % 4 == 0 and "cursor.lua" or "mode.lua"
  if not games[mode] then
    local options = { events = true, start = false }
    function options.print(line)
      local name, accepted = line:match("(.*)\t(.*)")
      report(name, accepted == "true")
    end
    games[mode] = untrusted.session(Session.new({ mode = FOLDER .. mode, seed = 1 }, options))
  end
  local ok, problem = fault.catch(play, games[mode], bytes)
  local is_ours = not ok
    and (problem.message:find("stopped for") or problem.message:find("gave a bad"))
  if is_ours or not ok and not problem.message:find("^[^\n]*%.lua:") then error(problem.message) end
end

local PLACES = { in_host, in_bare_state, in_game }

return function(bytes)
  -- The lines of the caller say nothing of the bindings, and counting them is slow.
  debug.sethook()
  PLACES[(bytes:byte() or 0) % #PLACES + 1](bytes:sub(2))
  return reached
end
