local Window = require("support.window")
local edit = require("support.edit")
local system = require("luamino.system")
local t = require("support.test")

--- Moves the pointer to the middle of a cell, or of a box; at 1280x720 a unit is a pixel.
local function point(window, box, x, y)
  local across = x and (x + 0.5) * box.cell or box.w / 2
  local down = y and box.h - (y + 0.5) * box.cell or box.h / 2
  window:xdotool(("mousemove %.0f %.0f"):format(box.x + across, box.y + down))
end

local function drag(window, well, ...)
  for index, cell in ipairs({ ... }) do
    point(window, well, cell[1], cell[2])
    if index == 1 then window:xdotool("mousedown 1") end
  end
  window:xdotool("mouseup 1")
end

local function click(window, list, label)
  local search = "(function() for _, row in ipairs(app:top().%s.rows) do "
    .. "if row.label == %q then return row.box end end end)()"
  point(window, window:await(search:format(list, label)))
  window:xdotool("click 1")
end

local function open_screen(label, name)
  local window = Window.open()
  click(window, "screens", label)
  window:await(("app:top().name == %q"):format(name))
  return window
end

t.test("a game that never loaded comes alive, and is reloaded as it is played", function()
  edit.mode("title = = 1")
  local window = Window.open({ "play", "mine.lua", "--queue", "I,O" })
  t.contains(window:await("app:top().message"), "mine.lua:2: unexpected symbol")
  edit.mode("")
  window:await("play and play.time > 0")
  window:keys("Left space F3")
  window:await("play.view.pieces == 1")
  edit.mode("on_lock = function(game) game.score = 5000 print('new rule') end")
  window:await("play.view.score == 5000 and play.state == 'running'")
  t.equal(window:ask("play.features.named.debug.inspector.lines[1].text"), "new rule")
  window:keys("F4 F4 space")
  local frames = window:await("play.view.pieces == 2 and play.session:state().frames")
  window:keys("F4 F4")
  window:await(("play.session:state().frames == %d"):format(frames + 2))
end)

t.test("with no display, a faulty script is reported as `sim` does", function()
  local path = edit.mode("title = = 1")
  local played = t.luamino({ "play", path })
  t.equal({ played.status, played.err }, { 1, t.luamino({ "sim", path }).err })
end)

t.test("shaders and interface files are reloaded, and an error in them is survived", function()
  local copy = "mkdir -p bin share/luamino && cp RUNNER bin && "
    .. "cp -r ROOT/scripts ROOT/shaders ROOT/tests share/luamino"
  local words = { ROOT = t.quote(t.root), RUNNER = t.quote(system.executable) }
  t.equal(t.shell((copy:gsub("%u+", words))).status, 0)
  local executable = system.executable
  t.defer(function()
    system.executable = executable
  end)
  system.executable = t.folder .. "/bin/run-lua"
  local window = Window.open({ "play", "zen", "--queue", "O" })
  t.equal(window:ask("require('luamino.system').data_folder"), t.folder .. "/share/luamino")
  window:await("play.time > 0")
  window:keys("space")
  local well = window:await("play.view.pieces == 1 and play.playfield.layout.well")
  local function await_color(column, ...)
    Window.await_cell("a new colour", well, column, 0, { ... })
  end
  local function change(path, from, to)
    local source, count = t.read(t.root .. "/" .. path):gsub(from, to, 1)
    t.equal(count, 1, path)
    edit.save("share/luamino/" .. path, source)
  end
  change("shaders/block.glsl", "{\n", "{ return vec4(1.0, 0.0, 1.0, 1.0);\n")
  await_color(4, 255, 0, 255)
  change("scripts/rules/scenes/components/well.lua", 'color = "well"', 'color = "#ffff00"')
  await_color(0, 255, 255, 0)
  local path, place = "scripts/ui/screens/play/overlays.lua", "local bots ="
  local function cover(color)
    change(path, place, ("draw.rect(0, 0, w, h, %s local bots ="):format(color))
  end
  cover("0x00ff00ff)")
  await_color(0, 0, 255, 0)
  for _, mistake in ipairs({ "))", "no.such)" }) do
    cover(mistake)
    window:await("play.state == 'paused'")
    t.contains(window:ask("app.toasts.shown[#app.toasts.shown].text"), "overlays.lua:")
    cover("0x0000ffff)")
    window:await("play.state == 'running'")
    await_color(0, 0, 0, 255)
  end
end)

t.test("a custom game is made, saved and played", function()
  local window = open_screen("Custom game", "custom")
  window:keys("Down Left Down Down Down Down Left Left ctrl+s")
  window:await("app:top().name == 'save'")
  window:xdotool("type --delay 8 'Three \"up\"'")
  window:keys("Return")
  window:await("app:top().name == 'custom'")
  t.contains(t.read(t.home .. "/mods/three_up.lua"), [["Three \"up\""]], "trominoes", "width = 8")
  click(window, "actions", "Start")
  t.equal(window:await("play and { play.view.width, #play.view.next[1].cells }"), { 8, 3 })
end)

t.test("the mouse edits the lab's board, drags the piece, and draws a new one", function()
  local window = open_screen("Piece lab", "lab")
  local well = window:await("app:top().view.well")
  drag(window, well, { 0, 1 }, { 2, 1 })
  local cell = window:ask("app:top().tester:cells(0, 0, 0)[1]")
  drag(window, well, cell, { 0, 0 })
  t.equal(window:await("app:top().tester:covers(0, 0) and app:top().tester.turn.chosen"), 5)
  Window.await_cell("a grey, painted cell", well, 0, 1, function(...)
    return math.min(...) > 90
  end)
  window:keys("Tab")
  window:await("app:top().tester.kick == 1")

  click(window, "list", "Draw a piece")
  drag(window, window:await("app:top().well"), { 0, 2 }, { 2, 2 })
  drag(window, window:ask("app:top().well"), { 3, 1 })
  click(window, "list", "Done")
  window:await("app:top().name == 'lab' and app:top().tester.index == 8")
  window:keys("ctrl+s Return")
  window:await("app:find('lab').sets.set == 'my_pieces/my_pieces'")
  local result =
    t.luamino({ "sim", "zen", "--pieces", "my_pieces", "--queue", "A", "--do", "hard" })
  t.contains(result.out, '"board":["...AAA....","......A..."]')
end)
