--- Resizes the window before its first frame, and then fills it with a colour that never changes.
local draw = require("luamino.draw")
local loop = require("ui.loop")
local window = require("luamino.window")

return function()
  loop.run(function(app)
    assert(os.execute("xdotool search --class luamino windowsize 1500 800"))
    while window.metrics() ~= 1500 do
      window.wait(1000000)
    end
    app:push({
      draw = function(_, w, h)
        draw.rect(0, 0, w, h, 0xff00ffff)
      end,
    })
  end)
  return 0
end
