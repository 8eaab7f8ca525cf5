--- Keyboards other than a plain US one, by X's key codes.
local Window = require("support.window")
local t = require("support.test")

local CAPS_LOCK, ESCAPE, RO, MUHENKAN, YEN, HANGUL, CALCULATOR = 66, 9, 97, 102, 132, 130, 148

local function open(layout, arguments)
  local window = Window.server(640, 480)
  window:shell("setxkbmap " .. layout)
  window:launch(arguments or {})
  window:ask([[(function()
    app.seen = {}
    local dispatch = app.dispatch
    function app:dispatch(event)
      if event.type == "key" then
        table.insert(self.seen, (event.repeated and "=" or event.down and "+" or "-") .. event.key)
      end
      dispatch(self, event)
    end
  end)()]])
  return window
end

--- Taps a key, and returns the name under which it arrives.
local function name_of(window, code)
  window:keys(("%03d"):format(code))
  local name = window:await("(app.seen[#app.seen] or ''):match('^%-(.*)')")
  window:ask("rawset(app, 'seen', {}) and nil")
  return name
end

t.test("keys that GLFW has no token for have names of their own, and play", function()
  t.write("home/settings.txt", "keys.hard = muhenkan\nkeys.cw = key_140")
  local window = open("jp", { "play", "zen" })
  for code, name in pairs({ [RO] = "ro", [YEN] = "yen", [HANGUL] = "hangul" }) do
    t.equal(name_of(window, code), name)
  end
  window:await("play.time > 0")
  t.equal(name_of(window, CALCULATOR), "key_140")
  window:await("play.view.piece.state == 1")
  window:xdotool("keydown " .. MUHENKAN)
  window:await("#app.seen > 2")
  window:xdotool("keyup " .. MUHENKAN)
  local seen = window:await("app.seen[#app.seen] == '-muhenkan' and app.seen")
  t.equal({ seen[1], seen[2] }, { "+muhenkan", "=muhenkan" })
  t.equal(window:ask("play.view.pieces"), 1)
end)

t.test("a key that the system has remapped is the key that it was made into", function()
  local window = open("us -option caps:swapescape", { "play", "zen" })
  t.equal(name_of(window, ESCAPE), "caps_lock")
  t.equal(name_of(window, CAPS_LOCK), "escape")
  t.equal(window:ask("play.state"), "paused")
  window:shell("setxkbmap us -option '' -option ctrl:nocaps")
  t.equal(name_of(window, CAPS_LOCK), "left_control")
  t.equal(name_of(window, ESCAPE), "escape")
end)
