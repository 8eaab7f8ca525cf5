local files = require("luamino.files")
local json = require("luamino.json")
local mods = require("support.mods")
local t = require("support.test")

for _, file in ipairs(files.list(t.root .. "/scripts/engine/load/kinds")) do
  local kind = file:match("^%l+")
  t.test("a new " .. kind .. " passes check, and plays as it says", function()
    local _, said = mods.run(0, "new", kind, "my_idea")
    t.contains(t.read(t.folder .. "/my_idea.lua"), ('kind = "%s"'):format(kind), '"My idea"')
    t.equal(mods.shell(said:match("luamino check[^\n]*")).status, 0)
    local arguments = said:match("luamino play([^\n]*)")
    if arguments then t.equal(mods.shell("luamino sim --frames 300" .. arguments).err, "") end
  end)
end

t.test("it sets up completion from files that exist", function()
  mods.run(0, "new", "mode", "deep/er/idea.lua")
  assert(files.info(t.folder .. "/deep/er/idea.lua"))
  local library = json.decode(t.read(t.folder .. "/deep/er/.luarc.json"))["workspace.library"]
  t.contains(t.read(library[1] .. "/definitions.lua"), "@class luamino.Mode:")
  for _, path in ipairs(library) do
    assert(files.info(path))
  end
end)

t.test("it overwrites no script, link or editor's settings", function()
  t.write("mine.lua", "mine")
  t.write(".luarc.json", "{}")
  t.shell("ln -s nowhere link.lua")
  t.contains(mods.run(2, "new", "mode", "mine"), "mine.lua is already there")
  t.contains(mods.run(2, "new", "mode", "link"), "link.lua is already there")
  t.contains(select(2, mods.run(0, "new", "mode", "other")), "workspace.library", "scripts/types")
  t.equal({ t.read(t.folder .. "/mine.lua"), t.read(t.folder .. "/.luarc.json") }, { "mine", "{}" })
end)

t.test("a name may be in any language, or that of what it extends", function()
  for _, name in ipairs({ "落ちもの", "two words", "marathon" }) do
    mods.run(0, "new", "mode", name)
    t.equal(mods.sim(name .. ".lua").mode, name)
  end
end)

t.test("wrong kinds and names are refused", function()
  t.contains(mods.run(2, "new", "peices", "a"), "did you mean 'pieces'?")
  t.contains(mods.run(2, "new", "../cli/init", "a"), "there are", "mode")
  for _, name in ipairs({ "", 'a"b', "a\nb", ".hidden", "folder/", ("a"):rep(61) }) do
    t.contains(mods.run(2, "new", "mode", name), "will not do as a name")
  end
  t.write("file", "")
  t.contains(mods.run(2, "new", "mode", "file/a"), "file/")
end)
