local Driver = require("support.ui")
local campaigns = require("host.records.campaigns")
local folders = require("host.base.folders")
local mods = require("support.mods")
local saves = require("host.saves.records")
local t = require("support.test")

local function install(...)
  local stages = {}
  for i, id in ipairs({ ... }) do
    local stage =
      '{ id = "%s", title = "Title %s", text = "Press {hard}.", goal = { pieces = 1 }, %s }'
    local own = id == "duel" and "opponent = { speed = 0.1 }" or "stars = { presses = { 2, 1 } }"
    stages[i] = stage:format(id, id, own)
  end
  mods.write("home/mods/kit/trip.lua", "campaign", "stages = {" .. table.concat(stages, ",") .. "}")
end

local function stars()
  local campaign = campaigns.load("trip")
  return campaigns.standing(campaign, campaigns.saved(campaign)).stars
end

--- Waits for the countdown, presses keys, and waits for the results.
local function play(ui, keys)
  return ui:wait(1.6):keys(keys):wait(2)
end

t.test("a win is saved, offers the next stage and opens it on the map", function()
  install("a", "b", "c")
  local ui = Driver.open("campaign", "trip"):keys("right enter")
  t.equal(ui.app:top().name, "campaign")
  t.contains(ui:text(), "First win stage 1, Title a")
  t.contains(ui:keys("left enter"):text(), "Press [Space].")
  t.contains(play(ui, "left space"):text(), "Key presses: at most 1", "Next stage")
  t.equal(stars(), { 2, 0, 0 })
  play(ui:keys("enter"), "space"):click("Back to the map")
  t.contains(ui:text(), "5 / 9", "Title c")
end)

t.test("a worse win, or one with help, changes no stars", function()
  install("a", "b")
  local ui = play(Driver.open("campaign", "trip"):keys("enter"), "left space")
  play(ui:keys("r"), "left left left space")
  ui:keys("r").app:top().game:mark("practice")
  t.contains(play(ui, "space"):text(), "earns no stars")
  t.equal(stars(), { 2, 0 })
end)

t.test("a win that is undone and played worse keeps its stars", function()
  install("a")
  local ui = play(Driver.open("campaign", "trip"):keys("enter"), "space")
  local game = ui.app:top()
  ui:keys("ctrl+z"):wait(2):keys("left left left space"):wait(2)
  t.equal({ game.view.stars, stars() }, { 1, { 3 } })
end)

t.test("stars stay with their stages when the author moves, adds and removes some", function()
  install("a", "b", "c")
  local ui = play(Driver.open("campaign", "trip"):keys("enter"), "left space")
  play(ui:keys("enter"), "space")
  install("new", "b", "c")
  t.equal(stars(), { 0, 3, 0 })
  install("c", "b", "new", "a")
  t.equal(stars(), { 0, 3, 0, 2 })
end)

t.test("a match earns stars, unless another bot was put in", function()
  install("duel")
  local setup = campaigns.setup(campaigns.load("trip"), 1)
  play(
    Driver.open("play", setup, { bots = { { id = "greedy", options = { speed = 0.1 } } } }),
    "space"
  )
  t.equal(stars(), { 0 })
  t.contains(play(Driver.open("campaign", "trip"):keys("enter"), "space"):text(), "won every stage")
  t.equal(stars(), { 3 })
end)

t.test("a stage that is continued in a later run counts", function()
  mods.write("home/mods/trip.lua", "campaign", 'stages = { { id = "a", goal = { pieces = 2 } } }')
  local ui = Driver.open("campaign", "trip"):keys("enter"):wait(1.6):keys("space"):wait(0.5)
  ui.app:quit()
  ui.app:close()
  ui = Driver.open():keys("left down enter")
  ui.app:top().game:resume()
  ui:wait(0.1):keys("space"):wait(2)
  t.equal(stars(), { 3 })
end)

t.test("importing saves keeps the higher stars of each stage", function()
  install("a")
  play(Driver.open("campaign", "trip"):keys("enter"), "space")
  local better = saves.export()
  folders.data = t.folder .. "/other"
  mods.write(
    "other/mods/kit/trip.lua",
    "campaign",
    t.read(t.home .. "/mods/kit/trip.lua"):match("\n(.*)}\n")
  )
  play(Driver.open("campaign", "trip"):keys("enter"), "left space")
  local worse = saves.export()
  saves.import(better, "better")
  t.equal(stars(), { 3 })
  saves.import(worse, "worse")
  t.equal(stars(), { 3 })
end)

t.test("the map works by pointer and by gamepad, and every stage can be reached", function()
  local ui = Driver.open("campaign", "academy"):resize(640, 480)
  local map = ui.app:top()
  local map_module, seen, queue = require("ui.screens.campaign.map"), { true }, { 1 }
  for _, from in ipairs(queue) do
    for _, way in ipairs({ "up", "down", "left", "right" }) do
      local to = map_module.neighbour(map.layout, from, way)
      if not seen[to] then table.insert(queue, to) end
      seen[to] = true
    end
  end
  t.equal(#queue, #map.campaign.stages)
  local x, y = map.box.x + map.layout.spots[2].x, map.box.y + map.layout.spots[2].y
  t.equal(ui:click(x, y).app:top().index, 2)
  ui:point({ type = "button", button = "left", down = true }, x, y + 100)
  ui:point({ type = "pointer" }, x, y)
    :point({ type = "button", button = "left", down = false }, x, y)
  t.equal({ map.index, math.floor(map.scroll + 0.5) }, { 2, 100 })
  ui:send({ type = "pad_button", button = "dpad_left", down = true, pad = 1 }):frame()
  ui:send({ type = "pad_button", button = "dpad_left", down = false, pad = 1 }):frame()
  t.equal(ui:click(map.box.x + map.layout.spots[1].x, y + 8).app:top().request.stage, "move")
end)

t.test("a new player's menu opens on the academy", function()
  local ui = Driver.open()
  ui.app:push("key_presets", true)
  t.contains(ui:keys("enter"):text(), "Stages won: 0 of")
  t.equal(ui:keys("enter").app:top().campaign.title, "Academy")
end)

t.test("a mod's screen starts its own games and reads their progress", function()
  install("a", "b")
  mods.scoring("home/mods/other/level.lua", 1)
  mods.write(
    "home/mods/kit/level.lua",
    "mode",
    [[progress = { wins = 0 }, goal = { pieces = 1 },
    on_finish = function(game) game.progress.wins = game.progress.wins + 1 end]]
  )
  mods.write(
    "home/mods/kit/hub.lua",
    "screen",
    [[
    on_draw = function(screen, canvas)
      canvas:text(("wins %d stars %d"):format(screen.progress.level.wins, screen.progress.trip.b), 9, 9)
    end,
    on_event = function(screen, event)
      if event.nav == "up" then screen:play({ mode = "level" }) end
      if event.nav == "down" then screen:play({ mode = "trip", stage = "b" }) end
    end]]
  )
  t.write("home/settings.txt", "screens = hub\n")
  local ui = Driver.open("mod hub")
  t.contains(ui:text(), "wins 0 stars 0")
  play(ui:keys("up"), "space"):keys("escape")
  t.contains(play(ui:keys("down"), "space"):keys("escape"):text(), "wins 1 stars 3")
end)

t.test("a stage can be undone and watched, and the other screens take its record", function()
  local ui, game = Driver.play({ mode = "academy", stage = "move" })
  ui:keys("space ctrl+z"):wait(2)
  t.equal(game.view.pieces, 0)
  ui:keys("left left left space right right right space"):wait(2)
  t.equal(game.view.status, "won")
  ui:click("Watch the replay"):wait(0.5)
  t.equal(ui.app:top().session.info.id, "academy#move")
  for _, screen in ipairs({ "history", "profile" }) do
    t.contains(Driver.open(screen):text(), "Left and right")
  end
  t.contains(Driver.open("campaign", "academy"):text(), "Turn it round")
end)

t.test("no word of the academy is cut short, in any language", function()
  for _, language in ipairs({ "en", "ja", "ko", "zh" }) do
    local ui = Driver.open("campaign", "academy")
    ui.app:set("language", language)
    local map = ui:resize(800, 600).app:top()
    for number = language == "en" and 1 or 5, #map.campaign.stages, language == "en" and 1 or 4 do
      map:focus(number)
      assert(not ui:frame():text():find("{"), ui:text())
    end
    t.equal(ui.overflows, {})
    ui.app:set("language", "en")
  end
end)

t.test("a stage with no hold has no hint for it", function()
  local text = Driver.open("campaign", "academy"):keys("enter"):wait(2):text()
  t.contains(text, "Hard drop")
  assert(not text:find("Hold"), text)
end)
