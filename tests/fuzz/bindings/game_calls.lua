--- Sound calls of what a mode's hooks can reach. `assign` stands for setting a field.
local canvas_calls = require("canvas_calls")

-- stylua: ignore
local SETTINGS = {
  { "gravity", 20 }, { "previews", 2 }, { "hold", false }, { "ghost", false }, { "scale", 2 },
  { "stride", 2 }, { "lookahead", 9 }, { "block_out", false }, { "lock_out", true }, { "tempo", 600 },
  { "stack_opacity", 0.5 }, { "pieces", "pentominoes" }, { "rotation", "ars" }, { "music", "drift" },
  { "randomizer", "nes" }, { "scoring", "arcade" }, { "board", { width = 6, height = 8, hidden = 2 } },
  { "timing", { lock = 3, entry = 2, clear = 5, reset = "step", resets = 2 } }, { "spawn", { drop = 1 } },
  { "handling", { das = 0, arr = 0, sdf = 5 } }, { "goal", { lines = 2, frames = 90 } },
  { "levels", { lines = 1, last = 9, announce = 2 } }, { "fields", { score = { max = 9, format = "meter" } } },
  { "matching", { fall = "sand", flash = 1 } }, { "colors", { cells = { 1, 2 }, count = 2 } },
}

-- stylua: ignore
local calls = {
  { "Game", "deal prepare update hold lock spin retune take_garbage incoming is_settled" },
  { "Game", "spawn cells", function(_, game) return game:new_piece("I") end },
  { "Game", "press release", { "hard" }, { "left" }, { "soft" }, { "cw" } },
  { "Game", "shift", { 1 }, { -3 } },
  { "Game", "turn", { "cw" }, { "flip" } },
  { "Game", "fall", { 3, "soft" } },
  { "Game", "resolve", function(_, game) return game.last_lock end },
  { "Game", "clear", { { 0, 1 } } },
  { "Game", "pop", { { { { 3, 0 }, { 2, 0 } } }, { { 1, 0 } } } },
  { "Game", "receive", { 2, { 0, 1 } } },
  { "Game", "award", { { lines = 2, rows = { 0, 1 } } } },
  { "Game", "finish", { "won", "why" } },
  { "Game", "set", function(c) return table.unpack(c:pick(SETTINGS)) end },
  { "Game", "new_piece mover", { "T" } },
  { "Game", "can_move", { "left", 1, 0, 0 } },
  { "Game", "add_garbage", { 2 }, { 1, 2 } },
  { "Game", "add_rows", { { "#########." } } },
  { "Game", "scatter", { { 1, 2 } } },
  { "Game", "settle", { { fall = "linked", steps = 1 }, 2 } },
  { "Game", "swap", { 2, 0, 3, 0 } },
  { "Game", "random say", { "own" } },
  { "Game", "after", function(c) return 2, c:callback() end },
  { "Game", "play", { "lock", 2 } },
  { "Game", "emit", { "own", { a = 1 } }, function(c) return c:pick({ "lock", "clear", "level" }), {} end },
  { "Board", "set", { 3, 0, 1 }, { 3, 0, 70000 } },
  { "Board", "resize", { 6, 12 } },
  { "Board", "insert_rows", { 0, 20 } },
  { "own", "assign", function(c) return c:field(c:the("Game")) end,
    function(c) return c:field(c:the("Piece")) end, function(c) return c:field(c:the("table")) end },
  { "luamino", "cell", { { color = "red", mark = "x", letter = "x", shape = "gem", joins = "piece" } } },
  { "luamino", "style polyominoes", { 3 } },
  { "luamino", "fumen", { "v115@9gF8DeF8DeF8DeF8NeAgH" } },
  { "luamino", "shader hash", { "vec3 paint(vec2 at) { return vec3(0); }" } },
  { "luamino", "bitboard", { 4, 4 } },
  table.unpack(canvas_calls),
}

calls.words = canvas_calls.words
  .. [[
  right down cw ccw flip soft sonic hard hold won lost mini full I T i 3 ##########
  score lines level pieces presses attack combo back_to_back hold_used held queue board last_lock
  status reason seed vars progress name state x y values shape type turned kick lock_used data rows
  spin chain gravity previews timing.lock timing.clear board.width board.height goal.frames music
  levels.lines on_lock on_frame steps.shift fields.mine cursor
  wins incoming target strategy place knock_outs knocked_out_by players round holes time
]]

return calls
