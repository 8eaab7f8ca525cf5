--- A broken module that many definitions need.
local catalog = require("host.catalog")
local mods = require("support.mods")
local t = require("support.test")

local function write_pack(folder, module, use)
  t.write(folder .. "/util.lua", module)
  for i = 1, 4 do
    t.write(("%s/m%d.lua"):format(folder, i), use .. "\n" .. mods.source("mode"))
  end
  mods.write(folder .. "/plain.lua", "mode")
end

--- Lists a mod, and counts the runs of its module, each of which asks for the module "mark".
local function list(folder)
  local Sources, runs, problems = require("host.sandbox.sources"), 0, {}
  local answer = Sources.answer
  function Sources:answer(question, ...)
    if question == "module" and ... == "mark" then runs = runs + 1 end
    return answer(self, question, ...)
  end
  local listings = catalog.of_mod(require("host.mods").open(t.folder .. "/" .. folder), problems)
  Sources.answer = answer
  return { definitions = #listings, problems = #problems, runs = runs }
end

local LOOPS = 'pcall(require, "mark")\nwhile true do\nlocal _ = 1\nend'

t.test("a module that loops is run and reported once, until it is mended", function()
  write_pack("pack", LOOPS, 'require("util")')
  t.equal(list("pack"), { definitions = 1, problems = 1, runs = 1 })
  t.equal(list("pack"), { definitions = 1, problems = 1, runs = 0 })
  t.write("pack/util.lua", "return 1")
  t.equal(list("pack"), { definitions = 5, problems = 0, runs = 0 })
end)

t.test("one whose name is worked out is run once more", function()
  write_pack("pack", LOOPS, 'require(("UTIL"):lower())')
  t.equal(list("pack"), { definitions = 1, problems = 1, runs = 2 })
end)

t.test("a module with an error is reported once", function()
  write_pack("pack", "return {", 'require("util")')
  t.equal(list("pack"), { definitions = 1, problems = 1, runs = 0 })
end)

t.test("a module is not held to blame for a function that one definition calls", function()
  write_pack("pack", "return function() while true do end end", 'require("util")')
  t.write("pack/a.lua", 'require("util")()')
  t.equal(list("pack"), { definitions = 5, problems = 1, runs = 0 })
end)
