local Game = require("support.game")
local simulate = require("host.play.simulate")
local t = require("support.test")

local function floating(setup)
  setup.body = "gravity = 0, " .. (setup.body or "")
  setup.queue = setup.queue or "TTT"
  return Game.new(setup)
end

local function columns_at(game, frames)
  local columns = {}
  for i, frame in ipairs(frames) do
    columns[i] = game:to(frame):left()
  end
  return columns
end

t.test("a held direction shifts at once, after the delay, and then at each interval", function()
  t.equal(
    columns_at(floating({}):send("0 +right"), { 1, 10, 11, 12, 13, 30 }),
    { 4, 4, 5, 5, 6, 7 }
  )
end)

t.test("a delay between two frames is not rounded", function()
  local handling = { das = 4.5 }
  t.equal(floating({ handling = handling }):send("0 +left 4.2 -left"):to(9):left(), 2)
  t.equal(floating({ handling = handling }):send("0 +left 4.8 -left"):to(9):left(), 1)
end)

t.test("fixed handling ignores the player's", function()
  local game = floating({ body = "handling = { fixed = true }", handling = { das = 1 } })
  t.equal(game:send("0 +left"):to(9):left(), 2)
end)

t.test("with no interval the piece slides to the wall, and so does the next", function()
  local game = floating({ handling = { arr = 0 } }):send("0 +left")
  t.equal(columns_at(game, { 10, 11 }), { 2, 0 })
  t.equal(game:tap("hard"):left(), 0)
end)

t.test("a cut delay holds back the repeats after a spawn", function()
  local game = floating({ handling = { arr = 0, dcd = 3 } }):send("0 +left 20 +hard")
  t.equal(columns_at(game, { 23, 24 }), { 3, 0 })
end)

t.test("every press within one frame counts, in order", function()
  local game =
    floating({}):send("0 +left 0.1 -left 0.2 +left 0.3 -left 0.4 +cw 0.5 +hard 0.6 +right")
  t.equal(game:board(), { "..#.......", "..##......", "..#......." })
  t.equal(game:left(), 4)
end)

t.test("the later direction wins, and its release hands back", function()
  local game = floating({ body = "board = { width = 30 }" }):send("0 +left 5 +right")
  t.equal(columns_at(game, { 15, 16, 18 }), { 13, 14, 15 })
  t.equal(columns_at(game:send("18 -right"), { 19, 21 }), { 14, 13 })
end)

t.test(
  "the shortest tap of soft drop moves a row, and holding it gives 20 times gravity",
  function()
    t.equal(Game.new({ queue = "T" }):send("0 +soft 0.1 -soft"):to(5):bottom(), 18)
    local game = Game.new({ queue = "T" }):send("0 +soft"):to(30)
    t.equal({ game:bottom(), game:state().score }, { 9, 10 })
  end
)

t.test("instant soft drop lands the piece and does not lock it", function()
  local game = floating({ handling = { sdf = math.huge } }):send("0 +soft"):to(5)
  t.equal({ game:bottom(), game:state().pieces, game:state().score }, { 0, 0, 19 })
end)

t.test("a direction held through the countdown is charged when play starts", function()
  local game = floating({ countdown = true }):send("-60 +left")
  t.equal(game:state().piece, nil)
  t.equal(columns_at(game, { 1, 3, 5 }), { 2, 1, 0 })
end)

t.test("taps in the countdown do nothing", function()
  local game =
    floating({ countdown = true }):send("-9 +hard -8 -hard -7 +cw -6 -cw -5 +left -4 -left")
  t.equal(game:to(1):state().hash, floating({}):to(1):state().hash)
end)

t.test("turning against a wall in mid-air does not stall the piece", function()
  for _, name in ipairs({ "I", "T", "L", "S" }) do
    local game = Game.new({ queue = name, options = { level = 5 } }):send("0 +left")
    for frame = 20, 700 do
      if game:state().pieces == 0 then game:to(frame):tap(frame % 2 == 0 and "cw" or "ccw") end
    end
    t.equal(game:state().pieces, 1, name)
  end
end)

t.test("a hard drop on the frame that the lock timer ends locks once", function()
  for _, time in ipairs({ 29.9, 30, 30.1, 30.9 }) do
    t.equal(floating({}):send("0 +sonic " .. time .. " +hard"):to(40):state().pieces, 1, time)
  end
  t.equal(floating({}):send("0 +sonic 31 +hard"):to(40):state().pieces, 2)
end)

t.test("a shift 3 ms after a hard drop moves the next piece", function()
  local game = floating({ queue = "OT" }):send("1 +hard 1.18 +left")
  t.equal({ game:board(), game:left() }, { { "....##....", "....##...." }, 2 })
end)

--- A column of the stack reaches into the left end of where a flat I enters.
local function tower()
  local rows = {}
  for i = 1, 21 do
    rows[i] = "...#......"
  end
  return rows
end

t.test("a held piece that fits only when turned enters if the turn key is down", function()
  local setup = { queue = "OO", hold = "I", board = tower() }
  t.equal(floating(setup):send("1 +hold"):state().reason, "block_out")
  setup.body = nil
  local state = floating(setup):send("0 +cw 1 +hold"):state()
  t.equal({ state.status, state.piece.name, state.piece.state }, { "playing", "I", 1 })
end)

t.test("a turn key still down from the last piece does not turn one that fits", function()
  t.equal(floating({}):send("0 +cw 1 +hard"):state().piece.state, 0)
end)

t.test("a turn or a hold pressed in the entry delay acts on the piece that enters", function()
  local setup = { body = "timing = { entry = 10 }", queue = "OTL" }
  local state = Game.new(setup):send("0 +hard 3 +ccw 4 -ccw 5 +hold"):to(11):state()
  t.equal({ state.hold, state.piece.name, state.piece.state }, { "T", "L", 3 })
  setup.handling = { initial_turn = false, initial_hold = false }
  state = Game.new(setup):send("0 +hard 3 +ccw 5 +hold"):to(11):state()
  t.equal({ state.piece.name, state.piece.state }, { "T", 0 })
end)

t.test("a mode can add actions and remove standard ones", function()
  local game = floating({
    body = "actions = { zap = true, hard = false }, on_press = function(_, action) print(action) end",
  })
  t.equal(game:tap("zap hard nonsense left").printed, { "zap", "left" })
  t.equal(game:state().pieces, 0)
end)

t.test("a list of inputs is recorded up to the one that meets a script's fault", function()
  local body = 'on_lock = function(game) assert(game.pieces < 2, "the second") end'
  local session = Game.new({ body = body }).session
  local inputs = {}
  for frame, action in ipairs({ "left", "hard", "cw", "hard", "right" }) do
    local time = frame * 2048
    table.move({ time, action, true, time + 1024, action, false }, 1, 6, #inputs + 1, inputs)
  end
  t.fails(function()
    session:feed(inputs)
  end, "the second")
  t.equal(session.inputs, table.move(inputs, 1, 3 * 6 + 3, 1, {}))
end)

t.test("a long file of inputs is not kept in the session, unless it is to be recorded", function()
  local input_script, lines = require("host.game.input_script"), {}
  for frame = 1, 4000 do
    lines[frame] = frame .. (frame % 2 == 1 and " +cw" or " -cw")
  end
  local path, kept = t.write("inputs.txt", table.concat(lines, "\n")), {}
  for _, forgets in ipairs({ false, true }) do
    local session = Game.new({ body = "gravity = 0" }).session
    session.forgets = forgets
    simulate(session, { inputs = input_script.read(path, session.info) })
    kept[forgets] = #session.inputs // 3
  end
  assert(kept[false] == 4000 and kept[true] < 1000)
end)
