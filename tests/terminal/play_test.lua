--- The real program, in tmux.
local Tmux = require("terminal.tmux")
local system = require("luamino.system")
local t = require("support.test")

--- Writes a mode in which nothing falls by itself, and returns the arguments that play it.
local function mode(settings)
  t.write("mode.lua", ('return { kind = "mode", gravity = 0, %s }'):format(settings or ""))
  return "mode.lua --queue O,I,T"
end

local function floor_is(row)
  return function(screen)
    return screen:match("│([^\n]*)│[^\n]*\n[^\n]*└") == row
  end
end

t.test("a game is played to its end, restarted and quit, and its replay verifies", function()
  local tmux = Tmux.play(mode("board = { width = 6 }, goal = { lines = 1 }") .. " --record r")
  tmux:expect_play()
  tmux:keys("Left", "Left", "Space")
  tmux:expect(floor_is("[][] . . . ."))
  t.contains(tmux:screen(true), "\27[48;5;221m[][]")
  tmux:keys("Escape")
  tmux:expect("Paused")
  tmux:keys("Space", "r")
  tmux:expect(floor_is(" . .:::: . ."))
  tmux:expect_play()
  tmux:keys("Left", "Left", "Up", "Right", "Up")
  t.contains(tmux:expect("Complete"), "Pieces               2")
  tmux:keys("q")
  t.contains(tmux:expect_restored(0), "lines 1, pieces 2")
  t.contains(t.luamino({ "replay", "verify", "r" }).out, '"status":"won"', '"pieces":2')
end)

t.test("a mod's action, field, message and drawing show, as text", function()
  local tmux = Tmux.play(
    mode(
      [[
    actions = { zap = { title = "Zap", keys = { "q" } } },
    fields = { zaps = { title = "Zaps", value = function(game) return game.vars.said or 0 end } },
    on_press = function(game, action) game.vars.said = "\27[2J" .. action game:say("Zapped") end,
    on_draw = function(_, canvas) canvas:rect(0, 0, 2, 1, "red") canvas:text("得点", 1, 5) end]]
    )
  )
  t.contains(
    tmux:expect_play(),
    "Q Zap",
    "│ .得点 . . . . . . .│",
    "│#### . .:::: . . . .│"
  )
  tmux:keys("q")
  t.contains(tmux:expect("Zapped"), "?[2Jzap")
end)

t.test("with the kitty protocol a key is held until its release", function()
  local tmux = Tmux.play(mode())
  tmux:expect_play()
  tmux:send("\27[?15u\27[D")
  tmux:expect(floor_is(":::: . . . . . . . ."))
  tmux:send("\27[1;1:3D\27[32u\27[32;1:2u\27[32;1:3u")
  tmux:expect(floor_is("[][] .:::::::: . . ."))
  system.sleep(300000000)
  assert(floor_is("[][] .:::::::: . . .")(tmux:screen()))
  tmux:send("\27[O")
  tmux:expect("Paused")
  tmux:send("\27[99;5u")
  tmux:send("\27[99;5:3u\27[?0u")
  t.equal(tmux:expect_restored(0):find("5:3u"), nil, "the shell got the release")
end)

t.test("a mode that reads keys once a frame gets every tap", function()
  local tmux = Tmux.play(mode([[timing = { sampled = true }, steps = { update = function(game)
    if game.down.left and not game.vars.was then game:shift(-1) end
    game.vars.was = game.down.left
  end }]]))
  tmux:expect_play()
  tmux:keys("Left", "Left", "Left")
  tmux:expect(floor_is(" .:::: . . . . . . ."))
end)

t.test("in the console rules, Down after a shift is a soft drop", function()
  local tmux = Tmux.play("classic --queue O,O")
  tmux:expect_play()
  tmux:keys("Left", "Left", "Down")
  local keys = 0
  tmux:expect(function(screen)
    keys = keys + 1
    tmux:keys("Down")
    return floor_is(" . .[][] . . . . . .")(screen)
  end)
  assert(keys < 100, "gravity alone takes 16 seconds")
end)

t.test("a saved script is reloaded, and a broken one is shown until it is mended", function()
  local tmux = Tmux.play(mode())
  tmux:expect_play()
  tmux:keys("Left", "Left", "Left", "Left", "Space")
  tmux:expect(floor_is("[][] .:::::::: . . ."))
  mode("board = {")
  tmux:expect("mode.lua:1:")
  mode("ghost = false")
  tmux:expect(floor_is("[][] . . . . . . . ."))
  tmux:expect_play()
  tmux:keys("Space")
  tmux:expect(floor_is("[][] .[][][][] . . ."))
end)

t.test("R repeats a solved puzzle, and Enter goes on", function()
  t.write(
    "pack.lua",
    [[local function puzzle(title)
      return { title = title, board = { "####..####" }, queue = { "O" }, clears = { { lines = 1 } } }
    end
    return { kind = "mode", extends = "puzzle", vars = { puzzles = { puzzle("One"), puzzle("Two") } } }]]
  )
  local tmux = Tmux.play("pack.lua")
  for _, key in ipairs({ "r", "Enter" }) do
    t.contains(tmux:expect_play(), "One")
    tmux:keys("Space")
    tmux:expect("Enter next")
    tmux:keys(key)
  end
  tmux:expect("Two")
end)

t.test("the results give the mode's own reason and figures", function()
  local tmux = Tmux.play(mode([[on_lock = function(game) game:finish("lost", "too_deep") end,
    results = { depth = { title = "Depth", value = function() return 77 end } }]]))
  tmux:expect_play()
  tmux:keys("Space")
  t.contains(tmux:expect("Game over"), "Too deep", "Depth               77")
end)

t.test("a bot plays", function()
  local tmux = Tmux.play(mode("goal = { lines = 2 }") .. " --bot greedy --bot-speed 20 --seed 1")
  tmux:expect("Complete")
end)

t.test("a match shows both boards, and who won", function()
  local tmux = Tmux.play("--match versus --rounds 1 --bot greedy", "", 100)
  t.contains(tmux:expect_play(), "You", "Greedy", "Wins 0/1")
  tmux:keys("-N", 30, "Space")
  t.contains(tmux:expect("Winner: Greedy"), "Wins 1/1")
end)

t.test("a move writes a few cells, and a still game nothing", function()
  local tmux = Tmux.play(mode("fields = { time = false }"))
  tmux:expect_play()
  tmux:run("pipe-pane", "cat >>" .. t.quote(t.write("output", "")))
  system.sleep(200000000)
  tmux:keys("Left")
  tmux:expect(floor_is(" . . .:::: . . . . ."))
  tmux:expect(function()
    return t.read(t.folder .. "/output") ~= ""
  end)
  system.sleep(200000000)
  local cells = t.read(t.folder .. "/output"):gsub("\27%[[%d;]*%a", "")
  t.equal(#cells, 16, "two cells come and two go, for the piece and its ghost")
end)

t.test("it follows the terminal's size, and pauses when that is too small", function()
  local tmux = Tmux.play(mode("board = { width = 40 }"), "", 110, 26)
  t.contains(tmux:expect_play(), "└" .. ("─"):rep(80) .. "┘")
  tmux:resize(70, 15)
  t.contains(tmux:expect("└" .. ("─"):rep(40) .. "┘"), "▀▀")
  tmux:resize(30, 8)
  t.contains(tmux:expect("Too small"), "Needs 64x13")
  tmux:resize(110, 26)
  tmux:expect("Paused")
end)

t.test("NO_COLOR and a plain locale give plain ASCII", function()
  local tmux = Tmux.play(mode(), "NO_COLOR=1 LC_ALL=C")
  t.contains(tmux:expect_play(), "[][]", "| . . . .:::: . . . .|", "Left left")
  local screen = tmux:screen(true)
  t.equal({ screen:find("[\x80-\xff]"), (screen:find("[%[;][34][0-8][;m]")) }, {})
end)

t.test("Ctrl+Z gives the terminal back, and fg returns to a paused game", function()
  local tmux = Tmux.play(mode())
  tmux:expect_play()
  tmux:keys("C-z")
  tmux:expect("Stopped")
  tmux:expect(function()
    return tmux:looks_normal()
  end)
  tmux:keys("fg", "Enter")
  tmux:expect("Paused")
  tmux:keys("Escape")
  tmux:expect_play()
  tmux:keys("Space")
  tmux:expect(floor_is(" . . . .[][] . . . ."))
  tmux:keys("q")
  tmux:expect_restored(0)
end)

for name, number in pairs({ INT = 2, TERM = 15, HUP = 1, QUIT = 3, ABRT = 6 }) do
  t.test("the terminal is restored after SIG" .. name, function()
    local tmux = Tmux.play(mode())
    tmux:expect("Score")
    tmux:signal(name)
    tmux:expect_restored(128 + number)
  end)
end

t.test("a script's error is shown on the restored terminal", function()
  local tmux = Tmux.play(mode('on_lock = function() error("oops") end'))
  tmux:expect_play()
  tmux:keys("Space")
  t.contains(tmux:expect_restored(1), "mode.lua:1: oops")
end)

t.test("slow scripts are told of, and the keys to pause and quit still work", function()
  local slow = "on_frame = function(game) for _ = 1, game.pieces > 0 and 4e7 or 0 do end end"
  local tmux = Tmux.play(mode(slow))
  tmux:expect_play()
  tmux:keys("Space")
  tmux:expect("Working...")
  tmux:keys("Escape")
  tmux:expect("Paused")
  tmux:keys("Escape")
  tmux:expect("Working...")
  tmux:keys("q")
  tmux:expect_restored(0)
end)

t.test("with no terminal it says so", function()
  local result = t.luamino({ "play", "--terminal" })
  t.equal(result.status, 2)
  t.contains(result.err, "needs a terminal")
end)

t.test("a cell with no opacity looks empty", function()
  local cells = [[board = { width = 6 }, ghost = false, on_start = function(game)
    game.board:set(0, 0, luamino.cell({ color = "red", opacity = 0 }))
    game.board:set(1, 0, luamino.cell({ color = "red", opacity = 0.5 }))
  end]]
  Tmux.play(mode(cells)):expect(floor_is(" .[] . . . ."))
end)

t.test("the settings can hide the ghost and the queue", function()
  t.write("home/settings.txt", "ghost = off\npreviews = 0\n")
  local screen = Tmux.play(mode()):expect_play()
  assert(screen:find("[][]", 1, true) and not screen:find("::") and not screen:find("Next"), screen)
end)

t.test("a ghost shows its cell's mark", function()
  local cells = '{ x = luamino.cell({ color = "red", mark = "16" }) }'
  local pieces = 'board = { width = 4 }, pieces = { { name = "x", shape = "x", cells = %s } }'
  Tmux.play(mode(pieces:format(cells)):match("%S+")):expect(floor_is(" .16 . ."))
end)
