local Driver = require("support.ui")
local t = require("support.test")

local function install(body)
  t.write("home/mods/own.lua", "return { kind = 'screen', title = 'Own',\n" .. body .. " }")
  t.write("home/settings.txt", "screens = own")
end

t.test("the example shows only once it is switched on, and starts the day's game", function()
  require("support.calendar")(1933416000)
  local ui = Driver.open()
  assert(not ui:find("Daily games"))
  t.write("home/settings.txt", "screens = daily")
  local play = Driver.open():click("Daily games"):keys("enter").app:top()
  t.equal({ play.session.info.id, play.session.setup.seed }, { "ultra", 20310408 })
end)

t.test("a mod replaces the menu, and ours is one Esc away", function()
  install(
    "replaces = 'menu', on_draw = function(screen, canvas) canvas:text(#screen.modes > 3, 0, 0) end"
  )
  local ui = Driver.open()
  t.equal(ui:text(), "true")
  t.contains(ui:keys("escape"):text(), "Luamino")
  t.equal(ui:keys("escape escape"):text(), "true")
end)

t.test("a faulty mod is named, and gives way to our own screen", function()
  local faults = {
    ["on_draw = function() io.open('x') end"] = "own.lua:2:",
    ["on_draw = function() while true do end end"] = "own.lua",
    ["on_draw = function(_, canvas) canvas:rect(0, 0 / 0, 1, 1) end"] = "expected a number",
    ["on_draw = function(_, canvas) canvas:block(0, 0, 1, 'pale') end"] = "pale is not a colour",
    ["on_draw = function(_, c) c:image('luamino/themes/pixel.png', 0, 0, 1, 1) end"] = "outside",
    ["on_event = function(screen) screen:play({ mode = './mode.lua' }) end"] = "there is no mode",
    ["on_event = function(screen) screen:open('play') end"] = "there is no screen",
  }
  for hook, message in pairs(faults) do
    install("replaces = 'menu', " .. hook)
    local ui = Driver.open():keys("down"):frame():frame()
    t.contains(ui.app.toasts.shown[1].text, message)
    t.contains(ui:text(), "Luamino")
  end
end)

t.test("the screens that mods may name are those of the menu", function()
  local app, offered = Driver.open().app, { menu = true }
  for _, name in ipairs(app:screen_names()) do
    if app:menu_entry(name) then offered[name] = not (" settings mods online "):find(name) end
  end
  t.equal(require("host.game.mod_screen").OURS, offered)
end)

t.test("a mod cannot replace the game", function()
  install("replaces = 'play'")
  local ui = Driver.open()
  t.contains(ui.app.toasts.shown[1].text, "own.lua", "'play' is not a screen that can be replaced")
  t.equal(ui:keys("enter").app:top().session.info.id, "marathon")
end)

t.test("an edit of the file is in force once the window has the focus again", function()
  install("replaces = 'menu', on_draw = function(_, canvas) canvas:text('Mine', 0, 0) end")
  local ui = Driver.open()
  local function edit(ids)
    t.write("home/settings.txt", "screens = " .. ids)
    return ui:send({ type = "focus", focused = true }):frame():text()
  end
  assert(not edit("none"):find("Mine"))
  t.contains(edit("daily"), "Daily games")
  t.equal(edit("own"), "Mine")
  t.contains(edit("nope, daily"), "Daily games", "settings.txt:1:")
end)

t.test("a mod is told only the documented fields of an event", function()
  install([[replaces = "menu", on_event = function(screen, event)
    local names = {}
    for name, value in pairs(event) do names[#names + 1] = name .. "=" .. tostring(value) end
    screen.told = table.concat(names, " ")
  end, on_draw = function(screen, canvas) canvas:text(screen.told, 0, 0) end]])
  local ui = Driver.open():down("shift+tab"):frame()
  t.equal(ui:text(), "down=true key=tab nav=previous type=key")
end)

t.test("a mod gets the modes in the menu's order", function()
  install("replaces = 'menu', on_draw = function(s, c) c:text(s.modes[2].title, 0, 0) end")
  t.equal(Driver.open():text(), "Sprint")
end)

t.test("a position goes to our own editor, though a mod replaces it", function()
  install("replaces = 'editor'")
  t.contains(Driver.play({ mode = "zen" }):keys("ctrl+e"):text(), "Board editor")
end)
