local Window = require("support.window")
local t = require("support.test")

t.test("a notice shows over a game that scripts hold up, and Esc pauses it", function()
  local mode = [[return { kind = "mode", on_frame = function(game)
    for _ = 1, game.pieces > 0 and 40000000 or 0 do end
  end }]]
  local window = Window.open({ "play", t.write("slow.lua", mode) })
  window:await("play and play.time > 0")
  window:ask("rawset(require('host.base.busy'), 'patience', 0) and true")
  local accent = window:ask("require('ui.look.theme').color.accent")
  window:keys("space")
  Window.await_pixel("the notice", 640, 12, { accent >> 24, accent >> 16 & 255, accent >> 8 & 255 })
  window:keys("Left Escape"):await("play.state == 'paused'")
  t.equal(window:ask("{ play.session.inputs[8], #play.session.inputs }"), { "left", 12 })
end)
