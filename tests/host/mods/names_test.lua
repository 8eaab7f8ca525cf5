--- Mods as other systems and other programs name and pack their files.
local json = require("luamino.json")
local mods = require("support.mods")
local t = require("support.test")

local function scores(expression)
  return mods.source("mode", ("on_start = function(game) game.score = %s end"):format(expression))
end

local COMPOSED, DECOMPOSED = "caf\u{e9}", "cafe\u{301}"

for form, write in pairs({ [""] = mods.folder, [".zip"] = mods.zip }) do
  local pack = "pack" .. form

  t.test(pack .. " finds its files whatever their letter case and accents", function()
    for wanted, file in pairs({
      ["LIB.Seven"] = "lib/seven.lua",
      ["lib/seven"] = "Lib/SEVEN.LUA",
      [".\\lib\\seven"] = "lib/seven.lua",
      [COMPOSED] = DECOMPOSED .. ".lua",
      [DECOMPOSED] = "CAF\u{c9}.lua",
      ["\u{436}"] = "\u{416}.lua",
    }) do
      t.shell("rm -rf " .. pack)
      local both = ("require(%q) + #asset(%q)"):format(wanted, file:lower())
      write(pack, { { "main.lua", scores(both) }, { file, "return 700" } })
      t.equal(mods.sim(pack).score, 700 + #("pack/" .. file), wanted)
    end
  end)

  t.test(pack .. " runs a module once under two spellings, and prefers an exact name", function()
    if form == "" then t.posix_only() end -- a folder of Windows cannot hold both a.lua and A.lua
    local sum = 'require("a") + require("A") + (require("t") == require("T") and 100 or 0)'
    write(pack, {
      { "main.lua", scores(sum) },
      { "a.lua", "return 1" },
      { "A.lua", "return 10" },
      { "t.lua", "return {}" },
    })
    t.equal(mods.sim(pack).score, 111)
  end)

  t.test(pack .. " knows an id whatever the encoding of its accents", function()
    local main = mods.source("mode", ("extends = %q"):format(COMPOSED))
    write(pack, { { "main.lua", main }, { DECOMPOSED .. ".lua", scores(7) } })
    t.equal(mods.sim(pack).score, 7)
  end)

  t.test(pack .. " may be one folder too deep", function()
    local installed = "home/mods/" .. pack
    write(installed, { { "top/main.lua", scores(7) }, { "top/modes/more.lua", scores(8) } })
    t.contains(t.luamino({ "list", "--json" }).out, '"id":"pack","title":"pack"')
    for id, score in pairs({
      pack = 7,
      ["pack/modes/more"] = 8,
      ["pack/top/modes/more"] = 8,
      [installed .. "/./modes/more.lua"] = 8,
    }) do
      t.equal(mods.sim(id).score, score, id)
    end
  end)

  t.test(pack .. " does not count .git and __MACOSX against its limits", function()
    local entries = { { "main.lua", scores(7) }, { ".git/pack", "0", size = 1 << 30 } }
    for i = 1, 2001 do
      table.insert(entries, { ".git/objects/" .. i, "" })
      table.insert(entries, { "__MACOSX/" .. i .. ".lua", "junk" })
    end
    write(pack, entries)
    t.equal(mods.sim(pack).score, 7)
    mods.run(0, "check", pack, "--effort", "0")
  end)
end

t.test("another letter case is no way through a link that leaves the mod", function()
  t.write("outside.lua", "return 7")
  t.write("pack/main.lua", scores('require("UP.Outside")'))
  t.shell("ln -s .. pack/up")
  t.contains(mods.run(1, "sim", "pack"), "outside the mod")
end)

t.test("a zip file's names may start with ./, have backslashes, or be in code page 437", function()
  mods.zip("pack.zip", {
    { "./", "" },
    { "./main.lua", scores(('require("lib.a") + require(%q)'):format(COMPOSED)) },
    { ".\\lib\\a.lua", "return 1" },
    { "caf\x82.lua", "return 10" },
  })
  t.equal(mods.sim("pack.zip").score, 11)
end)

t.test("a Zip64 file plays", function()
  if not os.execute("command -v zip >/dev/null") then t.skip("zip is not installed") end
  t.write("main.lua", scores(7) .. ("-- to be packed\n"):rep(99))
  t.shell("zip -q -fz pack.zip main.lua")
  t.contains(t.read(t.folder .. "/pack.zip"), "PK\6\6")
  t.equal(json.decode(t.luamino({ "sim", "pack.zip" }).out).score, 7)
end)

t.test("a folder of an installed mod is checked as part of that mod", function()
  t.write("home/mods/pack/lib/seven.lua", "return 7")
  t.write("home/mods/pack/modes/a.lua", scores('require("../lib/seven")'))
  mods.write("home/mods/pack/other.lua", "mode", "gravity = -1")
  t.contains(select(2, mods.run(0, "check", "home/mods/pack/modes")), "in 1 definition")
end)

t.test("a script that an editor has saved as .lua.txt is named as the cause", function()
  local CAUSE = "an editor has added .txt to its name"
  t.write("home/mods/alone.lua.txt", scores("1"))
  t.write("home/mods/folder/Main.LUA.txt", scores("1"))
  mods.zip("home/mods/packed.zip", { { "main.lua", 'require("a")' }, { "a.lua.txt", "" } })
  local warnings = t.luamino({ "list" }).err
  t.contains(warnings, "alone.lua.txt: " .. CAUSE, "folder: Main.LUA.txt: " .. CAUSE)
  t.contains(warnings, "main.lua:1: cannot find 'a.lua': " .. CAUSE)
  for _, id in ipairs({ "alone", "folder", "home/mods/alone.lua.txt" }) do
    t.contains(mods.run(2, "sim", id), CAUSE)
  end
  t.contains(mods.run(1, "check", "home/mods/folder"), CAUSE)
end)

t.test("a script that is saved as .lua.lua plays under the id that is listed", function()
  t.write("home/mods/twice.lua.lua", scores("4"))
  for _, listing in ipairs(json.decode(t.luamino({ "list", "--json" }).out)) do
    if listing.title == "twice.lua" then return t.equal(mods.sim(listing.id).score, 4) end
  end
  error("it is not listed")
end)

t.test("a player may type an installed id with other capitals", function()
  t.write("home/mods/My Caf\u{c9}.lua", scores("1"))
  t.write("home/mods/Big Pack/main.lua", scores("2"))
  t.equal({ mods.sim("my caf\u{e9}").score, mods.sim("BIG pack").score }, { 1, 2 })
end)

t.test("a name that a zip file has in Shift JIS is explained", function()
  mods.zip("pack.zip", { { "main.lua", 'require("\u{3042}")' }, { "\x82\xa0.lua", "" } })
  t.contains(mods.run(1, "sim", "pack.zip"), "main.lua:1:", "in an older encoding")
end)
