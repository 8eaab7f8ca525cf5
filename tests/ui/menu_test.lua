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
  local ui = Driver.open():keys("right"):click("Start level")
  local play = ui:keys("right right enter").app:top()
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

t.test("the menu leads back to a game from the command line", function()
  local function again(setup)
    local ui = Driver.play(setup):keys("escape"):click("Back to menu")
    local is_added = ui:find("JUST PLAYED") ~= nil
    return ui:keys("enter").app:top().session.info, is_added
  end
  local path = t.write("laser.lua", "return { kind = 'mode', title = 'Laser', extends = 'zen' }")
  local info, is_added = again({ mode = path })
  t.equal({ info.title, is_added }, { "Laser", true })
  info, is_added = again({ mode = "ultra", with = {} })
  t.equal({ info.id, is_added }, { "ultra", false })
  info, is_added = again({ mode = "ultra", pieces = "trominoes" })
  t.equal({ info.id, #info.pieces, is_added }, { "ultra", 2, true })
end)

t.test("Home and End go to the ends of a list", function()
  local ui = Driver.open()
  t.equal(ui:keys("end").app:top().mode, "textbook_matrix")
  t.equal(ui:keys("home down").app:top().mode, "marathon")
end)

t.test("the first column fits a window of the usual size, with a game to continue", function()
  local ui = Driver.open():keys("enter"):wait(3):keys("space escape"):click("Continue later")
  local screens = ui:wait(0.1).app:top().screens
  assert(ui:find("Continue") and screens:height() <= screens.box.h, screens:height())
end)
