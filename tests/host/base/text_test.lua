local t = require("support.test")
local text = require("host.base.text")

local function open(bytes)
  local file = assert(io.open(t.write("lines.txt", bytes), "rb"))
  t.defer(function()
    file:close()
  end)
  return file
end

t.test("a stream's line is given before any byte of the next is read", function()
  local file = open("one\rtwo\nlast")
  local next_line = text.stream_lines(file, 10)
  t.equal({ next_line(), file:seek() }, { "one", 4 })
  t.equal({ next_line(), file:seek() }, { "two", 8 })
  t.equal({ next_line(), (next_line()) }, { "last" })
end)

t.test("a stream's line is cut as soon as it is over the limit", function()
  local file = open(("x"):rep(100) .. "\nfull\n12345\nend\n")
  local next_line = text.stream_lines(file, 4)
  t.equal({ next_line(), file:seek() }, { "xxxxx", 5 })
  t.equal({ next_line(), next_line(), next_line(), (next_line()) }, { "full", "12345", "end" })
end)

t.test("a stream's CRLF ends one line, even one that was cut", function()
  local lines = {}
  for line in text.stream_lines(open("a\r\n\r\nfull\r\n1234567\r\nb\n\nc\r\n"), 4) do
    table.insert(lines, line)
  end
  t.equal(lines, { "a", "", "full", "12345", "b", "", "c" })
end)
