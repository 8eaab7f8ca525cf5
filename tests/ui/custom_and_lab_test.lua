--- Custom game and the piece lab.
local Driver = require("support.ui")
local edit = require("support.edit")
local t = require("support.test")

t.test("a dropped piece set opens in Custom game", function()
  local set = 'return { kind = "pieces", pieces = { { name = "Dot", shape = "#" } } }'
  local ui = Driver.open():drop(edit.save("dots.lua", set))
  t.equal(ui:keys("enter").app:top().session.info.pieces, { "Dot" })
end)

t.test("Custom game says why a combination cannot be played, and saves one that can", function()
  local ui = Driver.open():click("Custom game")
  ui:keys("down right right down down down down"):keys(("left "):rep(6))
  t.contains(ui:text(), "This cannot be played", "cannot enter")
  t.equal(ui:keys("enter").app:top().name, "custom")
  ui:keys("right right ctrl+s"):type("Six wide"):keys("enter escape")
  local play = ui.app:push("play", { mode = "six_wide" })
  t.equal(
    { play.session.info.title, play.view.width, #play.session.info.pieces },
    { "Six wide", 6, 18 }
  )
end)

t.test("a piece is drawn by keys alone, refused while empty, and played", function()
  local ui = Driver.open("lab"):click("Start a new set"):keys("enter")
  t.contains(ui:text(), "Fill at least one cell")
  ui:keys("space up space right space tab backspace down down down enter")
  t.contains(ui:text(), "needs a name")
  ui:click("Name"):type(" A"):keys("tab enter"):click("Remove this piece")
  t.contains(ui:text(), "My pieces *", "at least one piece")
  local play = ui:click("Play with this set").app:top()
  t.equal({ play.session.info.pieces, #play.view.next[1].cells }, { { "A" }, 3 })
end)

t.test("the lab follows a rotation system as it is edited", function()
  local function save_kicks(kicks)
    local script = 'return { kind = "rotation",\nkicks = { default = { %s } } }'
    return edit.save("home/mods/lift.lua", script:format(kicks))
  end
  local path = save_kicks("{ 0, 3 }")
  local ui = Driver.open("lab"):drop(path)
  t.contains(ui:text(), "0, 3 taken")
  save_kicks("{ 0, -30 }, { 0, 2 }")
  t.contains(ui:wait(0.1):text(), "0, −30 blocked", "0, 2 taken", "2 / 2")
  save_kicks("7")
  t.contains(ui:wait(0.1):keys("x tab down down right"):text(), "lift.lua:2:")
end)

for _, language in ipairs({ "en", "ja", "zh", "ko" }) do
  t.test("the tools' dialogs and overlay fit the smallest window in " .. language, function()
    t.write("home/settings.txt", "scale = 200%\nlanguage = " .. language)
    local ui = Driver.open("lab"):resize(640, 480):keys(("down "):rep(14))
    ui.app:top():add_piece()
    ui:frame():keys("escape ctrl+s escape")
    ui.app:push("custom")
    ui:keys(("down right "):rep(20))
    ui.app:push("play", { mode = "ultra" })
    ui:wait(1.6):keys("f3 x f4")
    t.equal(ui.overflows, {})
  end)
end
