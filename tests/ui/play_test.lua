local Driver = require("support.ui")
local core = require("luamino.core")
local t = require("support.test")

local function column(play)
  return play.session:state().piece.cells[1][1]
end

local function zen(queue)
  return Driver.play({ mode = "zen", queue = queue or { "O", "O", "O" } })
end

local function mode(body)
  return t.write("test.lua", "return { kind = 'mode', extends = 'zen', " .. body .. " }")
end

t.test("every press within one frame counts, in order", function()
  local ui, play = zen()
  ui:down("left", 1):up("left", 2):down("left", 3):up("left", 4)
  ui:down("space", 5):up("space", 6):down("right", 8):up("right", 9):frame()
  t.equal(play.session:state().board, { "..OO......", "..OO......" })
  t.equal(column(play), 5)
end)

t.test("handling follows the stamps of events, at any refresh rate", function()
  t.write("home/settings.txt", "das = 75 ms\narr = 0\n")
  for _, hertz in ipairs({ 30, 60, 144, 240 }) do
    for held, want in pairs({ [70] = 3, [80] = 0 }) do
      local ui, play = zen()
      local period, released = 1000 / hertz, false
      ui:down("left", 1)
      for frame = 1, hertz // 8 + 1 do
        if not released and frame * period >= held + 1 then
          released = ui:up("left", held + 1 - (frame - 1) * period)
        end
        ui:frame(math.floor(period * 1e6))
      end
      t.equal(column(play), want, ("%d ms at %d Hz"):format(held, hertz))
    end
  end
end)

t.test("a direction held through the countdown is charged", function()
  t.write("home/settings.txt", "arr = 0\n")
  local ui = Driver.open("play", { mode = "zen", seed = 1, queue = { "O" } })
  local play = ui.app:top()
  t.contains(ui:text(), "3")
  ui:down("left")
  repeat
    ui:frame()
  until play.time > 0
  t.equal(column(play), 0)
end)

t.test("a direction held through a restart is charged", function()
  t.write("home/settings.txt", "arr = 0\n")
  local ui, play = zen()
  ui:down("right"):keys("space r")
  assert(play.time < 0)
  repeat
    ui:frame()
  until play.time > 0
  t.equal({ play.view.pieces, column(play) }, { 0, 8 })
end)

t.test("the later of two directions wins, and its release hands back", function()
  local ui, play = zen()
  ui:down("left"):wait(0.6)
  ui:down("right"):wait(0.6)
  t.equal(column(play), 8)
  ui:up("right"):wait(0.6)
  t.equal(column(play), 0)
end)

t.test("two keys of one action each count, and the last release lets go", function()
  t.write("home/settings.txt", "keys.left = left, j\n")
  local ui, play = zen()
  ui:down("space", 1):down("up", 2):frame()
  t.equal(play.view.pieces, 2)
  ui:down("left", 1):down("j", 2):up("j", 3):wait(0.5)
  t.equal(column(play), 0)
end)

t.test("a stall does not fast-forward the game", function()
  local ui, play = Driver.play({})
  local before = play.time
  ui:frame(60 * 1000000000)
  assert(play.time - before <= 6 * core.FRAME + 1)
  t.equal(play.view.pieces, 0)
end)

t.test("the game keeps the mode's rate whatever the monitor's", function()
  for _, hertz in ipairs({ 25, 125 }) do
    local ui, play = zen()
    local before = play.time
    for _ = 1, hertz do
      ui:frame(1000000000 // hertz)
    end
    t.equal(play.time - before, 60 * core.FRAME)
  end
end)

t.test("Esc pauses the clock, and resumes it", function()
  local ui, play = zen()
  local time = ui:keys("escape") and play.time
  t.contains(ui:wait(1):text(), "Paused", "Resume")
  t.equal(play.time, time)
  t.equal(ui.app.due, math.huge, "a paused game asks for no frames")
  ui:keys("escape")
  while play.game.resumes_at do
    ui:frame()
  end
  t.equal(play.state, "running")
  assert(play.time - time <= core.FRAME)
end)

t.test("losing focus pauses and releases every key", function()
  local ui, play = zen()
  ui:down("left"):send({ type = "focus", focused = false }, 1):frame()
  t.equal(play.state, "paused")
  ui:keys("enter"):wait(0.5)
  t.equal(column(play), 3)
end)

t.test("a shortcut never moves the piece, unless Ctrl is a game key", function()
  local ui, play = zen({ "T", "T" })
  ui:keys("ctrl+x")
  t.equal(play.view.piece.state, 0)
  t.write("home/settings.txt", "keys.hold = left_control\n")
  ui, play = zen({ "T", "T" })
  ui:keys("ctrl+x")
  t.equal(play.view.piece.state, 1)
end)

t.test("a clear is named, and the results follow a won game", function()
  local board = { "######.###", "######.###", "######.###", "######.###" }
  local ui, play =
    Driver.play({ mode = mode("goal = { lines = 4 }"), board = board, queue = { "I" } })
  t.contains(ui:keys("x right space"):text(), "QUAD", "Perfect clear", "Complete")
  ui:wait(1):keys("space")
  t.equal(play.dialog.name, "results", "a late hard drop does not dismiss them")
  t.contains(ui:text(), "Pieces a second", "Play again")
  ui:keys("enter")
  t.equal({ play.state, play.view.lines }, { "running", 0 })
end)

t.test("a script's fault is shown over the game, and the program lives on", function()
  local ui, play = Driver.play({ mode = mode("on_lock = function() error('oh no') end") })
  t.contains(ui:keys("space"):text(), "test.lua:1:", "oh no")
  t.equal(play.state, "failed")
  t.equal(ui:keys("escape").app:top().name, "menu")
end)

t.test("any board fits any window", function()
  for _, size in ipairs({ { 4, 20 }, { 40, 20 }, { 64, 100 }, { 10, 6 } }) do
    local ui, play = Driver.play({
      mode = mode(("board = { width = %d, height = %d }"):format(table.unpack(size))),
    })
    for _, window in ipairs({ { 640, 480 }, { 3840, 2160 }, { 600, 1200 }, { 320, 240 } }) do
      local app, layout = ui:resize(table.unpack(window)).app, play.playfield.layout
      for _, box in ipairs({ layout.well, layout.left, layout.right }) do
        assert(
          box.x >= 0 and box.y >= 0 and box.x + box.w <= app.width and box.y + box.h <= app.height
        )
      end
      local pixels = layout.well.cell * app.scale
      assert(
        math.abs(pixels - math.floor(pixels + 0.5)) < 1e-6,
        "a cell is a whole number of pixels"
      )
    end
  end
end)

for _, id in ipairs({ "marathon", "survival" }) do
  t.test("a view that is used again is what the session would give: " .. id, function()
    math.randomseed(7)
    local ui, play = Driver.play({ mode = id, options = { level = 6 } })
    local keys, reused = { "left", "right", "down", "x", "c", "space" }, 0
    for _ = 1, 600 do
      local before, key = play.view, keys[math.random(60)]
      if key then ui[math.random(3) == 1 and "down" or "up"](ui, key, math.random(15)) end
      ui:frame()
      local fresh = play.session:view()
      fresh.time, fresh.beat = play.view.time, fresh.beat or play.view.beat
      t.equal(play.view, fresh)
      reused = reused + (play.view == before and 1 or 0)
    end
    assert(reused > 100, reused)
  end)
end

t.test("a mode's own field follows the time, though nothing else moves", function()
  local ui = Driver.play({
    mode = mode([[gravity = 0,
      fields = { beat = { value = function(game) return math.floor(game.time / 30) end } }]]),
  })
  local play, views = ui.app:top(), {}
  for _ = 1, 100 do
    ui:frame()
    views[play.view] = true
  end
  local count = 0
  for _ in pairs(views) do
    count = count + 1
  end
  t.equal(count, 4)
  t.contains(ui:text(), "BEAT 3")
end)

t.test("a mode's own fields, drawing and actions are shown, and its action works", function()
  local ui, play = Driver.play({
    mode = mode([[
      actions = { zap = { title = "Zap it", keys = { "q" } } },
      fields = { zaps = { title = "Zaps", value = function(game) return game.score end } },
      on_press = function(game, action) if action == "zap" then game.score = 77 end end,
      on_draw = function(_, canvas) canvas:text("hello", 0, 0) end]]),
  })
  t.contains(ui:keys("q"):text(), "Q Zap it", "ZAPS 77", "hello")
  t.equal(play.state, "running")
end)

t.test("a mode that draws far too much, or a bad image, is named, and plays on", function()
  t.write("bad.png", "not an image")
  local drawings = {
    ["for _ = 1, 4000 do canvas:rect(-99, -99, 999, 999, '#ffffff01') end"] = "draws too much",
    ["for i = 1, 4000 do canvas:text(('W'):rep(200), -9, 0, i / 200) end"] = "draws too much",
    ["canvas:image(image, 0, 0)"] = "bad.png: it is not a PNG",
  }
  for drawing, message in pairs(drawings) do
    local source = "local image = asset('bad.png') return { kind = 'mode', extends = 'zen', "
    local path =
      t.write("greedy.lua", source .. "on_draw = function(_, canvas) " .. drawing .. " end }")
    local ui, play = Driver.play({ mode = path })
    t.contains(ui:keys("space").app.toasts.shown[1].text, message)
    t.equal({ play.state, play.view.pieces }, { "running", 1 })
  end
end)

t.test("an error stays on the screen while the player is still playing", function()
  local ui, play = Driver.play({ mode = mode('on_lock = function() error("oops") end') })
  for _ = 1, 5 do
    ui:keys("space"):wait(0.7)
    t.equal(play.state, "failed")
  end
  t.equal(ui:wait(1):keys("space") and play.state, "running")
end)

t.test("the results stay on the screen until the game's keys have rested", function()
  for key, rest in pairs({ space = 1, enter = 0, r = 0 }) do
    local ui, play = Driver.play({ mode = "sprint" })
    while play.state == "running" do
      ui:keys("space")
    end
    for _ = 1, 15 do
      ui:keys("space"):wait(0.2)
    end
    t.equal({ play.state, play.dialog.name }, { "over", "results" })
    t.equal(ui:wait(rest):keys(key) and play.state, "running", key)
    ui.app:close()
  end
end)

t.test("a key that is held from the game does not move in a dialog", function()
  local ui, play = Driver.play({})
  ui:down("down"):keys("escape"):wait(2)
  ui:send({ type = "key", key = "down", down = true, repeated = true }):keys("enter"):wait(1.6)
  t.equal({ play.state, play.time > 0 }, { "running", true })
end)

t.test("an action that has lost its key has no hint", function()
  t.write("home/settings.txt", "keys.hold = r\n")
  local text = zen():text()
  t.contains(text, "R Hold")
  assert(not text:find("Restart"))
end)

t.test("keys that come during a hot reload are not lost, and nor is the last kick", function()
  local ui, play = Driver.play({ mode = mode(""), queue = { "T", "T" } })
  local reload = play.features.named.reload
  ui:keys("x")
  mode("title = 'Changed'")
  local step, is_held = play.game.reload.reloader.step, true
  function play.game.reload.reloader.step(...)
    return not is_held and step(...) or nil
  end
  ui:wait(0.2):keys("f3 space")
  t.equal({ reload.began ~= nil, play.view.pieces }, { true, 0 })
  is_held = false
  repeat
    ui:frame(1000)
  until not reload.began
  t.contains(ui:frame():text(), "Changed", "0>1")
  t.equal({ play.view.pieces, play.features.named.debug.is_shown }, { 1, true })
  local toast = ui:find("Reloaded")
  assert(toast.x + toast.w < ui.app.width - play.side_panel)
end)

t.test("a narrow window drops some key hints, but never the way out", function()
  t.write("home/settings.txt", "scale = 200%")
  local text = Driver.play({}):resize(640, 480):text()
  t.contains(text, "Move", "Esc Pause")
  assert(not text:find("Restart"))
end)

t.test("handling in milliseconds follows a mode's own rate", function()
  t.write("home/settings.txt", "das = 500 ms\narr = 0")
  local ui, play = Driver.play({ mode = mode("timing = { rate = 20 }, gravity = 0") })
  local function left()
    return (require("host.base.cell_bounds")(play.view.piece.cells))
  end
  assert(ui:down("left"):wait(0.45) and left() > 0)
  t.equal(ui:wait(0.1) and left(), 0)
end)
