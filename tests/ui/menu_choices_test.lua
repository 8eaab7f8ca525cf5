local Driver = require("support.ui")
local t = require("support.test")

local function install(name, fields)
  t.write(("home/mods/%s.lua"):format(name), ('return { kind = "mode", %s }'):format(fields))
end

local function restart(ui)
  ui.app:close()
  return Driver.open()
end

--- The ids in one section of the list.
local function listed(ui, section)
  local ids = {}
  for _, row in ipairs(ui.app:top().modes.rows) do
    if row.section == section then table.insert(ids, row.entry.id) end
  end
  return ids
end

--- Puts the focus on a mode's row in its group.
local function go_to(ui, query)
  return ui:type(query):keys("escape")
end

local function play_and_leave(ui, query)
  return ui:type(query):keys("enter escape"):click("Back to menu")
end

t.test("typing finds modes by any of their words, best match first", function()
  install("a", 'title = "Other", description = "A ÉCLAIR in a wide well"')
  install("b", 'title = "Big éclair"')
  install("c", 'title = "Éclair (50%)"')
  local ui = Driver.open():type("éCL")
  t.equal(listed(ui, "found"), { "c", "b", "a" })
  t.equal(listed(ui:keys("space"):type(" well"), "found"), { "a" })
  t.equal(listed(ui:keys("ctrl+backspace"):type("(50%"), "found"), { "c" })
  t.equal(ui:keys("enter").app:top().session.info.title, "Éclair (50%)")
end)

t.test("a search that finds nothing plays nothing, and Esc clears it", function()
  local ui = Driver.open():type("zzzz"):keys("enter ctrl+d down right enter right down")
  t.contains(ui:click(900, 620):text(), "NOTHING FOUND")
  t.equal({ #ui.app.stack, ui.app.warnings }, { 1, 0 })
  t.contains(ui:keys("escape"):text(), "Type to search", "Start")
end)

t.test("a search works in the player's language and in English", function()
  t.write("home/settings.txt", "language = ja")
  t.equal(Driver.open():type("スプリント").app:top().mode, "sprint")
  t.equal(Driver.open():type("sprint").app:top().mode, "sprint")
end)

t.test("keys, the mouse and a gamepad make favourites, which outlast a restart", function()
  local ui = go_to(Driver.open(), "zen"):keys("ctrl+d")
  go_to(ui, "ultra"):click("☆")
  go_to(ui, "sprint"):send({ type = "pad_button", button = "y", down = true }):frame()
  ui = restart(ui)
  t.equal(listed(ui, "favourites"), { "sprint", "ultra", "zen" })
  t.equal(listed(ui:click("★"), "favourites"), { "ultra", "zen" })
end)

t.test("the last three modes that were played are listed, the latest first", function()
  local ui = Driver.open()
  for _, query in ipairs({ "zen", "ultra", "sprint", "marathon", "ultra" }) do
    play_and_leave(ui, query)
  end
  t.equal(listed(restart(ui), "recent"), { "ultra", "marathon", "sprint" })
end)

t.test("variants share an entry, and the chosen one outlasts a restart", function()
  local ui = Driver.open():keys("end")
  t.contains(ui:text(), "5 variants")
  assert(not table.concat(listed(ui, "group"), " "):find("textbook_pivot"))
  ui = restart(ui:keys("right right escape home"))
  t.equal(ui:keys("end enter").app:top().session.info.id, "textbook_pivot")
end)

t.test("a mode whose `variant_of` leads nowhere stays in the list", function()
  install("a", 'variant_of = "gone"')
  install("b", 'variant_of = "c"')
  install("c", 'variant_of = "b"')
  install("d", 'variant_of = "d"')
  install("e", 'variant_of = "a"')
  install("f", 'variant_of = "e"')
  install("g", 'extends = "e"')
  install("h", 'variant_of = "luamino/zen"')
  local ui = Driver.open()
  t.equal(table.concat(listed(ui, "group"), " "):match("textbook_matrix (.*)"), "a b c d g")
  t.equal(ui:keys("end up up up up right left").app:top().mode, "f")
end)

t.test("the mode and its options outlast a restart, unless the mod has dropped them", function()
  local options = "options = { a = { choices = { 1, %d } }, b = { choices = { 1, 2 } }, %s }"
  install("mine", options:format(2, "c = { default = false }"))
  local ui = restart(Driver.open():keys("end right right down right down right"))
  t.equal(ui:keys("enter").app:top().session.setup.options, { a = 2, b = 2, c = true })
  install("mine", options:format(3, ""))
  ui = restart(ui):keys("enter")
  t.equal({ ui.app:top().session.setup.options, ui.app.warnings }, { { b = 2 }, 0 })
end)

t.test("the chosen mode is found again among many mods", function()
  for number = 1, 60 do
    install("mod_" .. 100 + number, "")
  end
  t.write("home/mods/zz.lua", 'return { kind = "mode" }')
  local ui = Driver.open()
  ui.app.features.named.choices:of_screen("menu").mode = "zz"
  ui = restart(ui)
  while ui.app.features.named.mods.is_reading do
    ui:frame()
  end
  t.equal(ui.app:top().mode, "zz")
end)

t.test("the versus set-up outlasts a restart", function()
  local ui = Driver.open():click("Versus"):keys("down down right")
  t.contains(restart(ui):click("Versus"):text(), "Bot speed 1 piece")
end)

t.test("a damaged file of choices is named and left alone", function()
  local path = t.write("home/menu.choices", "nonsense")
  local ui = Driver.open():keys("down ctrl+d")
  t.contains(ui:text(), "menu.choices")
  ui.app:close()
  t.equal(t.read(path), "nonsense")
end)

t.test("the card's description follows the chosen goal", function()
  install(
    "mine",
    [[extends = "sprint", description = "Clear 40 lines, not 400, in a well of 10.",
    options = { width = { setting = "board.width", choices = { 10, 12 } } }]]
  )
  local ui = Driver.open():keys("end right left down right")
  t.contains(ui:text(), "Clear 20 lines, not 400, in a well of 10.")
end)

t.test("the card shows the board that saved progress leads to", function()
  install(
    "mine",
    [[progress = { rows = 1 },
    on_start = function(game)
      for _ = 1, game.progress.rows do game:add_rows({ "#........." }) end
    end,
    on_lock = function(game) game.progress.rows = 3; game:finish("won") end]]
  )
  local ui = Driver.open():keys("end")
  t.equal(#ui.app:top().card.preview.view.rows, 1)
  ui:keys("enter"):wait(1.6):keys("space"):wait(2):keys("escape")
  t.equal(#ui.app:top().card.preview.view.rows, 3)
end)

t.test("a long choice opens as a list that can be searched", function()
  local ui = Driver.open("versus"):keys("down down down down enter")
  t.equal(ui.app:top().name, "picker")
  t.contains(ui:type("zzzz"):keys("enter"):text(), "NOTHING FOUND")
  ui:keys("escape"):type("ultr"):keys("enter")
  t.equal({ ui.app:top().name, ui.app:top().chosen.mode }, { "versus", "ultra" })
  t.equal(ui:click("Ultra"):click("Marathon").app:top().chosen.mode, "marathon")
  t.equal(ui:keys("enter down escape").app:top().chosen.mode, "marathon")
end)

t.test("Custom game and the Piece lab open their long choices too", function()
  local ui = Driver.open("custom"):keys("down down space"):type("tengen"):keys("enter enter")
  t.contains(ui.app:top().name .. " " .. ui.app.remembered.custom.rotation, "play", "tengen")
  local lab = ui.app:push("lab")
  ui:frame():keys("down enter"):type("tengen"):keys("enter")
  t.contains(lab.sets.rotation, "tengen")
  lab.sets.set = "luamino/pentominoes"
  lab:load()
  t.contains(ui:keys("down enter end enter"):text(), "18/18")
end)

t.test("Enter on a card's long choice opens it", function()
  install("mine", "options = { a = { choices = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 } } }")
  local ui = Driver.open():keys("end right enter end enter enter")
  t.equal(ui.app:top().session.setup.options, { a = 13 })
end)

t.test("the card offers the variants as soon as a search is cleared", function()
  local ui = Driver.open():type("textb"):keys("down down")
  assert(not ui:find("Variant"))
  t.contains(ui:keys("escape"):text(), "Variant")
end)
