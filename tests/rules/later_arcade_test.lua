--- The modes that follow the second and third Grand Master games, and `foresight`.
local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local active, left = support.active, support.left
local changes, field, trace = support.changes, support.field, support.trace

local ONE_LINE = { "#.........", "####..####" }

local function at_level(mode, level, setup, more)
  local body = ("levels = { first = %d }, %s"):format(level, more or "")
  return support.variant(mode, body, setup)
end

--- A game of floating pieces in which each { frame, level, rows } sets the level and clears rows.
local function staged(mode, steps, setup)
  local parts = {}
  for i, step in ipairs(steps) do
    parts[i] = "{" .. table.concat(step, ",") .. "}"
  end
  local body = ([[gravity = 0, on_start = function(game)
    for _, step in ipairs({ %s }) do
      game:after(step[1], function()
        game.level = step[2]
        if step[3] then game:award({ lines = step[3], perfect = false }) end
      end)
    end
  end]]):format(table.concat(parts, ","))
  return support.variant(mode, body, setup or {})
end

--- Locks the floating piece on the floor, and waits for the next.
local function drop(game, frame)
  game
    :to(frame)
    :send(("%d +sonic %d +soft %d -sonic %d -soft"):format(frame, frame, frame + 1, frame + 1))
  return support.await_piece(game:to(frame + 2))
end

t.test("the delays of each section: entry, entry after a clear, clear, lock and DAS", function()
  -- stylua: ignore
  for mode, levels in pairs({
    master2 = {
      [0] = { 27, 27, 40, 30, 15 }, [500] = { 27, 27, 25, 30, 9 }, [600] = { 27, 18, 16, 30, 9 },
      [700] = { 18, 14, 12, 30, 9 }, [800] = { 14, 8, 6, 30, 9 }, [900] = { 14, 8, 6, 17, 7 },
    },
    blizzard = {
      [0] = { 12, 8, 6, 18, 9 }, [100] = { 12, 7, 5, 18, 7 }, [200] = { 12, 6, 4, 17, 7 },
      [400] = { 6, 6, 4, 15, 7 }, [500] = { 6, 5, 3, 13, 5 }, [600] = { 6, 5, 3, 12, 5 },
      [1100] = { 6, 5, 3, 10, 5 }, [1200] = { 6, 5, 3, 8, 5 },
    },
    foresight = { [0] = { 60, 60, 60, 8, 6 }, [600] = { 24, 24, 24, 8, 6 }, [900] = { 15, 15, 15, 6, 6 } },
    uprising = { [900] = { 27, 27, 40, 30, 15 } },
    coin_op = { [0] = { 30, 30, 42, 30, 20 } },
  }) do
    for level, want in pairs(levels) do
      local function game(board)
        return at_level(mode, level, { queue = "O", board = board }, "gravity = 20")
      end
      local plain, clearing = trace(game(), 1 + want[1] + want[4]), trace(game(ONE_LINE), 130)
      local locked, entered = table.unpack(changes(plain, active))
      local dropped = changes(clearing, function(state)
        return state.lines == 1 and #state.board or nil
      end)[1]
      local floating = at_level(mode, level, { queue = "O" }, "gravity = 0")
      local das = changes(trace(floating, 23, "1 +left"), left)[2] - 1
      local after = changes(clearing, active)[2] - dropped
      t.equal({ entered - locked, after, dropped - locked, locked + 1, das }, want, mode .. level)
    end
  end
end)

t.test(
  "master2: a hundred points raise the grade, and points drain while a piece is in play",
  function()
    local function grade(steps)
      return field(staged("master2", steps):to(steps[#steps][1] + 1), "grade")
    end
    t.equal(grade({ { 0, 0, 4 }, { 124, 0, 4 } }), "8", "50 and 50")
    t.equal(grade({ { 0, 0, 4 }, { 125, 0, 4 } }), "9", "49 and 50")
    t.equal(grade({ { 0, 250, 4 } }), "8", "doubled from level 250")
    t.equal(grade({ { 0, 0, 3 }, { 1, 0, 3 } }), "8", "40, and 60 in a combo")
    t.equal(grade({ { 0, 0, 2 }, { 1, 0, 3 }, { 2, 0, 1 } }), "9", "20, 60 and 12")
    t.equal(grade({ { 0, 0, 2 }, { 1, 0, 3 }, { 2, 0, 2 } }), "8", "20, 60 and 30")
    local steps = {}
    for hidden, shown in ipairs({ "8", "7", "6", "5", "4", "4", "3", "3", "2", "2", "2", "1" }) do
      steps[hidden] = { hidden, 750, 4 }
      t.equal(grade(steps), shown, "hidden grade " .. hidden)
    end
  end
)

--- Ten sections of these lengths, with enough clears of four rows for the highest hidden grade.
local function ten_sections(lengths, quadless)
  local steps, start = {}, 0
  for i, frames in ipairs(lengths) do
    local first = 100 * (i - 1)
    for _ = 1, i == quadless and 0 or 12 do
      table.insert(steps, { start + 1, first, 4 })
    end
    table.insert(steps, { start + frames // 2, first + 70 })
    start = start + frames
    table.insert(steps, { start - 1, math.min(first + 99, 998), 1 })
  end
  return steps, start
end

t.test("master2: the invisible roll takes fast sections with quads, and gives M", function()
  local function roll(lengths, quadless)
    local steps, frames = ten_sections(lengths, quadless)
    local game = drop(staged("master2", steps), frames)
    return { field(game, "grade"), game.session:view().stack_opacity }
  end
  t.equal(roll({ 3900, 100, 100, 100, 100, 980, 1100, 100, 100, 220 }, 10), { "M", 0 })
  t.equal(roll({ 3901, 100, 100, 100, 100, 100, 100, 100, 100, 100 }), { "S9", 1 })
  t.equal(roll({ 3900, 100, 100, 100, 100, 981, 100, 100, 100, 100 }), { "S9", 1 })
  t.equal(roll({ 100, 100, 100, 100, 100, 100, 100, 100, 100, 221 }), { "S9", 1 })
  t.equal(roll({ 100, 100, 100, 100, 100, 100, 100, 100, 100, 100 }, 9), { "S9", 1 })
  t.equal(roll({ 3151, 3150, 3150, 3150, 3150, 3150, 3150, 3150, 3150, 3150 }), { "S9", 1 })
end)

t.test("master2: lasting the 3694 frames of the invisible roll gives GM", function()
  local steps, frames = ten_sections({ 20, 20, 20, 20, 20, 20, 20, 20, 20, 20 })
  local game = drop(staged("master2", steps), frames)
  t.equal({ game:board(), game:to(frames + 150 + 3694):state().status }, { {}, "playing" })
  t.equal({ game:to(frames + 150 + 3696):state().status, field(game, "grade") }, { "won", "GM" })
  t.equal(game.session:view().stack_opacity, 1)
end)

t.test(
  "in the fading roll a piece vanishes 300 frames after it locks, until the game ends",
  function()
    local game = drop(drop(staged("master2", { { 0, 998, 1 } }, { queue = "OO" }), 1), 200)
    local function opacity(frame)
      local view = game:to(frame).session:view()
      return view.styles[view.rows[1][5]].opacity or 1
    end
    t.equal({ opacity(450), opacity(472), opacity(502), opacity(4100) }, { 1, 0.5, 0, 1 })
    t.equal(game:state().status, "won")
  end
)

t.test("the second game's score counts drops, the level and speed", function()
  -- (ceil(101 / 4) + 2 * 18) * 1 + ceil(101 / 2) + 7 * (30 - 6)
  for mode, factor in pairs({ master2 = 1, uprising = 1, novice = 6 }) do
    local game = drop(at_level(mode, 100, { queue = "O", board = ONE_LINE }, "gravity = 0"), 5)
    t.equal(game:state().score, 281 * factor, mode)
  end
end)

t.test("master3: clears add 1, 2, 4 or 6 levels, and 500 must come within 7:00", function()
  for rows, levels in ipairs({ 1, 2, 4, 6 }) do
    t.equal(staged("master3", { { 0, 10, rows } }):to(1):state().level, 10 + levels)
  end
  t.equal(staged("master3", { { 25199, 499, 4 } }):to(25201):state().status, "playing")
  local state = staged("master3", { { 25200, 499, 4 } }):to(25201):state()
  t.equal({ state.status, state.level }, { "lost", 500 })
end)

t.test("master3: a COOL adds a grade and speed, and a REGRET takes a grade", function()
  local function grade(steps)
    return field(staged("master3", steps):to(steps[#steps][1] + 1), "grade")
  end
  t.equal(grade({ { 3119, 70 }, { 3200, 99, 1 } }), "8")
  t.equal(grade({ { 3120, 70 }, { 3200, 99, 1 } }), "9")
  t.equal(grade({ { 9, 70 }, { 5399, 99, 1 } }), "8")
  t.equal(grade({ { 9, 70 }, { 5400, 99, 1 } }), "9")
  t.equal(grade({ { 9, 70 }, { 19, 99, 1 }, { 149, 170 }, { 150, 199, 1 } }), "7")
  t.equal(grade({ { 9, 70 }, { 19, 99, 1 }, { 150, 170 }, { 151, 199, 1 } }), "8", "2 s slower")
  local cool = [[on_start = function(game)
    game:after(1, function() game.level = 470 end)
    game:after(2, function() game.level = 499 game:award({ lines = 1 }) end)
    game:after(3, function() print(game.settings.timing.clear) end)
  end]]
  t.equal(at_level("master3", 400, {}, cool):to(4).printed, { "16" }, "the delay of level 600")
end)

t.test("master3: nine COOLs make the roll invisible, where a quad is a grade", function()
  local steps, frames = ten_sections({ 20, 20, 20, 20, 20, 20, 20, 20, 20, 20 })
  for i = 1, 5 do
    table.insert(steps, { 1000 * math.min(i, 3) + i, 999, 4 })
  end
  local game = drop(staged("master3", steps), frames)
  t.equal({ field(game, "grade"), game.session:view().stack_opacity }, { "M9", 0 })
  t.equal({ field(game:to(1100), "grade"), field(game:to(3100), "grade") }, { "M", "MM" })
  t.equal({ game:to(frames + 150 + 3240):state().status, field(game, "grade") }, { "won", "GM" })
end)

t.test("the third game has hold, which acts as a piece enters and adds no level", function()
  local game = Game.new({ mode = "blizzard", queue = "OTI" }):send("20 +hold"):to(31)
  local state = game:state()
  t.equal({ state.piece.name, state.level, #state.next, game:bottom() }, { "I", 1, 3, 2 })
  t.equal(Game.new({ mode = "blizzard", queue = "OT" }):send("3 +hold"):to(4):bottom(), 0)
end)

t.test(
  "under the World rule Up locks, Down does not, and ten shifts restart the lock delay",
  function()
    local function locks(world, inputs)
      local game = Game.new({ mode = "blizzard", queue = "O", options = { world = world } })
      return changes(trace(game, 50, inputs), active)[1]
    end
    t.equal({ locks(false, "2 +sonic"), locks(false, "2 +soft") }, { 17, 2 })
    t.equal({ locks(true, "2 +sonic"), locks(true, "2 +soft") }, { 2, 17 })
    local taps = ""
    for i = 1, 12 do
      local side = i % 2 == 0 and "left" or "right"
      taps = ("%s %d +%s %d -%s"):format(taps, 2 * i, side, 2 * i + 1, side)
    end
    t.equal({ locks(false, taps), locks(true, taps) }, { 17, 37 })
  end
)

t.test("blizzard: a grade for each quick section, and time limits at 500 and 1000", function()
  local steps = { { 3599, 99, 1 }, { 7200, 199, 1 }, { 10200, 299, 1 }, { 13201, 399, 1 } }
  t.equal(field(staged("blizzard", steps):to(13300), "grade"), "S2")
  for _, case in ipairs({
    { 8880, 499 },
    { 17760, 999 },
    { 10980, 499, true },
    { 21960, 999, true },
  }) do
    for late, status in pairs({ [-1] = "playing", [0] = "lost" }) do
      local options = { world = case[3] or false }
      local game = staged("blizzard", { { case[1] + late, case[2], 1 } }, { options = options })
      t.equal(game:to(case[1] + 1):state().status, status)
    end
  end
end)

--- Locks pieces where they enter and wipes them off, and prints the count of pieces and the bottom
--- row whenever garbage has risen. The level stays as it is.
local function risings(mode, level, pieces, board)
  local body = ([[gravity = 0, timing = { entry = 0 }, on_frame = function(game)
    game.level = %d
    if game.pieces < %d then game:lock() end
  end, on_lock = function(game)
    local rose = game.board:height() > 20
    for y = 10, 21 do for x = 0, 9 do game.board:set(x, y, 0) end end
    if not rose then return end
    local row = ""
    for x = 0, 9 do row = row .. (game.board:get(x, 0) == 0 and "." or "#") end
    print(game.pieces .. " " .. row)
  end]]):format(level, pieces)
  return at_level(mode, level, { board = board }, body):to(pieces + 1).printed
end

t.test("blizzard: from 500 to 999 the bottom row is copied", function()
  local row = "##.####..#"
  t.equal(risings("blizzard", 500, 41, { row }), { "20 " .. row, "40 " .. row })
  t.equal(risings("blizzard", 900, 9, { row }), { "8 " .. row })
  t.equal(
    { risings("blizzard", 400, 41, { row }), risings("blizzard", 1000, 41, { row }) },
    { {}, {} }
  )
end)

t.test("blizzard: pieces are brackets from 1000, and big in the roll", function()
  for level, mark in pairs({ [900] = false, [1000] = "[ ]" }) do
    local view = at_level("blizzard", level, {}).session:view()
    t.equal(view.styles[view.piece.cells[1][3]].mark or false, mark)
  end
  local game = drop(staged("blizzard", { { 0, 1299, 1 } }), 1)
  t.equal({ #game:state().piece.cells, game:to(3400):state().status }, { 16, "won" })
end)

t.test(
  "uprising: a line rises after 13 - level // 100 pieces, with its gaps in a pattern",
  function()
    t.equal(risings("uprising", 0, 26), { "13 .#########", "26 .#########" })
    local rows = risings("uprising", 900, 100)
    t.equal(
      { rows[5], rows[9], rows[24], rows[25] },
      { "20 #########.", "36 ..########", "96 ###...####", "100 .#########" }
    )
  end
)

t.test("novice: its own gravity, no stop before 299, and a bonus for time", function()
  for level, gravity in pairs({ [7] = 4, [8] = 5, [99] = 64, [100] = 4, [156] = 80, [299] = 240 }) do
    t.equal(support.gravity("novice", level) * 256, gravity, "level " .. level)
  end
  for level, want in pairs({ [99] = 100, [299] = 299 }) do
    t.equal(drop(at_level("novice", level, {}), 1):state().level, want)
  end
  local function score(frame)
    return staged("novice", { { frame, 299, 1 } }):to(frame + 1):state().score
  end
  t.equal({ score(17999) - score(19000), score(3599) - score(19000) }, { 0, 240 * 1253 })
end)
