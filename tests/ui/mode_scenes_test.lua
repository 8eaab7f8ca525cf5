local Driver = require("support.ui")
local mods = require("support.mods")
local t = require("support.test")

--- The texts of the last frame that lie to the right of the well, and match a pattern.
local function right_of_well(ui, play, pattern)
  local well, found = play.playfield.layout.well, {}
  for _, text in ipairs(ui.texts) do
    if text.x > well.x + well.w and text.text:find(pattern) then found[#found + 1] = text.text end
  end
  return table.concat(found, " ")
end

t.test("the dish counts the germs of each colour, and no capsule", function()
  local ui, play = Driver.play({ mode = "remedy", board = { "r.r.b..R", "y.r.b..B" } })
  t.equal(right_of_well(ui:frame(), play, "^%d+$"), "3 1 2")
end)

t.test("an arcade mode hands its scene the sections that are finished", function()
  local mode = mods.write(
    "near.lua",
    "mode",
    'extends = "master", on_start = function(game) game.level = 99 end'
  )
  local ui, play = Driver.play({ mode = mode, board = { "###....###" }, queue = { "I" } })
  t.equal(#play.view.scene_data.sections, 0)
  ui:down("down")
  ui:wait(1)
  t.equal(play.view.scene_data.sections[1].last, 100)
  t.equal(play.playfield.scene.script, "luamino/scenes/cabinet.lua")
end)
