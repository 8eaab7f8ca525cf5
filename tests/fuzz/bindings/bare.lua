-- Boots a rules state with no engine, as a replay may, to call the core or Lua's library there.
local entries, _, _, core, _, variables = ...

local caller

function entries.prepare(caller_source, calls_source)
  local calls = load(calls_source)()
  caller = load(caller_source)().new(calls)
  caller.guard = calls.guard
  calls.prepare(caller, core, variables)
end

local function check_board(board)
  local width, rows = board:size()
  for y = 0, math.min(rows - 1, board:height()) do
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
    local row = bitboard:row(y)
    assert(row >> width == 0, "a bitboard has cells beyond its width")
    if row ~= 0 then height = y + 1 end
  end
  assert(bitboard:height() == height, "a bitboard's height is wrong")
end

function entries.start(bytes)
  caller.bytes, caller.at = bytes, 0
end

--- Each step has the time limit to itself, so that only a hang passes it. Returns whether more follow.
function entries.step()
  caller:step()
  return caller.at < #caller.bytes
end

--- Returns the bindings that have accepted a call.
function entries.finish()
  assert(not caller.problem, caller.problem)
  for class, check in pairs({ Board = check_board, Bitboard = check_bitboard }) do
    for _, object in ipairs(caller.kept[class] or {}) do
      check(object)
    end
  end
  return caller.accepted
end
