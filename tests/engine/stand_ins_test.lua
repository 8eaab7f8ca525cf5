local t = require("support.test")

local PORTABLE = [[
local separator, out = _G.package.config:sub(1, 1), io.stdout
return function(object)
  out:write(separator, require("string").upper("x"), "\n")
  assert(io.open("portable.lua") == nil and debug.getmetatable(object) == nil)
  return tonumber(tostring(object):match(": 0x(%x+)"), 16)
end]]

local function main(first)
  t.write("mod/portable.lua", PORTABLE)
  local source = '%s assert(require("portable")({}) and not io) return { kind = "mode" }'
  return t.write("mod/main.lua", source:format(first))
end

t.test("a library gets stand-ins for what the sandbox lacks, only if the mod asks", function()
  local path = main('require("luamino.compat")')
  local run = t.luamino({ "sim", path })
  t.equal(run.status, 0, run.err)
  t.contains(run.err, "/X")
  run = t.luamino({ "check", path })
  t.equal(run.status, 0, run.out .. run.err)
  t.contains(t.luamino({ "sim", main("") }).err, "portable.lua:1", "package")
end)

t.test("a mod's own file comes before a library of Lua's", function()
  t.write("mod/table.lua", "return 7")
  local source =
    'assert(require("table") == 7 and require("math") == math) return { kind = "mode" }'
  t.equal(t.luamino({ "sim", t.write("mod/main.lua", source) }).status, 0)
end)
