local Window = require("support.window")
local t = require("support.test")

--- Keeps where each press and release of a mouse button lands, and hides them from the screen.
local function watch_buttons(window)
  window:ask([[app.features:add("buttons", { seen = {}, event = function(self, event)
    if event.type == "button" then table.insert(self.seen, { event.x, event.y }) return true end
  end })]])
  return function(count)
    local seen = "app.features.named.buttons.seen"
    return window:await(("#%s == %d and %s"):format(seen, count, seen))
  end
end

t.test("a click counts where it was made, however late it is read", function()
  local window = Window.open()
  local await_buttons = watch_buttons(window)
  local id = window:ask("require('luamino.system').process_id")
  local moves = "mousemove 10 20 mousedown 1 mousemove 30 40 mouseup 1 mousemove 50 60"
  window:shell(("kill -STOP %d; xdotool %s; kill -CONT %d"):format(id, moves, id))
  t.equal(await_buttons(2), { { 10, 20 }, { 30, 40 } })
end)

t.test("a click follows a window that has moved under a still pointer", function()
  local window = Window.open()
  local await_buttons = watch_buttons(window)
  window:xdotool("mousemove 300 200 windowmove " .. window.id .. " 100 50 click 1")
  t.equal(await_buttons(2), { { 200, 150 }, { 200, 150 } })
end)
