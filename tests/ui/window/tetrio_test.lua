local Window = require("support.window")
local t = require("support.test")
local ttr = require("support.ttr")

t.test("a TETR.IO replay is raced under its own options", function()
  t.write("wide.ttr", ttr.text({ options = { boardwidth = 12 }, frame = 60 }))
  local window = Window.open({ "play", "--ghost", "wide.ttr", "--same-seed" })
  t.equal(window:ask("{ play.session.setup.mode, play.view.width }"), { "tetrio", 12 })
end)
