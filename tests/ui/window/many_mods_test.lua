local Window = require("support.window")
local mods = require("support.mods")
local t = require("support.test")

t.test("the menu gains a crowd of mods by itself, and plays the last", function()
  for number = 100, 199 do
    mods.write(("home/mods/mod_%d.lua"):format(number), "mode", "extends = 'zen'")
  end
  local window = Window.open()
  window:await("app:top().modes.rows[#app:top().modes.rows].entry.id == 'mod_199'")
  t.equal(window:ask("app:top().mode"), "marathon")
  window:keys("Up Up Return")
  t.equal(window:await("play and play.session.info.id"), "mod_199/mod_199")
end)
