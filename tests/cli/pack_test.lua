local archive = require("luamino.archive")
local files = require("luamino.files")
local mods = require("support.mods")
local sorted_keys = require("host.base.sorted_keys")
local t = require("support.test")

local function folder(body)
  mods.scoring("rain/rain.lua", 7, "goal = { pieces = 1 }," .. (body or ""))
  return t.folder .. "/rain", t.folder .. "/rain.zip"
end

local function names_in(zip)
  return sorted_keys(assert(archive.unpack(zip, 100, 1 << 20, function() end)))
end

t.test("the zip file plays, and holds nothing but the mod", function()
  local mod, zip = folder()
  t.write("rain/mod.json", '{ "title": "Rainy Day", "author": "Ann", "version": "1.2" }')
  for _, name in ipairs({
    "雨/notes.txt",
    "rain.lua~",
    "#rain.lua#",
    ".git/config",
    "art/Thumbs.db",
  }) do
    t.write("rain/" .. name, "text")
  end
  local _, out = mods.run(0, "pack", mod .. "/", zip)
  t.contains(out, "Left out rain.lua~", "3 files", "Rainy Day 1.2, by Ann")
  t.equal(names_in(zip), { "mod.json", "rain.lua", "雨/notes.txt" })
  t.equal(mods.sim(zip).score, 7)
end)

t.test("a link that leaves the folder is left out, and none is written through", function()
  t.posix_only()
  local mod, zip = folder()
  local other = t.write("other.txt", "not the mod's")
  t.shell(("cd %s && ln -s ../other.txt out.txt && ln -s .. up"):format(t.quote(mod)))
  t.shell(("ln -s nowhere %s"):format(t.quote(t.folder .. "/link.zip")))
  t.contains(select(2, mods.run(0, "pack", mod, zip)), "Left out out.txt")
  t.equal(names_in(zip), { "rain.lua" })
  t.contains(mods.run(2, "pack", mod, t.folder .. "/link.zip"), "move it away")
  t.equal(t.read(other), "not the mod's")
end)

t.test("it replaces its own zip file, and no other", function()
  local mod, zip = folder()
  mods.run(0, "pack", mod, zip)
  local first = t.read(zip)
  mods.run(0, "pack", mod, zip)
  t.equal(t.read(zip) == first, true, "the same bytes")
  t.write("rain/more.txt", "more")
  mods.run(0, "pack", mod, zip)
  t.equal(names_in(zip), { "more.txt", "rain.lua" })
  mods.scoring("snow/snow.lua", 1)
  t.contains(mods.run(2, "pack", t.folder .. "/snow", zip), "move it away")
  for _, bytes in ipairs({ "", "mine", "!" .. first }) do
    t.write("rain.zip", bytes)
    t.contains(mods.run(2, "pack", mod, zip), "move it away")
    t.equal(t.read(zip), bytes)
  end
  t.contains(mods.run(2, "pack", mod, mod .. "/rain.zip"), "somewhere else")
end)

t.test("a mod that would not work for a player is not packed", function()
  local mod, zip = folder("gravty = 1")
  t.contains(mods.run(1, "pack", mod, zip), "rain.lua:2:")
  mods.scoring("home/mods/base.lua", 1)
  folder('extends = "base"')
  t.contains(mods.run(1, "pack", mod, zip), "unknown mode 'base'", "needs another mod")
  folder()
  t.write("rain/mod.json", '{\n"titel": "Rain" }')
  t.contains(mods.run(1, "pack", mod, zip), "mod.json:2:")
  t.equal(files.info(zip), nil)
end)

t.test("names that another system cannot have are refused", function()
  t.posix_only()
  local mod, zip = folder()
  local odd = t.write("rain/a:b.txt", "")
  t.contains(mods.run(1, "pack", mod, zip), "a:b.txt", "rename")
  os.remove(odd)
  t.write("rain/Notes.txt", "")
  t.write("rain/notes.txt", "")
  t.contains(mods.run(1, "pack", mod, zip), "Notes.txt", "rename one")
end)
