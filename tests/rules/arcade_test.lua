local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local active, bottom, left = support.active, support.bottom, support.left
local changes, field, trace = support.changes, support.field, support.trace

local ONE_LINE = { "#.........", "####..####" }

local function at_level(mode, level, setup)
  return support.variant(mode, ("levels = { first = %d }"):format(level), setup)
end

t.test("pieces enter with their top cells in row 19", function()
  for name, want in pairs({ I = { 3, 6, 19, 19 }, O = { 4, 5, 18, 19 }, T = { 3, 5, 18, 19 } }) do
    t.equal(support.extent(Game.new({ mode = "master", queue = name })), want, name)
  end
end)

t.test("master: gravity by level, in 256ths", function()
  -- stylua: ignore
  local want = {
    [0] = 4, [29] = 4, [30] = 6, [35] = 8, [40] = 10, [50] = 12, [60] = 16, [70] = 32, [80] = 48,
    [90] = 64, [100] = 80, [120] = 96, [140] = 112, [160] = 128, [199] = 144, [200] = 4, [220] = 32,
    [230] = 64, [233] = 96, [236] = 128, [239] = 160, [243] = 192, [247] = 224, [251] = 256,
    [300] = 512, [330] = 768, [360] = 1024, [400] = 1280, [420] = 1024, [499] = 768, [500] = 5120,
  }
  for level, gravity in pairs(want) do
    t.equal(support.gravity("master", level) * 256, gravity, "level " .. level)
  end
  t.equal(changes(trace(Game.new({ mode = "master" }), 130), bottom), { 63, 127 })
  -- 96 a frame passes 256, 512 and 768 in the 3rd, 6th and 8th frames.
  t.equal(changes(trace(at_level("master", 120, {}), 9), bottom), { 2, 5, 7 })
end)

t.test("a piece falls by the level that its own entry brings", function()
  -- Gravity is 3G at level 359, and 4G at 360.
  local states = trace(at_level("master", 359, { queue = "OO" }), 36, "0 +soft")
  t.equal({ changes(states, active), bottom(states[35]) }, { { 5, 35 }, 14 })
end)

t.test("master: 30 resting frames, then 30 of entry delay, or 71 after a clear", function()
  t.equal(changes(trace(at_level("master", 500, { queue = "OO" }), 90), active), { 29, 59, 88 })
  local states = trace(at_level("master", 500, { queue = "O", board = ONE_LINE }), 101)
  t.equal(changes(states, active), { 29, 100 })
  t.equal(states[69].board, { "#...OO....", ".........." }, "the row is blank in the delay")
  t.equal(states[70].board, { "#...OO...." })
end)

t.test("only falling restarts the lock delay", function()
  local inputs = "5 +left 6 -left 10 +cw 11 -cw 20 +right 21 -right"
  t.equal(changes(trace(Game.new({ mode = "death", queue = "T" }), 35, inputs), active), { 29 })
  local ledge = Game.new({ mode = "death", queue = "O", board = { "....#....." } })
  t.equal(changes(trace(ledge, 55, "20 +right 21 -right"), active), { 49 })
end)

t.test("master: the second shift comes 15 frames after the press, then one a frame", function()
  local states = trace(Game.new({ mode = "master", queue = "T" }), 30, "5 +right")
  t.equal(changes(states, left), { 5, 20, 21, 22 })
end)

t.test("auto-repeat charges in the entry delay, but not in the flash or the clear delay", function()
  local function shifts(timing, inputs, board)
    local body = ("levels = { first = 500 }, timing = { %s }"):format(timing)
    local game = support.variant("master", body, { queue = "OO", board = board })
    return changes(trace(game, 100, "0 +soft 1 -soft " .. inputs), left)[1]
  end
  t.equal(shifts("", "10 +left"), 31, "no shift in the frame of entry")
  t.equal(shifts("entry = 5", "1 +left"), 19, "frames 1, 2 and 5 do not count")
  t.equal(shifts("entry = 5", "5 +left"), 6, "a press as the piece enters is seen a frame later")
  t.equal(shifts("entry = 5", "1 +left", ONE_LINE), 57, "frames 1 to 40 and 46 do not count")
end)

t.test("soft drop is a row a frame and locks on landing; left or right overrides it", function()
  local states = trace(Game.new({ mode = "master", queue = "OO" }), 50, "0 +soft")
  t.equal({ bottom(states[0]), bottom(states[16]), states[17].pieces }, { 17, 1, 1 })
  t.equal({ bottom(states[47]), bottom(states[48]) }, { 18, 17 }, "not in the frame of entry")
  t.equal(Game.new({ mode = "master", queue = "O" }):send("0 +soft 0 +left"):to(40):bottom(), 18)
end)

t.test("master has no hard drop or hold, and a sonic drop only by the modifier", function()
  local game = Game.new({ mode = "master", queue = "OT" }):play("hard hold sonic flip")
  t.equal({ game:state().piece.name, game:bottom(), #game:state().next }, { "O", 18, 1 })
  game = Game.new({ mode = "master", with = { "sonic_drop" } })
  local states = trace(game, 40, "5 +sonic 6 -sonic")
  t.equal({ bottom(states[5]), changes(states, active) }, { 0, { 34 } })
end)

t.test("a held turn button turns the piece as it enters, if it fits so", function()
  local function entering(inputs, board)
    local game = Game.new({ mode = "death", queue = "OT", board = board })
    return trace(game, 48, inputs)[47].piece.state
  end
  t.equal({ entering("40 +cw"), entering("47 +ccw"), entering("40 +cw 42 -cw") }, { 1, 3, 0 })
  local tower = { "....#....." }
  for i = 2, 21 do
    tower[i] = ".........."
  end
  t.equal(entering("40 +cw", tower), 0)
end)

t.test(
  "the game ends when a piece enters on the stack, unless its initial turn avoids it",
  function()
    local board = { ".....#...." }
    for i = 2, 20 do
      board[i] = ".........."
    end
    t.equal(Game.new({ mode = "master", queue = "T", board = board }):state().reason, "block_out")
    local game = Game.new({ mode = "master", queue = "T", board = board, countdown = true })
    t.equal(game:send("-1 +cw"):to(1):state().piece.state, 1)
  end
)

t.test("at 20G a turn and a shift in one frame carry a piece over a gap", function()
  local board = { "####......", "####......", "#####.####", "#####.####", "#####.####" }
  local function rest(inputs)
    local game = Game.new({ mode = "death", queue = "I", board = board }):send(inputs):to(9)
    return { game:left(), game:bottom() }
  end
  t.equal(rest("5 +cw 6 +right"), { 5, 0 })
  t.equal(rest("5 +cw 5 +right"), { 6, 3 })
end)

t.test("pieces raise the level up to a stop, and only clears pass it", function()
  local function level_after(level, board)
    local game = at_level("master", level, { queue = "O", board = board }):send("0 +soft"):to(20)
    return support.await_piece(game):state().level
  end
  t.equal(Game.new({ mode = "master" }):to(1):state().level, 0)
  t.equal(
    { level_after(0), level_after(98), level_after(99), level_after(998) },
    { 1, 99, 99, 998 }
  )
  t.equal({ level_after(99, ONE_LINE), level_after(98, ONE_LINE) }, { 101, 99 })
  local game = at_level("master", 998, { queue = "O", board = { "####..####", "####..####" } })
  local state = game:send("0 +soft"):to(100):state()
  t.equal({ state.level, state.status, state.frames }, { 999, "won", 1 })
end)

t.test("score: (ceil((level + rows) / 4) + soft) x rows x combo x bravo", function()
  local well = { "#.........", "#####.####", "#####.####", "#####.####", "#####.####" }
  local still = "levels = { first = 100 }, gravity = 0, actions = { sonic = true }"
  local game = support.variant("master", still, { queue = "I", board = well })
  game:send("0 +cw 1 +soft 11 -soft 12 +sonic"):to(45)
  t.equal(game:state().score, 1008)

  local two = { "####..####", "####..####" }
  game = at_level("master", 500, { queue = "OO", board = { two[1], two[1], two[1], two[1] } })
  t.equal(game:to(30):state().score, 126 * 2 * 3)
  t.equal(game:to(130):state().score, 126 * 2 * 3 + 127 * 2 * 5 * 4, "at level 503, with a bravo")
end)

t.test("score: a lock that clears nothing ends the combo", function()
  local board = { "#.........", "####..####", "####..####", "####..####", "####..####" }
  local game = at_level("master", 500, { queue = "OIO", board = board })
  game:send("90 +right 129 -right"):to(200)
  t.equal(game:state().score, 126 * 2 * 3 + 127 * 2 * 3)
end)

--- A game in which single lines are cleared at given frames, levels and scores.
local function staged(mode, clears)
  local body = ([[gravity = 0, scoring = "none", on_start = function(game)
    for _, clear in ipairs({ %s }) do
      game:after(clear[1], function()
        game.level, game.score = clear[2] - 1, clear[3]
        game:award({ lines = 1 })
      end)
    end
  end]]):format(clears)
  return support.variant(mode, body, {})
end

t.test("master: grades by score", function()
  local want = { [399] = "9", [400] = "8", [11999] = "2", [12000] = "1", [16000] = "S1" }
  want[99999], want[120000] = "S7", "S9"
  for score, grade in pairs(want) do
    t.equal(field(staged("master", ("{ 0, 5, %d }"):format(score)):to(1), "grade"), grade)
  end
end)

t.test("master: GM takes all three checks", function()
  local function grade(clears)
    return field(staged("master", clears):to(50000), "grade")
  end
  t.equal(grade("{15299, 300, 12000}, {26999, 500, 40000}, {48599, 999, 126000}"), "GM")
  t.equal(grade("{15300, 300, 12000}, {15301, 500, 40000}, {15302, 999, 126000}"), "S9")
  t.equal(grade("{1, 300, 11999}, {2, 301, 20000}, {3, 500, 40000}, {4, 999, 126000}"), "S9")
  t.equal(grade("{1, 300, 12000}, {2, 500, 39999}, {3, 999, 126000}"), "S9")
  t.equal(grade("{1, 300, 12000}, {2, 500, 40000}, {3, 999, 125999}"), "S9")
end)

t.test("sections are timed, and listed at the end", function()
  local game = staged("master", "{ 3689, 100, 0 }, { 3749, 200, 0 }, { 3809, 999, 0 }")
  t.equal(field(game:to(3700), "section"), 10)
  local times = {}
  for _, each in ipairs(game:to(4000).session:view().fields) do
    if each.name:find("^section") then times[each.title] = each.value end
  end
  t.equal(times, { ["0-100"] = 3690, ["100-200"] = 60, ["900-999"] = 60 })
end)

t.test("master shows the ghost below level 100", function()
  t.equal(at_level("master", 99, { queue = "O" }).session:view().piece.ghost, 18)
  t.equal(at_level("master", 100, { queue = "O" }).session:view().piece.ghost, nil)
end)

t.test("death: the delays of each section", function()
  for level, want in pairs({
    [0] = { entry = 18, after = 14, clear = 12, lock = 30, das = 11 },
    [100] = { entry = 14, after = 8, clear = 6, lock = 26, das = 11 },
    [200] = { entry = 14, after = 8, clear = 6, lock = 22, das = 10 },
    [300] = { entry = 8, after = 8, clear = 6, lock = 18, das = 9 },
    [400] = { entry = 7, after = 7, clear = 5, lock = 15, das = 7 },
    [900] = { entry = 6, after = 6, clear = 4, lock = 15, das = 7 },
  }) do
    local plain = trace(at_level("death", level, { queue = "O" }), 50, "1 +left")
    local clearing = trace(at_level("death", level, { queue = "O", board = ONE_LINE }), 60)
    local locked, entered = table.unpack(changes(plain, active))
    local dropped = changes(clearing, function(state)
      return state.lines == 1 and #state.board or nil
    end)[1]
    t.equal({
      entry = entered - locked,
      after = changes(clearing, active)[2] - dropped,
      clear = dropped - locked,
      lock = locked + 1,
      das = changes(plain, left)[2] - 1,
    }, want, "level " .. level)
  end
end)

t.test("death: the clear that ends a section has the delays of the next", function()
  local states = trace(at_level("death", 99, { queue = "O", board = ONE_LINE }), 50)
  t.equal(changes(states, active), { 29, 29 + 6 + 8 })
end)

t.test("death: level 500 within 3:25 gives M, and later ends the game", function()
  local game = staged("death", "{ 12299, 500, 0 }, { 13000, 999, 0 }"):to(12400)
  t.equal({ game:state().status, field(game, "grade") }, { "playing", "M" })
  t.equal({ game:to(13001):state().status, field(game, "grade") }, { "won", "GM" })
  game = staged("death", "{ 12300, 500, 0 }"):to(12400)
  t.equal({ game:state().status, game:state().level, field(game, "grade") }, { "lost", 500, "-" })
end)

t.test("big: entry, shifts and credited rows, as each game has them", function()
  for name, want in pairs({ I = { 2, 9, 18, 19 }, O = { 4, 7, 16, 19 }, T = { 2, 7, 16, 19 } }) do
    t.equal(support.extent(Game.new({ mode = "master", with = { "big" }, queue = name })), want)
  end
  local row = "####....##"
  for mode, want in pairs({ master = { 3, 4 }, death = { 2, 2 } }) do
    local setup = { mode = mode, with = { "big" }, queue = "O" }
    local shifted = Game.new(setup):play("left"):left()
    setup.board = { row, row, row, row }
    t.equal({ shifted, Game.new(setup):send("0 +soft"):to(17):state().level }, want, mode)
  end
end)

t.test("big: kicks are doubled, and pieces fall by single rows", function()
  local game = Game.new({ mode = "master", with = { "big" }, queue = "T" })
  t.equal(game:play("soft ccw left left left left cw"):left(), 0)
  t.equal({ game:state().piece.state, game:bottom() }, { 0, 15 })
end)
