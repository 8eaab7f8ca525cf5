local Decoder = require("terminal.decoder")
local t = require("support.test")

local function spell(events)
  local words = {}
  for i, event in ipairs(events) do
    words[i] = event.type .. " " .. (event.shortcut and "^" .. event.shortcut or event.key or "")
  end
  return table.concat(words, ", ")
end

local KITTY = "\27[?15u"

t.test("an older terminal's keys are taps", function()
  t.equal(
    spell(Decoder.new():feed("xZ \r\27[D\27OA\27[1;2C\27[15~\12é\27[?62c")),
    "tap x, tap z, tap space, tap enter, tap left, tap up, tap right, tap f5, tap ^l"
  )
end)

t.test("the kitty protocol gives presses, repeats and releases", function()
  local bytes = "\27[D\27[1;1:2D\27[1;1:3D\27[57441;2u\27[120:88;2:3u\27[27u\27[O"
  t.equal(
    spell(Decoder.new():feed(KITTY .. bytes)),
    "press left, repeat left, release left, press left_shift, release x, press escape, blur "
  )
end)

t.test("keys go by position and shortcuts by letter", function()
  local german_y, german_z, russian = "\27[121::122u", "\27[122::121;5u", "\27[1089::99;5u"
  t.equal(
    spell(Decoder.new():feed(KITTY .. german_y .. german_z .. russian)),
    "press z, press ^z, press ^c"
  )
end)

t.test("Escape waits to see whether a sequence follows", function()
  local decoder = Decoder.new()
  t.equal({ spell(decoder:feed("\27")), spell(decoder:flush()) }, { "", "tap escape" })
  t.equal(spell(decoder:feed("\27\27[A")), "tap escape, tap up")
end)

t.test("any bytes give the same events however they are split", function()
  math.randomseed(4)
  local parts =
    { "\27", "[", "O", "1", ";", ":", "3", "u", "~", "A", "?", "x", "\0", "\xff", ("9"):rep(20) }
  local total = 0
  for _ = 1, 500 do
    local bytes, split, decoder = "", {}, Decoder.new()
    for _ = 1, 12 do
      bytes = bytes .. parts[math.random(#parts)]
    end
    for byte in bytes:gmatch(".") do
      local events = decoder:feed(byte)
      table.move(events, 1, #events, #split + 1, split)
    end
    t.equal(split, Decoder.new():feed(bytes), bytes)
    total = total + #split
  end
  assert(total > 1000)
end)
