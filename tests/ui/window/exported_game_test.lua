-- The window of a program that is one mod's game.
local Window = require("support.window")
local sample = require("host.export.sample")
local system = require("luamino.system")
local t = require("support.test")

local LABELS = "(function(list) local labels = {} for i, row in ipairs(list.rows) do labels[i] = row.label end "
  .. "return labels end)(app:top().%s)"

local function open()
  t.write("rain/mod.json", '{ "title": "Rain" }')
  local ours = system.executable
  t.defer(function()
    system.executable = ours
  end)
  system.executable = sample.native_game("rain", ours)
  return Window.open()
end

t.test("the menu has only the mod's modes, under its title and in its theme", function()
  sample.mod()
  local window = open()
  t.equal(window.offered_keys, false)
  t.equal(window:xdotool("getwindowname " .. window.id), "Rain\n")
  t.equal(window:ask(LABELS:format("modes")), { "Modes", "Drizzle", "Storm" })
  t.equal(window:ask(LABELS:format("screens")), { "Play", "History", "Settings", "Quit" })
  Window.await_pixel("the theme's background", 2, 2, { 0x10, 0x20, 0x40 })
  window:keys("Return"):await("play and play.session.info.title == 'Drizzle'")
end)

t.test("a mod with a screen opens on it", function()
  sample.mod()
  t.write("rain/map.lua", 'return { kind = "screen", on_draw = function() end }')
  t.equal(open():ask("app:top().name"), "mod map")
end)
