local json = require("luamino.json")
local mods = require("support.mods")
local t = require("support.test")

local USES_HELPER = 'on_start = function(game) game.score = require("lib.seven") end'
local PACK = { { "main.lua", mods.source("mode", USES_HELPER) }, { "lib/seven.lua", "return 7" } }

local function listed(title)
  local ids = {}
  for _, listing in ipairs(json.decode(select(2, mods.run(0, "list", "--json")))) do
    if listing.title == title then ids[#ids + 1] = listing.id end
  end
  return ids
end

t.test("a mod of one file plays by its path, and once installed by its id", function()
  mods.scoring("one.lua", 7)
  mods.scoring("home/mods/two.lua", 8)
  t.equal(
    { mods.sim("one.lua").score, mods.sim("two").score, mods.sim("two/two").score },
    { 7, 8, 8 }
  )
end)

for form, write in pairs({ [""] = mods.folder, [".zip"] = mods.zip }) do
  t.test(("a main.lua goes by the whole name of its pack%s"):format(form), function()
    for name, id in pairs({ ["pack-1.2"] = "pack-1.2", ["a~b"] = "a~b", ["c.lua"] = "c.lua/main" }) do
      write("home/mods/" .. name .. form, PACK)
      local wanted = ('"id":"%s","title":"%s"'):format(id, name)
      t.contains(t.luamino({ "list", "--json" }).out, wanted)
      t.equal(mods.sim(id).mode, name)
    end
  end)

  t.test(("pack%s plays by its path and by its id, and passes check"):format(form), function()
    write("pack" .. form, PACK)
    t.equal(mods.sim("pack" .. form).score, 7)
    t.equal(mods.sim("pack" .. form .. "/main.lua").score, 7)
    mods.run(0, "check", "pack" .. form)
    write("home/mods/other" .. form, PACK)
    t.equal({ mods.sim("main").score, mods.sim("other/main").score }, { 7, 7 })
    t.equal(mods.sim("other").mode, "other")
    t.contains(t.luamino({ "list", "--json" }).out, '"id":"other","title":"other"')
  end)

  t.test(("an error in a module of pack%s names the module"):format(form), function()
    write("pack" .. form, { PACK[1], { "lib/seven.lua", "\nreturn 7 + {}" } })
    t.contains(mods.run(1, "sim", "pack" .. form), "pack" .. form .. "/lib/seven.lua:2: ")
    t.contains(mods.run(1, "check", "pack" .. form), "pack" .. form .. "/lib/seven.lua:2: ")
  end)
end

t.test("a zip file made of a folder on a Mac plays", function()
  mods.zip("Pack.ZIP", {
    { "pack/main.lua", PACK[1][2] },
    { "pack/lib/seven.lua", PACK[2][2] },
    { "__MACOSX/pack/._main.lua", "\0\5\22\7" },
  })
  t.equal(mods.sim("Pack.ZIP").score, 7)
  mods.run(0, "check", "Pack.ZIP")
end)

t.test("a mod's path means the script of its name, then main, then the only one", function()
  mods.scoring("pack/other.lua", 1)
  t.equal(mods.sim("pack").score, 1)
  mods.scoring("pack/another.lua", 2)
  t.contains(mods.run(2, "sim", "pack"), "pack/another.lua", "pack/other.lua")
  mods.scoring("pack/main.lua", 3)
  t.equal(mods.sim("pack").score, 3)
  mods.scoring("pack/pack.lua", 4)
  t.equal(mods.sim("pack").score, 4)
end)

t.test("two mods with one id each get their own, and others must say which", function()
  for name, score in pairs({ a = 1, b = 2 }) do
    mods.scoring("home/mods/" .. name .. "/base.lua", score, 'title = "Twin"')
    mods.write("home/mods/" .. name .. "/modes/uses_" .. name .. ".lua", "mode", 'extends = "base"')
  end
  t.equal({ mods.sim("uses_a").score, mods.sim("uses_b").score }, { 1, 2 })
  t.equal(listed("Twin"), { "a/base", "b/base" })
  t.equal(mods.sim("b/base").score, 2)
  t.contains(mods.run(2, "sim", "base"), "a/base", "b/base")
  mods.write("m.lua", "mode", 'extends = "base"')
  t.contains(mods.run(1, "sim", "m.lua"), "m.lua:2: extends: ", "a/base", "b/base")
end)

t.test("a mod that takes a shipped id changes nothing for others", function()
  mods.scoring("home/mods/pack/sprint.lua", 5, 'title = "Mine", extends = "sprint"')
  mods.write("home/mods/pack/srs.lua", "rotation", "on_start = function() error('mine') end")
  mods.write("home/mods/pack/uses.lua", "mode", 'extends = "sprint"')
  mods.write("home/mods/pack/avoids.lua", "mode", 'extends = "luamino/sprint"')
  local scores = {}
  for i, id in ipairs({ "sprint", "marathon", "pack/sprint", "uses", "avoids" }) do
    scores[i] = mods.sim(id).score
  end
  t.equal(scores, { 0, 0, 5, 5, 0 })
  t.equal(listed("Mine"), { "pack/sprint" })
end)

t.test("a mod named luamino does not replace the shipped rules", function()
  mods.scoring("home/mods/luamino/marathon.lua", 5)
  t.equal({ mods.sim("marathon").score, mods.sim("luamino/marathon").score }, { 0, 0 })
end)

t.test("an id passes over definitions of other kinds", function()
  mods.write("pack/sprint.lua", "modifier")
  mods.write("pack/main.lua", "mode", 'extends = "sprint", with = { "sprint" }')
  mods.run(0, "sim", "pack")
end)

t.test("a broken mod costs a warning, and the rest of its scripts are listed", function()
  t.write("home/mods/pack/broken.lua", "\nreturn {")
  t.write("home/mods/bad.zip", "not a zip file")
  mods.write("home/mods/pack/fine.lua", "mode", 'title = "Fine"')
  t.contains(mods.run(0, "list"), "pack/broken.lua:2: ", "bad.zip: ")
  t.equal(listed("Fine"), { "fine" })
end)

t.test("a module runs once a game, and one that requires itself is refused", function()
  t.write("count.lua", "print('ran') return {}")
  mods.scoring("m.lua", '(require("count") == require("./count.lua") and 1 or 0)')
  local printed, state = mods.run(0, "sim", "m.lua")
  t.equal({ printed, json.decode(state).score }, { "ran\n", 1 })
  t.write("count.lua", "\nlocal again = require('count')")
  t.contains(mods.run(1, "sim", "m.lua"), "count.lua:2: ", "requires itself")
end)

local function utf16(source)
  return "\xff\xfe" .. source:gsub(".", "%0\0")
end

for name, save in pairs({
  ["a BOM"] = function(source)
    return "\xef\xbb\xbf" .. source
  end,
  CRLF = function(source)
    return (source:gsub("\n", "\r\n"))
  end,
  CR = function(source)
    return (source:gsub("\n", "\r"))
  end,
  ["UTF-16"] = utf16,
}) do
  t.test(
    "scripts saved with " .. name .. " play alike, and their lines are counted right",
    function()
      local set = 'pieces = { { name = "a", shape = [[\n#.\n##\n]] } },'
      t.write("set.lua", save(mods.source("pieces", set)))
      t.equal(mods.sim("set.lua", "--do", "hard").board, { "....a.....", "....aa...." })
      t.write("m.lua", save(mods.source("mode", "\ngravty = 1,\non_lock = function() x = 1 end")))
      t.contains(mods.run(1, "check", "m.lua"), "m.lua:3: gravty", "m.lua:4: 'x'")
    end
  )
end

t.test("a shipped module does not hide a folder of its name", function()
  t.write(
    "history/main.lua",
    'return { kind = "mode", on_start = function(game) game.score = 7 end }'
  )
  t.contains(t.luamino({ "sim", "history" }).out, '"score":7')
end)

t.test("a mod that replaces one of its name while the game runs has that one's records", function()
  local function category()
    local session <close> = require("host.game.session").new({ mode = "swap", seed = 1 })
    return require("host.replay.category")(session)
  end
  local source = 'return { kind = "mode" }'
  local script = t.write("home/mods/swap.lua", source)
  local first = category()
  assert(os.remove(script))
  local inside = t.write("home/mods/swap/swap.lua", source)
  t.equal(category(), first)
  assert(os.remove(inside) and os.remove(t.home .. "/mods/swap"))
  t.write("home/mods/swap.lua", source)
  t.equal(category(), first)
end)
