local Driver = require("support.ui")
local files = require("luamino.files")
local mods = require("support.mods")
local records = require("host.records")
local t = require("support.test")

local function is_listed(id)
  return select(2, mods.run(0, "list")):find(" " .. id .. " ", 1, true) ~= nil
end

t.test("a mod shows its manifest, and is switched off and on", function()
  mods.scoring("home/mods/rain/drizzle.lua", 1)
  t.write(
    "home/mods/rain/mod.json",
    '{ "title": "Rain %s {x}", "author": "Ann", "version": "1.2" }'
  )
  local ui = Driver.open():click("Mods")
  t.contains(ui:text(), "Rain %s {x}", "1.2 · by Ann")
  t.contains(ui:keys("enter"):text(), "Rain %s {x}", "Switch on")
  t.equal(is_listed("drizzle"), false)
  ui:click("Rain %s {x}")
  t.equal(is_listed("drizzle"), true)
end)

t.test("a removal asks first, and loses neither the files nor the progress", function()
  local path = mods.write(
    "home/mods/count.lua",
    "mode",
    [[progress = { wins = 0 }, goal = { pieces = 1 },
    on_finish = function(game) game.progress.wins = game.progress.wins + 1 end]]
  )
  local source, ui, play = t.read(path), Driver.play({ mode = "count" })
  ui:keys("space"):wait(2).app:replace("mods")
  t.contains(ui:frame():keys("delete"):text(), "Remove count?")
  ui:keys("enter")
  t.equal(t.read(path), source)
  ui:click("Remove"):keys("down enter")
  t.equal(files.info(path), nil)
  ui:keys("enter")
  t.equal(t.read(path), source)
  t.equal(records.progress(play.session.info), { wins = 1 })
end)

t.test("mods of one name never replace each other", function()
  local ui = Driver.open("mods")
  t.contains(ui:text(), "no mods yet")
  for score = 1, 2 do
    mods.scoring("home/mods/same.lua", score)
    ui.app:top():refresh(t.home .. "/mods/same.lua")
    ui:frame():keys("delete down enter")
  end
  ui:keys("end enter")
  t.equal(mods.sim("same").score, 2)
  t.contains(ui:keys("end enter"):text(), "switch that one off first")
  ui:keys("home enter end enter")
  t.equal(mods.sim("same").score, 1)
end)

t.test("a broken mod says why, and switching one off takes its screen and theme along", function()
  mods.write("home/mods/a/hub.lua", "screen", 'title = "My hub"')
  mods.write("home/mods/a/dusk.lua", "theme")
  mods.write("home/mods/b.lua", "mode", "gravty = 1")
  t.write("home/settings.txt", "screens = hub\ntheme = dusk\n")
  local ui = Driver.open("mods"):keys("enter down")
  t.contains(ui:text(), "b.lua:2:")
  t.equal({ ui.app.settings:get("screens"), ui.app.settings:get("theme") }, { {}, "default" })
  t.equal(ui.app.screens["mod hub"], nil)
end)
