local Driver = require("support.ui")
local msgpack = require("host.base.msgpack")
local t = require("support.test")

t.test("a dropped file of saves brings its favourites and unfinished games to the menu", function()
  local kept = t.quote(t.root .. "/tests/host/records/kept/0.1.0/unfinished")
  t.write("a/menu.choices", msgpack.encode({ version = 1, modes = { zen = { favourite = true } } }))
  local export = "cp -r %s a && LUAMINO_HOME=a %s saves export a.saves"
  t.equal(t.shell(export:format(kept, t.quote(t.binary))).status, 0)
  local ui = Driver.open("menu")
  assert(not ui:find("FAVOURITES"))
  ui:send({ type = "drop", path = t.folder .. "/a.saves" })
  t.contains(ui:wait(0.5):text(), "FAVOURITES", "Continue")
end)

t.test("work that is imported while its editor is open is not lost", function()
  local pieces = { mine = { { name = "Dot", shape = { "#" } } } }
  t.write("a/unsaved.work", msgpack.encode({ version = 1, pieces = pieces }))
  t.equal(t.shell(("LUAMINO_HOME=a %s saves export a.saves"):format(t.quote(t.binary))).status, 0)
  local ui = Driver.open("menu"):click("Piece lab")
  ui:send({ type = "drop", path = t.folder .. "/a.saves" })
  ui:wait(1.2):keys("escape")
  t.equal(require("host.editors.unsaved").file():load().pieces, pieces)
end)
