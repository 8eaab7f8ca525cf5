-- Dependencies point one way; docs/architecture.md gives the order.
local t = require("support.test")

--- Every use of `pattern` under a folder whose capture is not among the allowed words.
local function strays(folder, pattern, allowed)
  local found, seen = {}, 0
  local lines =
    t.shell(("cd %s && grep -rnIE 'require|#include' %s"):format(t.quote(t.root), folder)).out
  for place, line in lines:gmatch("([^\n:]+:%d+):([^\n]*)") do
    for name in line:gmatch(pattern) do
      seen = seen + 1
      if not (" " .. allowed .. " "):find(" " .. name .. " ", 1, true) then
        table.insert(found, place .. " uses " .. name)
      end
    end
  end
  assert(seen > 0, "nothing in " .. folder .. " matches")
  return found
end

local MODULE, HEADER = 'require%("(%a+)%.', '#include "(%a+)/'

t.test("Lua layers use only those below them", function()
  t.equal(strays("scripts/engine", MODULE, "engine luamino"), {})
  t.equal(strays("scripts/engine", 'require%("luamino%.(%a+)', "core host"), {})
  t.equal(strays("scripts/host", MODULE, "host engine luamino"), {})
  t.equal(strays("scripts/ui", MODULE, "ui host engine luamino"), {})
  t.equal(strays("scripts/terminal", MODULE, "terminal host engine luamino"), {})
end)

t.test("shipped rules use nothing private", function()
  local run = t.shell(
    ("cd %s && grep -rnE '[.]internal|require.\"(engine|host|luamino)' scripts/rules examples"):format(
      t.quote(t.root)
    )
  )
  t.equal({ run.status, run.out }, { 1, "" })
end)

t.test("the core knows no Lua, platform or I/O", function()
  t.equal(strays("src/core include", HEADER, "luamino"), {})
  local system = "limits stdbool stddef stdint stdlib string immintrin stdatomic stdalign"
  t.equal(strays("src/core include", "#include <([%w/]+)", system), {})
  t.equal(strays("src/script", HEADER, "luamino core script"), {})
end)
