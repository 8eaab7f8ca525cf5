--- The real clipboard, with xclip as the other program.
local Window = require("support.window")
local fumen = require("host.fumen")
local t = require("support.test")

local READ = "require('luamino.window').clipboard()"
local BOARD = { "IIII......" }

local function open()
  if not os.execute("command -v xclip >/dev/null") then t.skip("xclip is not installed") end
  return Window.open({}, { width = 640, height = 480 })
end

--- Returns a function that sends the clipboard's new owner a signal.
local function copy(window, text)
  t.write("copied.txt", text)
  local owner = "sh -c 'echo $$; exec xclip -quiet -selection clipboard copied.txt 2>/dev/null'"
  local id = window:spawn(owner):read("l")
  Window.eventually("xclip", function()
    return window:shell("xclip -o -selection clipboard 2>/dev/null | wc -c") == #text .. "\n"
  end)
  local function signal(name)
    os.execute(("kill -%s %s 2>/dev/null"):format(name, id))
  end
  t.defer(function()
    signal("KILL")
  end)
  return signal
end

t.test("text comes whole from the clipboard: none, our own, or a long one in parts", function()
  local window = open()
  local once_read = "(function(text, status) return not status and { %s } end)(" .. READ .. ")"
  t.equal(window:await(once_read:format("text")), {})
  window:ask("require('luamino.window').set_clipboard('é語')")
  t.equal(window:await(READ), "é語")
  copy(window, ("語0123456"):rep(300000))
  t.equal(window:await(once_read:format("text == ('語0123456'):rep(300000)")), { true })
end)

t.test("the window goes on while the clipboard's owner hangs, and says so in the end", function()
  local window = open()
  local signal = copy(window, "never")
  signal("STOP")
  window:keys("ctrl+v"):xdotool("keydown q")
  window:await("app.held.keys.q")
  window:xdotool("keyup q")
  t.contains(window:await("(app.toasts.shown[1] or {}).text"), "does not answer")
  signal("KILL")
  copy(window, fumen.encode({ fumen.page({ board = BOARD }) }))
  window:keys("ctrl+v"):await("app:top().name == 'editor'")
  t.equal(window:ask("app:top().draft:situation(app:top().info).board"), BOARD)
end)

t.test("a slow owner's text arrives when it answers", function()
  local window = open()
  local signal = copy(window, "late")
  signal("STOP")
  window:ask([[(function(clipboard)
    clipboard:read(function(text) app.pasted = text end)
    clipboard.request.until_seconds = math.huge
  end)(app.features.named.clipboard)]])
  t.equal(window:ask("app.pasted"), nil)
  signal("CONT")
  t.equal(window:await("app.pasted"), "late")
end)
