local Screen = require("terminal.screen")
local pens = require("terminal.pens")
local t = require("support.test")

local function screen_of(columns, unicode)
  local screen = Screen.new(columns, 3, { colors = "direct", unicode = unicode })
  screen:flush()
  return screen
end

t.test("a frame writes only the cells that changed", function()
  local screen = screen_of(20)
  local function frame(line, pen)
    screen:text(3, 2, line, pen or pens.plain)
    return screen:flush()
  end
  t.equal(frame("score 100"), "\27[2;3Hscore 100")
  t.equal(frame("score 100"), "")
  t.equal(frame("score 150"), "\27[2;10H5")
  t.equal(frame("score"), "\27[2;8H    ")
  t.equal(frame("score", pens.bold), "\27[2;3H\27[0;1mscore\27[0m")
end)

t.test("a mod's text cannot control the terminal", function()
  local screen = screen_of(20, true)
  screen:text(1, 1, "a\27]0;b\7\u{9b}\xff\n\u{202e}c", pens.plain)
  t.equal(screen:flush(), "\27[1;1Ha?]0;b??\u{fffd} c")
end)

t.test("a wide character takes two columns, and is never left in halves", function()
  local screen = screen_of(5, true)
  screen:text(1, 1, "日本語", pens.plain)
  t.equal(screen:flush(), "\27[1;1H日本 ")
  screen:text(1, 1, "日本語", pens.plain)
  screen:put(2, 1, "x", pens.plain)
  t.equal(screen:flush(), "\27[1;1H x")
  t.equal(screen_of(5, false):split("é日"), { "?", "?" })
end)

t.test("colours suit the terminal", function()
  local function orange(environment)
    local abilities = pens.abilities(function(name)
      return environment[name]
    end)
    return pens.color(abilities, nil, 0xff8700)
  end
  t.equal(orange({ TERM = "xterm", COLORTERM = "truecolor" }), ";48;2;255;135;0")
  t.equal(orange({ TERM = "tmux-256color", NO_COLOR = "" }), ";48;5;208")
  t.equal(orange({ TERM = "linux" }), ";43")
  t.equal(orange({ TERM = "xterm", COLORTERM = "truecolor", NO_COLOR = "1" }), "")
end)
