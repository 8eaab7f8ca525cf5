local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local active, bottom, left = support.active, support.bottom, support.left
local changes, trace = support.changes, support.trace

local ONE_LINE = { "#.........", "####..####" }

local function classic(level, queue, board)
  return Game.new({ mode = "classic", options = { level = level }, queue = queue, board = board })
end

--- A board with a column so high under the place where pieces enter.
local function tower(height, row)
  local rows = {}
  for i = 1, height do
    rows[i] = row or ".....#...."
  end
  return rows
end

t.test("where pieces enter, and the frame rates", function()
  for mode, want in pairs({
    classic = {
      I = { 3, 6, 19, 19 },
      O = { 4, 5, 18, 19 },
      T = { 4, 6, 18, 19 },
      S = { 4, 6, 18, 19 },
    },
    handheld = { I = { 3, 6, 16, 16 }, O = { 4, 5, 15, 16 }, T = { 3, 5, 15, 16 } },
  }) do
    for name, extent in pairs(want) do
      t.equal(support.extent(Game.new({ mode = mode, queue = name })), extent, mode .. " " .. name)
    end
  end
  t.equal(Game.new({ mode = "classic" }).session.info.rate, 60.0988)
  t.equal(Game.new({ mode = "handheld" }).session.info.rate, 59.73)
end)

t.test("frames a row, by level", function()
  for mode, speeds in pairs({
    classic = "48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1",
    handheld = "53 49 45 41 37 33 28 22 17 11 10 9 8 7 6 6 5 5 4 4 3",
  }) do
    local level = 0
    for frames in speeds:gmatch("%d+") do
      local game = support.variant(mode, ("levels = { first = %d }"):format(level), {})
      local first = game:to(96):bottom()
      t.equal(game:to(96 + 3 * frames):bottom(), first - 3, mode .. " at level " .. level)
      t.equal(game:to(97 + 3 * frames):bottom(), first - 4, mode .. " at level " .. level)
      level = level + 1
    end
  end
  t.equal(support.gravity("handheld", 3, { heart = true }), 1 / 7)
  t.equal(support.gravity("handheld", 15, { heart = true }), 1 / 3)
end)

t.test("the first piece waits 96 frames, or until Down is pressed; later ones do not", function()
  t.equal(changes(trace(classic(9, "O"), 103), bottom), { 96, 102 })
  t.equal(changes(trace(classic(9, "O"), 20, "10 +soft 11 -soft"), bottom), { 10, 16 })
  local states = trace(classic(9, "OO"), 56, "0 +soft")
  t.equal(
    { changes(states, active), bottom(states[53]), bottom(states[54]) },
    { { 38, 48 }, 18, 17 }
  )
end)

t.test("auto-repeat: 16 frames and then 6, or on the handheld 23 and then 9", function()
  t.equal(changes(trace(classic(0, "T"), 40, "5 +left"), left), { 5, 21, 27, 33 })
  local game = Game.new({ mode = "handheld", queue = "O" })
  t.equal(changes(trace(game, 50, "5 +left"), left), { 5, 28, 37, 46 })
end)

t.test("right wins over left, A over B, and Down stops a shift and its counter", function()
  local game = classic(0, "T"):send("1 +left 1 +right 1 +ccw 1 +cw"):to(2)
  t.equal({ game:left(), game:state().piece.state }, { 5, 1 })
  t.equal(changes(trace(classic(0, "T"), 30, "5 +left 8 +soft 12 -soft"), left), { 5, 25 })
end)

t.test("a blocked shift is tried every frame", function()
  -- The upright I is stopped by one cell, and passes it the frame after it has fallen clear.
  local board = tower(18, "..........")
  board[1] = "....#....."
  local states = trace(classic(9, "I", board), 130, "0 +cw 110 +left")
  t.equal(changes(states, bottom), { 96, 102, 108, 114, 120, 126 })
  t.equal(changes(states, left), { 121, 127 })
end)

t.test("the charge is frozen between pieces, and a press made then inherits it", function()
  -- Right is held for 10 frames after its press, so 6 more bring a shift. The next piece enters in
  -- frame 59, and counts from 60.
  local states = trace(classic(0, "OO"), 80, "0 +right 11 -right 11 +soft 50 -soft 52 +left")
  t.equal(changes(states, active), { 49, 59 })
  t.equal(changes(states, left), { 65, 71, 77 })
end)

t.test("soft drop: every 2 frames, or 3 on the handheld, and a point a row", function()
  local game = classic(0, "OO")
  t.equal(changes(trace(game, 8, "1 +soft"), bottom), { 3, 5, 7 })
  t.equal({ game:to(90):state().score, game:bottom() }, { 18, 18 }, "it needs a new press")
  game = Game.new({ mode = "handheld", queue = "O" })
  t.equal(changes(trace(game, 8, "1 +soft"), bottom), { 4, 7 })
  t.equal(classic(0, "O"):send("0 +soft 11 -soft 12 +soft"):to(60):state().score, 13)
  t.equal(classic(0, "O"):send("0 +left 1 +soft 2 -left"):to(40):bottom(), 18)
end)

t.test("classic: the entry delay goes by the pivot's row", function()
  -- An O on a column of height h has its pivot in row h + 1.
  for height, want in pairs({ [0] = 10, 12, [4] = 12, [5] = 14, [8] = 14, [9] = 16, [13] = 18 }) do
    local frames = changes(trace(classic(0, "O", tower(height)), 60, "0 +soft"), active)
    t.equal(frames[2] - frames[1], want, "height " .. height)
  end
  local frames = changes(trace(classic(0, "I", tower(1)), 60, "0 +soft"), active)
  t.equal(frames[2] - frames[1], 10, "a flat I in row 1")
end)

t.test("classic: a clear ends on the fifth frame that is a multiple of 4", function()
  for press, want in pairs({ [0] = { 38, 66 }, { 39, 66 }, { 40, 70 }, { 41, 70 } }) do
    t.equal(changes(trace(classic(0, "O", ONE_LINE), 75, press .. " +soft"), active), want)
  end
end)

t.test("handheld: 2 frames between pieces, or 93 after a clear", function()
  for board, want in pairs({ [{}] = { 48, 50 }, [ONE_LINE] = { 48, 141 } }) do
    local game = Game.new({ mode = "handheld", queue = "O", board = board })
    t.equal(changes(trace(game, 145, "0 +soft"), active), want)
  end
end)

--- The level and score after clears of these sizes.
local function after_clears(mode, level, clears)
  local body = ([[on_start = function(game)
    for _, lines in ipairs({ %s }) do game:award({ lines = lines }) end
  end]]):format(clears)
  local state = support.variant(mode, body, { options = { level = level } }):state()
  return state.level, state.score
end

t.test("classic: the first rise in level, by start level", function()
  local firsts = "10 20 30 40 50 60 70 80 90 100 100 100 100 100 100 100 110 120 130 140"
  local level = 0
  for lines in firsts:gmatch("%d+") do
    t.equal(after_clears("classic", level, ("1,"):rep(lines - 1)), level)
    t.equal(after_clears("classic", level, ("1,"):rep(lines)), level + 1)
    level = level + 1
  end
  t.equal(after_clears("classic", 18, ("2,"):rep(115)), 29)
  t.equal({ after_clears("classic", 19, ("4,"):rep(57) .. "2") }, { 29, 999999 })
end)

t.test("classic pays at the level after a clear, and handheld at the one before", function()
  t.equal({ after_clears("classic", 0, "1, 2, 3, 4") }, { 1, 40 + 100 + 300 + 2400 })
  t.equal({ after_clears("handheld", 0, "1, 2, 3, 4") }, { 1, 40 + 100 + 300 + 1200 })
  t.equal(after_clears("handheld", 9, ("1,"):rep(99)), 9)
  t.equal(after_clears("handheld", 9, ("1,"):rep(100)), 10)
  t.equal(after_clears("handheld", 9, ("4,"):rep(70)), 20)
end)

t.test("the game ends when a piece locks in the stack, and until then it can escape", function()
  local board = tower(19, "....#.....")
  local game = classic(0, "O", board):to(96)
  t.equal({ game:state().status, game:to(97):state().status }, { "playing", "lost" })
  t.equal(classic(0, "O", board):send("1 +right 2 -right"):to(97):bottom(), 17)
end)

t.test("there is no hold, hard drop, ghost or initial rotation", function()
  local game = classic(0, "OT"):play("hard hold sonic flip")
  t.equal({ game:state().piece.name, game:bottom(), game:state().next }, { "O", 18, { "T" } })
  t.equal(game.session:view().piece.ghost, nil)
  t.equal(game:send("10 +soft 50 +cw"):to(70):state().piece, {
    name = "T",
    state = 0,
    cells = { { 4, 19 }, { 5, 18 }, { 5, 19 }, { 6, 19 } },
  })
end)
