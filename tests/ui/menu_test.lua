local Driver = require("support.ui")
local t = require("support.test")

t.test("Enter plays the default mode", function()
  local play = Driver.open():keys("enter").app:top()
  t.equal(play.session.info.id, "marathon")
end)

t.test("a click chooses a mode, and Start plays it", function()
  local ui = Driver.open():click("Sprint")
  t.equal(ui.app:top().name, "menu")
  t.equal(ui:click("Start").app:top().session.info.id, "sprint")
end)

t.test("an option that is set in the menu reaches the game", function()
  local play = Driver.open():keys("right right right enter").app:top()
  t.equal(play.view.level, 3)
end)

t.test("leaving a game returns to its mode", function()
  local ui = Driver.open():keys("down")
  local mode = ui.app:top().mode
  ui:keys("enter escape"):click("Back to menu")
  t.equal({ ui.app:top().name, ui.app:top().mode, #ui.app.stack }, { "menu", mode, 1 })
end)

t.test("a screen with a menu entry opens from it, and Esc comes back", function()
  local ui = Driver.open()
  ui.app.screens.extra = {
    menu = { text = "Extra", order = 1 },
    new = function()
      return { draw = function() end }
    end,
  }
  ui.app:top():refresh()
  t.equal(ui:keys("left down enter").app:top().name, "extra")
  t.equal(ui:keys("escape").app:top().name, "menu")
end)

t.test("a bad line of the settings is shown with its place", function()
  t.write("home/settings.txt", "\nscale = huge\n")
  t.contains(Driver.open():text(), "settings.txt:2:")
end)

t.test("a window of no size harms nothing", function()
  local ui = Driver.open()
  ui:resize(0, 0):resize(1, 1):keys("enter"):resize(0, 0):keys("escape"):resize(5000, 1)
  t.contains(ui:resize(800, 600):text(), "Paused")
end)
