-- Seeded random games, played in different ways that must all come to the same.
local Game = require("support.game")
local core = require("luamino.core")
local t = require("support.test")

local FRAME = core.FRAME
-- stylua: ignore
local ACTIONS = {
  "left", "right", "left", "right", "left", "right", "cw", "ccw", "flip", "cw", "ccw", "soft", "sonic",
  "hold", "hard", "hard",
}
local SETUPS = {
  { mode = "sprint" },
  { mode = "marathon", options = { level = 12 }, handling = { das = 3.3, arr = 0.7 } },
  { mode = "zen", handling = { das = 2, arr = 0, dcd = 1.5, sdf = math.huge } },
  { mode = "zen", handling = { das = 1, keep_charge = false }, pieces = "pentominoes" },
  { body = "timing = { entry = 2.5, clear = 4, lock = 9 }, board = { width = 4, height = 40 }" },
  {
    body = "board = { width = 20, height = 40 }, scale = 2, stride = 1, spins = { immobile = 'full' }",
  },
  { body = "gravity = 20, goal = { score = 150 }, timing = { lock = 0 }" },
  -- Pieces spend most of their time on the stack, and the lock timer decides where they end.
  { body = "gravity = 2, timing = { lock = 5, resets = 3 }", without = "hard" },
  { body = "gravity = 20, timing = { lock = 4, resets = false }", without = "hard" },
  { body = "gravity = 0.5, timing = { lock = 9, reset = 'step' }", without = "hard" },
  { body = "gravity = 0.1, timing = { lock = 14, reset = 'none' }", without = "hard" },
}

local function random_inputs(seed, without)
  local random, inputs, held, time = core.random(seed, "test"), {}, {}, -5 * FRAME
  for _ = 1, 500 do
    local action = ACTIONS[random:integer(1, #ACTIONS)]
    time = time + random:integer(0, 4) * FRAME // 2
    held[action] = not held[action]
    if action ~= without then
      table.move({ time, action, held[action] }, 1, 3, #inputs + 1, inputs)
    end
  end
  return inputs, time + 100 * FRAME
end

local function session_of(setup, events)
  setup.mode = setup.mode or Game.mode(setup.body, setup.before)
  setup.countdown, setup.events = true, events
  return Game.new(setup).session
end

for number, setup in ipairs(SETUPS) do
  t.test("a game is the same however time is split, fed or watched: setup " .. number, function()
    local whole, fed, split = session_of(setup), session_of(setup), session_of(setup, true)
    local pieces = 0
    for seed = 1, 12 do
      local inputs, last = random_inputs(seed, setup.without)
      local random = core.random(seed, "split")
      for _, session in ipairs({ whole, fed, split }) do
        session:restart(seed)
      end
      for i = 1, #inputs, 3 do
        whole:input(inputs[i], inputs[i + 1], inputs[i + 2])
        split:advance(inputs[i] - random:integer(0, FRAME))
        if i % 50 == 0 then split:view() end
        split:input(inputs[i], inputs[i + 1], inputs[i + 2])
      end
      local cut = 3 * random:integer(1, 100)
      fed:feed(table.move(inputs, 1, cut, 1, {}))
      fed:feed(table.move(inputs, cut + 1, #inputs, 1, {}))
      for _, session in ipairs({ whole, fed, split }) do
        session:advance(last)
        t.equal(session:state(), whole:state(), "seed " .. seed)
        t.equal(session:view().presses, whole:view().presses)
        t.equal(session.inputs, whole.inputs)
      end
      pieces = pieces + whole:state().pieces
    end
    assert(pieces > 60, "too few pieces were played to show anything")
  end)
end

for number, setup in ipairs(SETUPS) do
  t.test("steering takes a short way to the same timers: setup " .. number, function()
    setup.mode = setup.body and Game.mode(setup.body) or setup.mode
    local hooked = {
      with = { t.write("hooked.lua", "return { kind = 'modifier', on_press = function() end }") },
    }
    for key, value in pairs(setup) do
      hooked[key] = value
    end
    local short, long = session_of(setup), session_of(hooked)
    for seed = 1, 12 do
      local inputs = random_inputs(seed, setup.without)
      short:restart(seed)
      long:restart(seed)
      for i = 1, #inputs, 3 do
        short:input(inputs[i], inputs[i + 1], inputs[i + 2])
        long:input(inputs[i], inputs[i + 1], inputs[i + 2])
        t.equal(short.due, long.due, "seed " .. seed)
      end
      t.equal(short:state().hash, long:state().hash, "seed " .. seed)
    end
  end)
end

t.test("the stack is what a cell-by-cell model makes of each lock", function()
  local session, lines = session_of({ body = "board = { width = 4, height = 60 }" }, true), 0
  for seed = 1, 10 do
    session:restart(seed)
    session:feed((random_inputs(seed)))
    local rows = {}
    for _, event in ipairs(session:events()) do
      for _, cell in ipairs(event.type == "lock" and event.cells or {}) do
        for y = #rows + 1, cell[2] + 1 do
          rows[y] = { ".", ".", ".", "." }
        end
        t.equal(rows[cell[2] + 1][cell[1] + 1], ".", "a piece locked on a filled cell")
        rows[cell[2] + 1][cell[1] + 1] = event.piece
      end
      for y = #rows, 1, -1 do
        if not table.concat(rows[y]):find(".", 1, true) then table.remove(rows, y) end
      end
    end
    local board = {}
    for y, row in ipairs(rows) do
      board[#rows + 1 - y] = table.concat(row)
    end
    t.equal(session:state().board, board)
    lines = lines + session:state().lines
  end
  assert(lines > 10)
end)

t.test("a restart gives the game that a new session would, scripts' locals included", function()
  local setup =
    { before = "local n = 0", body = "on_lock = function(game) n = n + 1 game.score = n end" }
  local used, inputs = session_of(setup), random_inputs(3)
  used:feed(inputs)
  used:restart(7)
  setup.seed = 7
  local fresh = session_of(setup)
  used:feed(inputs)
  fresh:feed(inputs)
  t.equal({ used:state().hash, used:state().score }, { fresh:state().hash, fresh:state().pieces })
end)
