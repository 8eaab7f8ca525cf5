local format = require("host.replay.format")
local msgpack = require("host.base.msgpack")
local t = require("support.test")
local zstd = require("luamino.zstd")

local function sample()
  return {
    api = 1,
    played_at = 1700000000,
    about = { id = "m", title = "M", variant = "", rules = "1", rank = "score", rate = 60.0988 },
    entries = { "game" },
    setup = { mode = "m", seed = math.mininteger, options = { whole = 2.0 }, queue = { "T" } },
    sources = { ["caf\xe9"] = { "return 1" } },
    inputs = { -5, "left", true, 500, "left", false, 1 << 33, "hard", true },
    checks = { 600, 2, 0xffffffff, 1 << 33, 3, 0 },
    time = 1 << 33,
    marks = { "bot" },
  }
end

local function file_of(replay)
  return format.START .. format.part(replay, 1)
end

local function refuses(bytes, ...)
  local problem = t.fails(function()
    format.decode(bytes, "a.replay")
  end, "a.replay: ", ...)
  t.equal(problem.status, 2)
end

t.test("values are written as MessagePack, and come back exactly", function()
  t.equal(msgpack.encode({ a = { 1, true } }), "\xdf\0\0\0\1\xdb\0\0\0\1a\xdd\0\0\0\2\1\xc3")
  local numbers = { 0, 127, 128, 65535, 65536, 1 << 32, -1, 2.0, 0.1, math.huge, math.mininteger }
  for i, number in ipairs(msgpack.decode(msgpack.encode(numbers))) do
    t.equal({ number, math.type(number) }, { numbers[i], math.type(numbers[i]) })
  end
  local odd = { "\0\xff", [3] = false, x = {} }
  t.equal(msgpack.decode(msgpack.encode(odd)), odd)
end)

t.test("malformed values are refused", function()
  local deep = ("\xdd\0\0\0\1"):rep(100) .. "\0"
  for _, bytes in ipairs({ "", "\1\1", "\xc1", "\xdd\xff\xff\xff\xff", "\xdb\0\0\0\9a", deep }) do
    t.equal(msgpack.decode(bytes), nil)
  end
end)

t.test("a replay comes back as it was written", function()
  t.equal(format.decode(file_of(sample()), "a"), sample())
end)

t.test("later parts extend the game, or replace its end", function()
  local replay = sample()
  local bytes, written = file_of(replay), format.all_of(replay)
  written.inputs, written.checks = 1, 0
  replay.inputs, replay.checks = { -5, "left", true, 20, "cw", true }, { 30, 2, 7 }
  replay.time, replay.marks, replay.sources.late = 40, { "rewound" }, { false, "gone" }
  t.equal(format.decode(bytes .. format.part(replay, 1, written), "a"), replay)
end)

t.test("a later part holds only the new sources, unless an earlier one has changed", function()
  local replay = sample()
  replay.api = 2
  local bytes = file_of(replay)
  local function append()
    local written = format.all_of(replay)
    return function()
      local part = format.part(replay, 1, written)
      bytes = bytes .. part
      t.equal(format.decode(bytes, "a"), replay)
      return msgpack.decode((zstd.decompress(part, 1, 9999))).sources
    end
  end
  local write = append()
  t.equal(write(), nil)
  replay.sources.late = { "return 2" }
  t.equal(write(), { late = { "return 2" } })
  write = append()
  replay.sources = { late = { "return 3" } }
  t.equal(write(), replay.sources)
end)

t.test("every cut and every changed byte is noticed, or changes nothing", function()
  local bytes = file_of(sample())
  for at = 1, #bytes do
    refuses(bytes:sub(1, at - 1), at > 1 and "cut short" or "not a Luamino replay")
    local changed = bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 4) .. bytes:sub(at + 1)
    local ok, result = pcall(format.decode, changed, "a")
    t.equal(ok and result or result.status, ok and sample() or 2)
  end
end)

t.test("a journal is read up to its torn end", function()
  local whole = file_of(sample())
  local last = format.part(sample(), 1, { inputs = 0, checks = 0, sources = {} })
  for size = 1, #last - 1 do
    t.equal(select(2, format.decode(whole .. last:sub(1, size), "a", { torn = true })), #whole)
  end
  t.equal(select(2, format.decode(whole .. ("\0"):rep(99), "a", { torn = true })), #whole)
  t.fails(function()
    format.decode(whole .. "junk in the middle" .. last, "a", { torn = true })
  end, "damaged")
end)

t.test("other files, newer formats and oversized ones are told apart", function()
  refuses("hello", "not a Luamino replay")
  refuses(format.START:sub(1, -2) .. "\2", "needs a newer Luamino")
  refuses(format.START .. zstd.compress(("\0"):rep(format.MAX_BYTES + 1), 1), "limit of 16 MB")
end)

t.test("what is well packed but makes no sense is refused", function()
  for cause, change in pairs({
    ["bad setup.seed"] = { setup = { mode = "m", seed = 1.5 } },
    ["bad setup.queue[2]"] = { setup = { mode = "m", seed = 1, queue = { "T", 2 } } },
    ["bad about.rate"] = {
      about = { id = "m", title = "M", variant = "", rules = "1", rank = "", rate = 0 / 0 },
    },
    ["bad inputs"] = { inputs = { 9, "cw", true, 8, "cw", false }, checks = {} },
    ["inputs and checks disagree"] = { checks = { 600, 1, 0 } },
  }) do
    refuses(file_of(setmetatable(change, { __index = sample() })), cause)
  end
end)

t.test("every pass over a long replay's inputs lets the window answer", function()
  local replay = sample()
  replay.inputs, replay.checks = {}, {}
  for i = 1, 100000 do
    table.move({ i, "left", true }, 1, 3, 3 * i - 2, replay.inputs)
  end
  local bytes, steps, most = file_of(replay), 0, 0
  require("support.busy_notice")(function()
    steps = 0
  end)
  debug.sethook(function()
    steps = steps + 1000
    most = math.max(most, steps)
  end, "", 1000)
  format.decode(bytes, "long.replay")
  debug.sethook()
  assert(most < 1000000, most .. " instructions ran with no pause")
end)
