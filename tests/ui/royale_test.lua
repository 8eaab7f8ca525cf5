local Driver = require("support.ui")
local background = require("host.base.background")
local records = require("host.records")
local t = require("support.test")

local TOP_OUT = ("space "):rep(14)

t.test("a crowd is set up, aimed at, left with a place, and watched on", function()
  local ui = Driver.open("royale")
  ui:frame():keys("down right up enter"):wait(1.7)
  local play = ui.app:top()
  local function own()
    return play.view.match.players[1]
  end
  t.contains(ui:text(), "Knock-outs: 0", "Nearly out", "Beam 9")
  t.equal({ #play.view.match.players, ui:keys("4") and own().strategy }, { 9, "leaders" })
  local before = own().target
  ui:keys("e")
  t.equal({ own().target, own().strategy }, { before % 9 + (before == 9 and 2 or 1) })

  ui:keys(TOP_OUT):wait(2.5)
  t.contains(ui:text(), "Place", "9 / 9")
  ui:click("Watch on"):wait(0.1)
  t.equal({ play.state, play.game.watched, play.dialog }, { "running", 2 })
  t.equal(ui:keys("left") and play.game.watched, 9)
  t.contains(ui:keys("enter"):frame():text(), "9 / 9")

  for number = 2, 8 do
    play.session:input(play.session.time, number .. ":forfeit", true)
  end
  t.contains(ui:wait(1.5):text(), "Beam 9 wins", "9 / 9", "1. Beam 9")
end)

t.test("a player who is out and leaves has lost, and has not quit", function()
  local ui = Driver.play({ mode = "zen", match = "royale", players = { {}, {}, {} } })
  ui:keys(TOP_OUT):wait(2.5).app:pop()
  background.finish()
  t.equal(records.games({ count = 1 })[1].status, "lost")
end)
