--- Lists of arguments that some binding accepts, and words that some binding knows. Which binding
--- is left for the caller to find out.
local examples = {}

local function words(text)
  local list = { "", "\0", "\255", ("x"):rep(300) }
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

local function constant(...)
  local arguments = table.pack(...)
  return function()
    return table.move(arguments, 1, arguments.n, 1, {})
  end
end

local T = { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } }
local KICKS = { { 0, 0 }, { -1, 0 }, { 1, -2 } }
local CORNERS = { { 0, 2 }, { 2, 2 }, { 0, 0 }, { 2, 0 } }

local ECHO = "local entries, ask = ... function entries.echo(...) return ask(...) end"

local function mover_rules(c, turn)
  local width, rows = c:the("Bitboard"):size()
  local turns = {}
  for from = 0, c:the("Shape"):states() - 1 do
    local to = (from + 1) % c:the("Shape"):states()
    turns[from + 1] = { from = from, turn = "cw", to = to, kicks = KICKS }
  end
  return {
    width = width,
    rows = rows,
    shape = c:the("Shape"),
    entry = { state = 0, x = 1, y = rows - 4 },
    turns = turns,
    spins = { corners = { CORNERS, CORNERS, CORNERS, CORNERS }, full_spin_kick = 3 },
    stride = 1,
    turn = turn,
  }
end

local function placement(c)
  return c:pick(c:the("Mover"):placements(c:the("Bitboard"), { quick = true }))
end

local function search_options(c)
  local moves = { "left", "far_right", "cw", "sonic" }
  return { start = { state = 0, x = 1, y = 6 }, moves = moves, instant = c.age > 8 }
end

local function piece(c, ...)
  return { c:the("Shape"), 0, 1, 2, ... }
end

-- stylua: ignore
examples.primitives = {
  constant(), constant(1), constant(10, 20), constant(0, 1, 2), constant(1, 2048, 512, true),
  constant(2048, 512, 3, true, 1), constant(7, "stream"), constant("move", 15), constant(T, 3),
  constant(T, 1, 1), constant({ T, T }), constant(KICKS),
  constant("\0\0\0\0", 2), constant('{"a":[1,null]}', 1, 99), constant("%s %5.2f", {}, 1),
  constant({ min = 2, of = { 1, { 2, 3 } }, except = 4, diagonal = true }), constant({ having = 1 }),
  constant({ width = 1, height = 2, of = 1 }), constant({ spanning = true }), constant(T, { of = 2 }),
  constant({ fall = "linked", fixed = { 2 }, report = true }), constant({ fall = "sand", steps = 2 }),
  constant("boot", ECHO, "=echo"), constant("echo", { 1, { "a" } }),
  function(c) return piece(c, "down", 2, 1, 1) end,
  function(c) return piece(c, { 1, 2, 3, 4 }) end,
  function(c) return piece(c, c:the("Kicks")) end,
  function(c) return { c:the("Board") } end,
  function(c) return { c:the("Random"), 7, "stream" } end,
  function(c) return { c:pick(c.kept.Snapshot) } end,
  function(c) return { c:the("thread"), 1 } end,
  function(c) return { c:callback(), c:callback() } end,
  function(c) return { { 3, 1, 2, a = {} }, c.age > 8 and c:callback() or nil } end,
  function(c) return { mover_rules(c, c.age > 8 and c:callback() or nil) } end,
  function(c) return { c:the("Bitboard") } end,
  function(c) return { c:the("Bitboard"), search_options(c), {} } end,
  function(c) return { c:the("Bitboard"), placement(c), c.age > 8 and search_options(c) or nil } end,
  function(c) return { c:the("Mover"), placement(c) } end,
  function(c) return { placement(c) } end,
  function(c)
    local options = { lines = 4, hold = true, asks = c.age > 8, memo_bits = 8, threads = 2 }
    return { c:the("Bitboard"), { c:the("Mover"), c:the("Mover") }, c.age > 3 and options or nil }
  end,
}

examples.primitive_words = words([[
  left right down up cw ccw flip far_left far_right sonic soft none mini full step move
  start moves instant quick turn stride spins immobile hold_locked boot echo save_memory
  min of except diagonal spanning having width height fall steps fixed report singly linked sand
  3 0x10 % %p %q %s %99d __tostring __pairs __close return...
]])

--- Makes the objects that the examples start from.
function examples.prepare(c, core)
  local board = core.board(10, 20)
  for i = 0, 29 do
    board:set(i % 10, i // 10, i % 7 % 3 + 1)
  end
  c:keep(board)
  c:keep(core.bitboard(4, 12))
  c:keep(core.shape_from_matrix(T, 3))
  c:keep(core.kicks(KICKS))
  c:keep(core.auto_repeat())
  c:keep(core.random(1, "stream"))
  c:keep(core.mover(mover_rules(c)))
end

-- stylua: ignore
local SETTINGS = {
  gravity = 20, previews = 2, hold = false, ghost = false, scale = 2, stride = 2, lookahead = 9,
  block_out = false, lock_out = true, stack_opacity = 0.5, pieces = "pentominoes", rotation = "ars",
  randomizer = "nes", scoring = "arcade", board = { width = 6, height = 8, hidden = 2 },
  timing = { lock = 3, entry = 2, clear = 5, reset = "step", resets = 2 }, spawn = { drop = 1 },
  handling = { das = 0, arr = 0, sdf = 5 }, goal = { lines = 2, frames = 90 },
  levels = { lines = 1, last = 9, announce = 2 }, fields = { score = { max = 9, format = "meter" } },
}

-- stylua: ignore
examples.game = {
  constant(), constant(2), constant(3, "soft"), constant(1, 2), constant("cw"), constant("T"),
  constant("hard"), constant("left", 1, 0, 0), constant("won", "why"), constant({ 0, 1 }),
  constant({ "#########." }), constant({ lines = 2, rows = { 0, 1 } }), constant("own", { a = 1 }),
  constant({ color = "red", mark = "x", letter = "x" }), constant(1, 2, 3, 4, "red"),
  constant("text", 1, 2, 1, "red", "left"), constant("a.png", 1, 2, 3, 4, "red"),
  constant({ { { 0, 0 }, { 1, 0 } } }, { { 2, 0 } }), constant({ 1, 2 }), constant(2, { 0, 1 }),
  constant({ fall = "linked", steps = 1 }, 2), constant(2, 0, 3, 0),
  function(c) return { 2, c:callback() } end,
  function(c) return { c:the("Game"):new_piece("I") } end,
  function(c) return { c:the("Game").last_lock } end,
  function(c) return { c:the("Shape"), 0, 4, 9, c:pick({ "down", { 1, 2, 3, 4 } }) } end,
  function(c) return { c:pick(c.words), c:any() } end,
  function(c)
    local names = {}
    for name in pairs(SETTINGS) do
      names[#names + 1] = name
    end
    local name = c:pick(names)
    return { name, SETTINGS[name] }
  end,
}

examples.game_words = words([[
  left right down up cw ccw flip soft sonic hard hold won lost mini full I T i red #fff 3 ##########
  score lines level pieces presses attack combo back_to_back hold_used piece held queue board last_lock
  status reason seed vars progress name state x y values shape type turned kick lock_used data rows
  spin chain gravity previews timing.lock timing.clear board.width board.height goal.frames music
  levels.lines on_lock on_frame steps.shift fields.mine
]])

return examples
