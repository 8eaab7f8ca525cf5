local Window = require("support.window")
local fumen = require("host.fumen")
local t = require("support.test")

t.test("a game that is killed can be continued, undone, and copied as a fumen", function()
  local window = Window.open({ "play", "zen" })
  window:await("play.time > 0")
  window:keys("space Left Left space")
  local recorder = "play.game.saving.recorder"
  window:await(
    "play.view.pieces == 2 and " .. recorder .. ".journal_inputs == #play.session.inputs"
  )
  local board = window:ask("play.session:state().board")
  t.shell("kill -9 " .. window:ask("require('luamino.system').process_id"))
  window:exit_status()

  window:launch({}):keys("Left Down Return")
  t.equal(window:await("play and play.session:state().board"), board)
  window:keys("ctrl+c")
  t.equal(fumen.decode(window:await("require('luamino.window').clipboard()"))[1].board, board)
  window:keys("ctrl+z"):await("play.view.pieces == 1")
  window:keys("ctrl+v"):await("app:top().name == 'editor'")
  t.equal(window:ask("app:top().draft:situation(app:top().info).board"), board)
end)
