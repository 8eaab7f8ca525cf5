-- What keeps a home with hundreds of mods quick.
local Mod = require("host.mods.mod")
local Watch = require("host.reload.watch")
local host_mods = require("host.mods")
local mods = require("support.mods")
local t = require("support.test")

local function install(count, body)
  for number = 1, count do
    mods.write(("home/mods/pack_%d/mode_%d.lua"):format(number, number), "mode", body)
  end
end

--- The catalog of a process that has listed nothing yet.
local function new_catalog()
  package.loaded["host.catalog.surveys"] = nil
  return dofile(package.searchpath("host.catalog", package.path))
end

local function count_mods(listings)
  local count = 0
  for _, listing in ipairs(listings) do
    if not listing.shipped then count = count + 1 end
  end
  return count
end

t.test("a few mods are at hand at once", function()
  install(10)
  t.equal(count_mods(new_catalog().at_hand("mode")), 10)
end)

t.test("many mods are at hand once they have been read ahead, or listed", function()
  install(60)
  local catalog = new_catalog()
  t.equal(count_mods(catalog.at_hand("mode")), 25)
  t.equal(count_mods(catalog.at_hand("mode")), 50)
  t.equal({ catalog.read_ahead(1), catalog.read_ahead(60) }, { false, true })
  t.equal(count_mods(catalog.at_hand("mode")), 60)
  catalog = new_catalog()
  t.equal({ count_mods(catalog.list()), count_mods(catalog.at_hand()) }, { 60, 60 })
end)

t.test("a mod that loops holds up neither the mods at hand nor a list that is stopped", function()
  install(3)
  t.write("home/mods/zz_loops.lua", "while true do end")
  local catalog = new_catalog()
  local notice = require("support.busy_notice")()
  local listings, problems = catalog.at_hand("mode")
  t.equal({ listings[1].shipped, problems, catalog.read_ahead(0) }, { true, {}, false })
  notice.done = "request"
  t.equal(select(2, catalog.list()), {})
  notice.done = "input"
  t.equal(catalog.read_ahead(9, "input"), false)
  notice.done = nil
  t.equal(catalog.read_ahead(9, "input"), true)
  listings, problems = catalog.at_hand("mode")
  t.equal({ count_mods(listings), #problems }, { 3, 1 })
  assert(problems[1]:find("zz_loops.lua:1: stopped for running", 1, true), problems[1])
end)

t.test("a listing walks each mod once, however its scripts name others", function()
  install(5, "extends = 'nowhere'")
  local scripts, walks = Mod.scripts, 0
  function Mod.scripts(mod)
    walks = walks + 1
    return scripts(mod)
  end
  t.defer(function()
    Mod.scripts = scripts
  end)
  local _, problems = new_catalog().list()
  t.equal({ #problems, walks }, { 5, 6 })
end)

t.test("a zip file's assets are unpacked only when they are read", function()
  local main = { "main.lua", mods.source("mode") }
  local mod = host_mods.open(mods.zip("pack.zip", { main, { "a/tune.ogg", "la la" } }))
  t.equal(mod:scripts(), { "main.lua" })
  t.equal(mod:read("a/tune.ogg", 5), "la la")
  t.equal(mod.unpacked.files, { ["main.lua"] = main[2], ["a/tune.ogg"] = true })
  t.contains(select(2, mod:read("a/tune.ogg", 4)), "over the limit")
end)

t.test("a watch that looks by turns misses nothing", function()
  local first, others = t.write("first", "a"), {}
  local watch = Watch.new({ first }, 2)
  for number = 1, 5 do
    others[number] = t.write("other" .. number, "a")
    watch:add(others[number])
  end
  t.write("other5", "changed")
  t.equal(watch:changes(), nil)
  t.write("first", "changed")
  t.equal(watch:changes(), { first })
  t.equal(watch:changes(), { others[5] })
end)
