--- A mod reaches only its own files, and only so many of them.
local archive = require("luamino.archive")
local mods = require("support.mods")
local t = require("support.test")

local function calls(expression)
  return "local found = " .. expression .. "\n" .. mods.source("mode")
end

local function refused(path, ...)
  t.write("outside.lua", "print('escaped') return 1")
  for _, command in ipairs({ "sim", "check" }) do
    local messages = mods.run(1, command, path)
    t.contains(messages, ...)
    assert(not messages:find("escaped"), messages)
  end
end

for _, call in ipairs({ "require", "asset" }) do
  t.test(call .. " refuses a path that leaves the mod", function()
    local paths = { "../outside.lua", "lib/../../outside.lua", t.folder .. "/outside.lua" }
    for _, path in ipairs({ "..\\outside.lua", "x\0/../../outside.lua", table.unpack(paths) }) do
      t.write("pack/main.lua", calls(("%s(%q)"):format(call, path)))
      refused("pack", "pack/main.lua:1: ", "outside this mod")
    end
  end)

  t.test(call .. " refuses links that leave the mod, and follows those that stay", function()
    t.write("pack/inner.lua", "return 1")
    t.shell("cd pack && ln -s ../outside.lua link.lua && ln -s .. up && ln -s inner.lua near.lua")
    for _, path in ipairs({ "link.lua", "up/outside.lua" }) do
      t.write("pack/main.lua", calls(("%s(%q)"):format(call, path)))
      refused("pack/main.lua", "pack/main.lua:1: ", "outside the mod")
    end
    t.write("pack/main.lua", calls(call .. '("near.lua")'))
    mods.run(0, "sim", "pack/main.lua")
  end)

  t.test(call .. " gets nothing from a zip file's links or parent folders", function()
    local link = { "link.lua", t.folder .. "/outside.lua", link = true }
    mods.zip("link.zip", { { "main.lua", calls(call .. '("link.lua")') }, link })
    refused("link.zip", "link.zip")
    mods.zip("up.zip", { { "main.lua", calls(call .. '("../up.lua")') }, { "../up.lua", "" } })
    refused("up.zip", "up.zip")
  end)
end

t.test("an installed mod cannot reach its neighbours", function()
  t.write("home/mods/secret.lua", mods.source("mode"))
  t.write("home/mods/single.lua", calls('require("secret")'))
  refused("single", "single.lua:1: ", "a mod of one file")
end)

t.test("a reference cannot leave the mod either", function()
  mods.write("pack/main.lua", "mode", 'extends = "../outside.lua"')
  refused("pack", "pack/main.lua:2: extends: ", "outside this mod")
end)

t.test("the engine's modules cannot be required", function()
  for _, name in ipairs({ "engine.game", "luamino.host", "luamino.files" }) do
    t.write("m.lua", calls(("require(%q)"):format(name)))
    refused("m.lua", "m.lua:1: cannot find")
  end
end)

t.test("compiled scripts are refused", function()
  t.write("m.lua", string.dump(load(mods.source("mode"))))
  refused("m.lua", "m.lua", "only Lua source")
end)

t.test("a script over the limit is refused", function()
  t.write("m.lua", mods.source("mode") .. (" "):rep(1 << 20))
  refused("m.lua", "m.lua", "over the limit of 1024 KB")
end)

t.test("zip files over the limits are refused", function()
  local main = { "main.lua", mods.source("mode") }
  local many = { main }
  for i = 1, 2000 do
    many[i + 1] = { "file" .. i, "" }
  end
  mods.zip("many.zip", many)
  refused("many.zip", "many.zip: ", "2000")
  mods.zip("vast.zip", { main, { "zeros", "0", size = 1 << 30 } })
  refused("vast.zip", "vast.zip: ", "64")
  t.shell("truncate -s 1025M long.zip")
  refused("long.zip", "long.zip: ", "over the limit")
end)

t.test("a .git folder does not count towards a zip file's size", function()
  local main = { "main.lua", mods.source("mode") }
  local small = t.read(mods.zip("pack.zip", { { ".git/pack", "" }, main }))
  -- Its bytes are a hole in the file, so that they cost no time to make.
  local directory, gap = small:find("PK\1\2", 1, true), 65 << 20
  local file = assert(io.open(t.folder .. "/pack.zip", "wb"))
  file:write(small:sub(1, directory - 1)):seek("cur", gap)
  file:write(small:sub(directory, -7), ("<I4I2"):pack(directory - 1 + gap, 0)):close()
  mods.sim("pack.zip", "--frames", "1")
  local installed = require("host.editors.install")(t.folder .. "/pack.zip")
  t.equal(t.read(installed .. "/main.lua"), main[2])
end)

t.test("a zip file with a changed byte is refused", function()
  local whole = t.read(mods.zip("pack.zip", { { "main.lua", mods.source("mode") .. "-- a" } }))
  t.write("pack.zip", (whole:gsub("%-%- a", "-- b")))
  refused("pack.zip", "pack.zip: ", "damaged")
end)

t.test("a zip file's names are kept only where they stay inside it on every system", function()
  local entries = {}
  for name in ([[a/b c\d ../e ..\f /g C:h i/./j k//l m/ n/.../o]]):gmatch("%S+") do
    table.insert(entries, { name, "" })
  end
  t.equal(
    archive.unpack(mods.zip("names.zip", entries), 99, 99, tostring),
    { ["a/b"] = "", ["c/d"] = "", ["i/j"] = "" }
  )
end)

t.test("a zip file that is cut short is refused", function()
  local whole = t.read(mods.zip("pack.zip", { { "main.lua", mods.source("mode") } }))
  for _, length in ipairs({ 0, 10, #whole // 2, #whole - 10 }) do
    t.write("pack.zip", whole:sub(1, length))
    refused("pack.zip", "pack.zip: ")
  end
end)

t.test("a link to a folder above does not make a mod endless", function()
  mods.write("pack/main.lua", "mode")
  t.shell("ln -s . pack/again && mkfifo pack/pipe.txt")
  t.contains(select(2, mods.run(0, "check", "pack", "--effort", "0")), " 1 definition,")
end)
