local t = require("support.test")

local function printed(code)
  t.write("pack/modes/a.lua", code .. '\nreturn { kind = "mode" }')
  return t.luamino({ "sim", "pack/./modes/a.lua" }).err
end

t.test("require looks beside the script first, and then up to the mod's root", function()
  t.write("pack/both.lua", 'return "root"')
  t.write("pack/modes/both.lua", 'return "beside"')
  t.write("pack/lib/far.lua", 'return "far"')
  t.contains(printed('print(require("both") .. "," .. require("lib.far"))'), "beside,far")
  t.contains(printed('require("./lib/far")'), "a.lua:1", "cannot find './lib/far.lua'")
  t.write("outside.lua", "return 1")
  t.contains(printed('require("outside")'), "a.lua:1", "cannot find 'outside.lua'")
end)

t.test("a folder's init.lua is a module, which finds its parts by its own name", function()
  t.write("pack/lib/tools/init.lua", 'return require(... .. ".part")')
  t.write("pack/lib/tools/part.lua", "return ...")
  t.contains(printed('print(require("lib.tools"))'), "lib.tools.part")
  local run = t.luamino({ "check", "pack" })
  t.contains(run.out .. run.err, "no problems")
end)
