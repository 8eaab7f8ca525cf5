--- The window opens on the files of every release, and has what the player left in it.
local Driver = require("support.ui")
local kept = require("support.kept")
local t = require("support.test")

for _, release in ipairs(kept.releases()) do
  release.test("the screens that read the files of %s have no complaint", function()
    local ui = Driver.open("menu")
    for _, screen in ipairs({ "history", "profile", "mods", "ladder", "versus" }) do
      ui.app:push(screen)
      t.equal({ screen, ui:wait(0.1).app.warnings }, { screen, 0 })
    end
  end)
end

for _, release in ipairs(kept.releases("unsaved.work")) do
  release.test("the choices and the unsaved work of %s are there", function(expected)
    local app = Driver.open("editor").app
    local choices, editor = app.features.named.choices, app:top()
    kept.assert_holds(choices.modes, expected.choices.modes, "the mode")
    kept.assert_holds(choices.screens, expected.choices.screens, "the screen")
    kept.assert_holds(editor.draft:stored(), expected.work.board.draft, "the board")
    kept.assert_holds(app.remembered.lab.edits, expected.work.pieces, "the set")
    kept.assert_holds(app.remembered.custom, expected.work.custom.choices, "the custom game")
    t.contains(Driver.open("lab"):text(), "My pieces *")
  end)
end
