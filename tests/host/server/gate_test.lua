local Bucket = require("host.server.bucket")
local Gate = require("host.server.gate")
local address = require("host.base.address")
local limits = require("host.server.limits")
local t = require("support.test")

local SECOND = 1000000000

t.test("an address has one spelling, and what is not one has none", function()
  for text, want in pairs({
    ["010.0.0.1"] = "10.0.0.1",
    ["::FFFF:10.0.0.1"] = "10.0.0.1",
    ["::1"] = "0:0:0:0:0:0:0:1",
    ["::"] = "0:0:0:0:0:0:0:0",
    ["2001:0DB8::7:1"] = "2001:db8:0:0:0:0:7:1",
    ["1:2:3:4:5:6:7:8"] = "1:2:3:4:5:6:7:8",
  }) do
    t.equal(address.normal(text), want, text)
  end
  local others = "256.0.0.1 1.2.3 localhost : ::: 1::2::3 1:2:3 12345:: 1:2:3:4::5:6:7:8 g::"
  for text in others:gmatch("%S+") do
    t.equal(address.normal(text), nil, text)
  end
  t.equal(address.normal(""), nil)
  t.equal({ address.split("[::1]:80") }, { "::1", 80 })
  t.equal({ address.split("a:65536") }, {})
end)

t.test("a bucket gives its size at once, and then its rate", function()
  local bucket = Bucket.new(2, 10, 0)
  t.equal({ bucket:take(11, 0), bucket:take(10, 0), bucket:take(1, 0) }, { false, true, false })
  t.equal({ bucket:take(3, SECOND), bucket:take(2, SECOND) }, { false, true })
  t.equal(bucket:level(100 * SECOND), 10)
end)

t.test("only a trusted proxy is believed, and only about the hop before it", function()
  local gate = Gate.new({ limits = limits, proxies = { "127.0.0.1", "10.0.0.1" } })
  t.equal(gate:behind("192.0.2.9", "192.0.2.1"), "192.0.2.9")
  t.equal(gate:behind("::ffff:127.0.0.1", "192.0.2.1, 192.0.2.2"), "192.0.2.2")
  t.equal(gate:behind("127.0.0.1", "192.0.2.1, 192.0.2.2,10.0.0.1"), "192.0.2.2")
  t.equal(gate:behind("127.0.0.1", "192.0.2.1, nonsense"), "127.0.0.1")
  t.equal(gate:behind("127.0.0.1", nil), "127.0.0.1")
end)

t.test(
  "an IPv6 network is one visitor, who is remembered while there is anything to count",
  function()
    local gate = Gate.new({ limits = limits })
    local visitor = gate:enter("2001:db8::1", 0)
    assert(gate:enter("2001:db8::ffff:2", 0) == visitor)
    assert(gate:enter("2001:db8:0:1::1", 0) ~= visitor)
    visitor.connections = 0
    visitor.guesses:take(limits.guesses_per_minute, 0)
    gate:sweep(59 * SECOND)
    assert(gate:enter("2001:db8::1", 59 * SECOND) == visitor)
    visitor.connections = 0
    gate:sweep(61 * SECOND)
    assert(gate:enter("2001:db8::1", 61 * SECOND) ~= visitor)
  end
)

t.test("a browser is let in only from the server's own page, or a named site", function()
  local gate =
    Gate.new({ limits = limits, proxies = { "10.0.0.1" }, origins = { "https://Friend.example/" } })
  for _, case in ipairs({
    { true, "evil.example" },
    { true, "127.0.0.1:7640", "http://127.0.0.1:7640" },
    { true, "[::1]:7640", "http://[::1]:7640" },
    { true, "localhost:7640", "http://localhost:7640" },
    { true, "den.local", "http://den.local" },
    { true, "127.0.0.1:7640", "https://friend.example" },
    { true, "play.example", "https://play.example", "10.0.0.1" },
    { false, "play.example", "https://evil.example", "10.0.0.1" },
    { false, "127.0.0.1:7640", "https://evil.example" },
    { false, "127.0.0.1:7640", "http://127.0.0.1:8000" },
    { false, "127.0.0.1:7640", "null" },
    { false, "rebound.example:7640", "http://rebound.example:7640" },
  }) do
    local request = { host = case[2], origin = case[3], forwarded_for = "192.0.2.1" }
    t.equal(gate:allows_origin(request, case[4] or "127.0.0.1"), case[1], case[3])
  end
  local open = Gate.new({ limits = limits, origins = { "*" } })
  assert(open:allows_origin({ host = "a.example", origin = "https://b.example" }, "127.0.0.1"))
end)
