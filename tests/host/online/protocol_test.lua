local archive = require("host.online.archive")
local copy = require("host.base.copy")
local core = require("luamino.core")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")
local protocol = require("host.online.protocol")
local readers = require("fuzz.readers.network")
local t = require("support.test")
local zstd = require("luamino.zstd")

local SETUP = { mode = "@a~1/a.lua", match = "versus", with = { "big" }, options = { goal = 5 } }
local FILES = archive.pack({ ["a~1/a.lua"] = 'return { kind = "mode", extends = "sprint" }' })
local INPUTS = { input_queues.join(-5, 1, 3), input_queues.join(7000, 2, 0) }
local MEMBER =
  { id = 1, name = "Ann", score = 0, watches = false, is_ready = true, is_away = false }

--- One message of every type.
local SAMPLES = {
  client = {
    { type = "hello", name = "Ann", engine = -1, token = ("a"):rep(32), match = 2, received = 9 },
    { type = "inputs", time = 100, inputs = INPUTS },
    { type = "ping", sent = 5 },
    { type = "ping", sent = 5, pings = { 65535 } },
    { type = "chat", text = "こんにちは" },
    { type = "rules", setup = SETUP, files = FILES, by_path = { "a~1" }, seats = 3 },
    { type = "ready", is_ready = true, rules = 1, handling = { das = 6.5, sdf = math.huge } },
    { type = "watch", watches = true },
    { type = "configure", seats = 4, is_listed = true, owner = 2 },
    { type = "add_bot", id = "greedy", speed = 1.5 },
    { type = "handicap", member = 1, handicap = { attack = 50, rows = 2 } },
    { type = "remove", member = 2 },
    { type = "start" },
    { type = "desync", time = 4 },
    { type = "leave" },
    { type = "has_result" },
  },
  server = {
    { type = "refusal", text = "no" },
    { type = "welcome", id = 1, token = ("a"):rep(32), code = "duel", now = 5 },
    { type = "inputs", time = -100, inputs = INPUTS },
    { type = "pong", sent = 5, now = 6 },
    { type = "chat", member = 1, name = "Ann", text = "hi" },
    { type = "rules", number = 3, setup = SETUP, files = FILES },
    { type = "engine", api = 2, files = archive.pack({ ["engine/boot.lua"] = "return" }) },
    {
      type = "room",
      seats = 2,
      is_listed = false,
      is_playing = false,
      allows_mods = true,
      members = { MEMBER },
    },
    { type = "notice", text = "no" },
    {
      type = "start",
      number = 9,
      seed = 1,
      latency = 0.5,
      players = { { name = "Ann" }, { name = "Bob", handicap = { rows = 1 } } },
      seat = 2,
      origin = 0,
      begins = -9000,
      backlog = 0,
    },
    { type = "check", time = 4, digest = math.mininteger },
    { type = "result", winner = 2, digest = 7 },
  },
}

t.test("every message reads back as it was written", function()
  for sender, samples in pairs(SAMPLES) do
    for _, message in ipairs(samples) do
      t.equal(protocol.decode(sender, protocol.encode(sender, message)), message)
    end
  end
end)

t.test("the bytes are those that the manual gives", function()
  local inputs = { type = "inputs", time = 2048, inputs = { input_queues.join(1024, 2, 3) } }
  t.equal(protocol.encode("server", inputs), "\2\0\8\0\0\3\0\2\0\4\0\0")
  t.equal(protocol.encode("client", SAMPLES.client[1]):sub(1, 3), "\1\1\0")
  t.equal(protocol.refusal("no"), "\0no")
end)

t.test("what is past a limit, or not in the protocol, is refused by name", function()
  for cause, message in pairs({
    ["bad text"] = { type = "chat", text = ("x"):rep(limits.CHAT_LENGTH + 1) },
    ["bad seats"] = { type = "configure", seats = 17 },
    ["bad id"] = { type = "add_bot", id = "../beam", speed = 1 },
    ["bad speed"] = { type = "add_bot", id = "beam", speed = 0 / 0 },
    ["bad handling"] = { type = "ready", is_ready = true, rules = 1, handling = { fixed = true } },
    ["bad setup"] = { type = "rules", setup = copy(SETUP, { carried = {} }) },
    ["bad time"] = {
      type = "inputs",
      time = 0,
      inputs = { input_queues.join(1 << 30 | 1 << 29 | 1, 0, 0) },
    },
    ["too large"] = { type = "rules", setup = SETUP, files = ("x"):rep(limits.PACKED_BYTES + 1) },
    ["too long"] = { type = "chat", text = ("x"):rep(1 << 20) },
  }) do
    t.contains(select(2, protocol.decode("client", protocol.encode("client", message))), cause)
  end
  t.fails(function()
    archive.unpack(zstd.compress(("\0"):rep(limits.UNPACKED_BYTES + 1), 1))
  end, "too large to play online")
end)

local ODD = { 0, -1, 1, 2, 17, 1 << 29, math.maxinteger, 0.5, 0 / 0, "", "x", true, {}, { {} } }

--- A copy with one value somewhere in it replaced.
local function spoil(value, random)
  if type(value) ~= "table" or not next(value) or random:integer(1, 8) == 1 then
    return ODD[random:integer(1, #ODD)]
  end
  local keys = require("host.base.sorted_keys")(value)
  local key = keys[random:integer(1, #keys)]
  return copy(value, { [key] = spoil(value[key], random) })
end

t.test("a room and a client survive spoilt messages", function()
  local random = core.random(1, "fuzz")
  for round = 1, tonumber(os.getenv("LUAMINO_FUZZ_ROUNDS")) or 40 do
    local sender, parts = round % 4 < 2 and "client" or "server", { string.char(round % 4) }
    for _ = 1, 6 do
      local message = SAMPLES[sender][random:integer(2, #SAMPLES[sender])]
      local ok, bytes = pcall(protocol.encode, sender, spoil(message, random))
      if not ok or random:integer(1, 2) == 1 then bytes = protocol.encode(sender, message) end
      if random:integer(1, 6) == 1 then
        local at = random:integer(1, #bytes)
        bytes = bytes:sub(1, at - 1) .. string.char(random:integer(0, 255)) .. bytes:sub(at + 1)
      end
      -- One that is refused ends the connection, so those come last.
      local is_read = protocol.decode(sender, bytes)
      table.insert(parts, is_read and 2 or #parts + 1, ("<s2"):pack(bytes))
    end
    local ok, problem = xpcall(readers.online.try, debug.traceback, table.concat(parts))
    assert(ok, ("round %d: %s"):format(round, problem))
  end
end)
