local Window = require("support.window")
local files = require("luamino.files")
local t = require("support.test")

local function start(...)
  local window = Window.open({ "play", ... })
  window:await("play.time > 0")
  return window
end

local function await_cell(window, what, x, wanted)
  Window.await_cell(what, window:ask("play.playfield.layout.well"), x, 0, wanted)
end

local function is_dark(...)
  return math.max(...) < 40
end

t.test("real keys place pieces, and the screen shows them", function()
  local window = start("marathon", "--queue", "I,I,O,T,Z,S")
  window:keys("Left Left Left space Right Up")
  t.equal(window:await("play.view.pieces == 2 and play.session:state().board"), { "IIIIIIII.." })
  await_cell(window, "a cyan I", 0, function(red, green, blue)
    return red < 120 and green > 170 and blue > 190
  end)
  await_cell(window, "a dark, empty cell", 9, is_dark)

  window:keys("Right Right Right Right space c x space")
  local state = window:await("play.view.pieces == 4 and play.session:state()")
  t.equal({ state.lines, state.hold }, { 1, "T" })
  t.equal(state.board, { ".....Z....", "....ZZ....", "....Z...OO" })
  await_cell(window, "the cleared line to go", 0, is_dark)
  await_cell(window, "a yellow O", 9, function(red, green, blue)
    return red > 190 and green > 160 and blue < 130
  end)
end)

t.test("a whole game is played from the menu to its results, and the program quits", function()
  local window = Window.open()
  t.equal({ window.offered_keys, window:ask("app:top().mode") }, { true, "marathon" })
  window:keys("Return")
  window:await("play and play.time > 0")
  window:keys(("Up "):rep(25))
  t.equal(window:await("play.dialog and play.dialog.name"), "results")
  t.equal(window:ask("play.view.status"), "lost")
  window:keys("Escape")
  window:await("app:top().name == 'menu'")
  window:keys("Left Up Return")
  t.equal(window:exit_status(), 0)
end)

t.test("a key released in another window is not held on return", function()
  local window = start("zen", "--queue", "O,O")
  window:spawn("xlogo -geometry 20x20+0+0 2>/dev/null")
  local other = window:xdotool("search --sync --onlyvisible --class xlogo"):match("%d+")
  window:xdotool("windowfocus " .. window.id .. " keydown Left")
  window:await("play.session:state().piece.cells[1][1] == 0")
  window:xdotool("windowfocus " .. other)
  window:await("play.state == 'paused'")
  window:xdotool("keyup Left windowfocus " .. window.id)
  window:keys("Escape"):await("play.state == 'running'")
  window:keys("space")
  local resumed = window:await("play.view.pieces == 1 and play.time")
  window:await(("play.time > %d + 20 * 1024"):format(resumed))
  t.equal(window:ask("play.session:state().piece.cells[1][1]"), 4)
end)

t.test("keys go by position and are shown by the layout's names", function()
  local window = Window.server()
  window:shell("setxkbmap fr")
  window:launch({ "play", "zen", "--queue", "T" }):await("play.time > 0")
  t.equal(window:ask("require('ui.text.format').key('z')"), "W")
  window:keys("w")
  t.equal(window:await("play.view.piece.state ~= 0 and play.view.piece.state"), 3)
end)

t.test("F12 saves a screenshot that can be read back", function()
  Window.open({}, { width = 640, height = 480 }):keys("F12")
  local name = Window.eventually("a screenshot", function()
    return ((files.list(t.home .. "/screenshots") or {})[1] or ""):match(".*%.png$")
  end)
  local image =
    assert(require("luamino.draw").load_image(t.read(t.home .. "/screenshots/" .. name)))
  t.equal({ image:size() }, { 640, 480 })
end)

t.test("a still menu draws no frames", function()
  local window = Window.open()
  -- Once a key has come through, so have the events of the window's opening.
  window:keys("Down"):await("app:top().mode ~= 'marathon' and app.due == math.huge")
  window:ask(
    "app.features:add('count', { frames = 0, draw = function(c) c.frames = c.frames + 1 end })"
  )
  for _ = 1, 3 do
    t.equal(window:ask("app.features.named.count.frames"), 0)
  end
  window:keys("Down")
  window:await("app.features.named.count.frames > 0")
end)

t.test("with no display, one line says so", function()
  local result = t.luamino({})
  t.equal(result.status, 2)
  t.contains(result.err, "cannot open a window: there is no display")
  t.equal(select(2, result.err:gsub("\n", "")), 1)
end)

t.test("with no OpenGL 3.3, one line says so", function()
  local window = Window.server(320, 240)
  local command = "DISPLAY=%s MESA_GL_VERSION_OVERRIDE=2.1 %s %s"
  local result = t.shell(command:format(window.display, Window.IGNORE_LEAKS, t.quote(t.binary)))
  t.equal(result.status, 2)
  t.contains(result.err, "does not offer OpenGL 3.3")
  t.equal(select(2, result.err:gsub("\n", "")), 1)
end)

t.test("an error in a screen closes that screen, not the program", function()
  local window = start("zen")
  window:ask("play.features:add('bad', { event = function() error('on purpose') end })")
  window:keys("Left")
  Window.eventually("the report", function()
    return t.read(t.folder .. "/errors.log"):find("on purpose")
  end)
  os.remove(t.folder .. "/errors.log")
  window:await("app:top().name == 'menu'")
end)

t.test("a theme that is played is shown, and is not saved", function()
  t.write("mine.lua", 'return { kind = "theme", colors = { well = "#008000" } }')
  local window = start(t.folder .. "/mine.lua")
  await_cell(window, "a green well", 9, function(red, green)
    return red < 30 and green > 100
  end)
  window:ask("app:set('patterns', true) or true")
  assert(not t.read(t.home .. "/settings.txt"):find("mine"))
end)
