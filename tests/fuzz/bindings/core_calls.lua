--- Sound calls of `luamino.core`, in the form that caller.lua describes.
local T = { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } }
local CORNERS = { { 0, 2 }, { 2, 2 }, { 0, 0 }, { 2, 0 } }
local MOVES = { "cw", "ccw", "flip", "far_left", "far_right", "left", "right", "sonic", "soft" }
local DIRECTIONS, SPINS = { "left", "right", "down", "up" }, { "none", "mini", "full" }

--- On both sides of each size at which the search changes its kernel.
local WIDTHS, HEIGHTS = { 4, 10, 6, 16, 17, 64 }, { 12, 24, 1, 16, 17, 32, 33, 40, 128 }

local function size(c)
  return c:pick(WIDTHS), c:pick(HEIGHTS)
end

local function points(c, most, low, high)
  local list = {}
  for i = 1, c:between(1, most) do
    list[i] = { c:between(low, high), c:between(low, high) }
  end
  return list
end

local function cells(c)
  return c:flag() and points(c, 6, 0, c:pick({ 3, 15 })) or T
end

local function kicks(c)
  local reach = c:pick({ 2, 9, 31 })
  return c:flag() and points(c, 5, -reach, reach) or { { 0, 0 }, { -1, 0 }, { 1, -2 } }
end

local function spot(c, board)
  local width, height = board:size()
  return c:between(0, width - 1), c:between(0, height - 1)
end

local function row(c, board)
  return (select(2, spot(c, board)))
end

local function state(c, shape)
  return c:between(0, shape:states() - 1)
end

--- Makes the arguments of a piece on a board, followed by those of `more`.
local function piece(more)
  return function(c, board)
    local x, y = spot(c, board)
    return c:the("Shape"), state(c, c:the("Shape")), x - 1, y - 1, more(c)
  end
end

--- Makes a table of options, in which each of some is given or left out.
local function some_of(options)
  local names = {}
  for name in pairs(options) do
    names[#names + 1] = name
  end
  table.sort(names)
  return function(c)
    local chosen, given = {}, c:byte()
    for i, name in ipairs(names) do
      if given >> i - 1 & 1 == 1 then chosen[name] = c:pick(options[name]) end
    end
    return chosen
  end
end

local function turn_aside(_, from, x, y)
  return from, x + 1, y, 2
end

local function mover_rules(c)
  local width, rows = c:the("Bitboard"):size()
  local shape, turns, corners, how = c:the("Shape"), {}, {}, c:byte()
  local offsets = kicks(c)
  for from = 0, shape:states() - 1 do
    for i, step in ipairs(how & 1 == 0 and { 1 } or { 1, -1, 2 }) do
      local to = (from + step) % shape:states()
      turns[#turns + 1] = { from = from, turn = MOVES[i], to = to, kicks = offsets }
      turns[#turns].full_spin_kick = how & 2 == 2 and 2 or nil
    end
    corners[from + 1] = CORNERS
  end
  return {
    width = width,
    rows = rows,
    shape = shape,
    entry = { state = 0, x = 1, y = how & 4 == 0 and rows - 4 or c:between(-2, rows) },
    turns = turns,
    spins = how & 8 == 0
        and { corners = c:flag() and corners or nil, full_spin_kick = 3, immobile = c:pick(SPINS) }
      or nil,
    stride = how & 48 == 48 and 2 or 1,
    turn = how & 192 == 192 and (c:flag() and turn_aside or c:callback()) or nil,
  }
end

--- A mover that suits the last bitboard.
local function mover(c)
  local last = c:the("Mover")
  if pcall(last.inputs, last, c:the("Bitboard"), 1 << 24, { moves = {} }) then return last end
  return c:keep(c.modules.core.mover(mover_rules(c)))
end

local function placement(c, of)
  return c:pick((of or mover(c)):placements(c:the("Bitboard"), { quick = true }))
end

local search_options = some_of({
  start = { { state = 0, x = 1, y = 6 }, { state = 1, x = 0, y = 0 }, { state = 0, x = 0, y = 30 } },
  moves = { MOVES, { "left", "far_right", "cw", "sonic" }, { "far_left", "soft" } },
  instant = { true },
  quick = { true },
})

local function time(c)
  return c:byte() * 512
end

local function speed(c)
  return c:pick({ 1, 0, 1 / 48, 20, 1024 })
end

local OF, BIT = { 1, { 1, { 2, 3 } } }, { 1, 2 }

-- stylua: ignore
local calls = {
  { "core", "board bitboard", size },
  { "core", "bitboard", function(c) return c:the("Board") end },
  { "core", "shape_from_matrix", function(c) return cells(c), c:pick({ 4, 3, 16 }) end },
  { "core", "shape_from_pivot", function(c) return cells(c), 1, 1 end, { T, 0.5, 1.5 } },
  { "core", "shape_from_table", { { T, T } }, function(c) return { cells(c) } end },
  { "core", "kicks", kicks },
  { "core", "board_bytes", function(c) return c:the("Board") end },
  { "core", "board_lines",
    function(c) return c:the("Board"), setmetatable({ "", "AB" }, { __index = function() return "#" end }) end },
  { "core", "slide", function(c)
    return c:the("Board"), c:the("Shape"), 0, c:between(-1, 4), 2, c:between(1, 4), c:pick({ 1, -2.5, math.huge })
  end },
  { "core", "kick", function(c) return c:the("Board"), c:the("Shape"), 0, c:between(-1, 4), 2, c:the("Kicks") end },
  { "core", "mover", mover_rules },
  { "core", "random", { 7, "stream" } },
  { "core", "reseed", function(c) return c:the("Random"), 7, "stream" end },
  { "core", "hash", { "text" } },
  { "core", "clock", { 60, 0, 0 }, { 59.7275, 1 << 40, -1024 } },
  { "core", "auto_repeat gravity lock_timer" },

  { "Board", "size full_rows clear_rows" },
  { "Board", "copy", {}, function(c) return c:pick(c.kept.Board) end },
  { "Board", "resize", size },
  { "Board", "get data", spot },
  { "Board", "set", function(c, b) local x, y = spot(c, b) return x, y, c:byte() % 4 | c:byte() << 16 end },
  { "Board", "set_data", { 0, 0, 1 }, function(c) return c:between(0, 3), c:between(0, 2), c:byte() end },
  { "Board", "row values remove_row", row },
  { "Board", "height", {}, { 1 } },
  { "Board", "insert_rows", function(c, b) return row(c, b), c:between(0, 4) end },
  { "Board", "fits drop_distance", piece(function() end) },
  { "Board", "place", piece(function(c) return { c:between(1, 3), 2, 3, 1, 1, 1 } end) },
  { "Board", "distance can_move", piece(function(c) return c:pick(DIRECTIONS), 2, c:between(-1, 1), 0 end) },
  { "Board", "try_kicks", piece(function(c) return c:the("Kicks") end) },
  { "Board", "groups", { true }, {},
    some_of({ min = { 2 }, of = OF, except = BIT, diagonal = { true }, spanning = { true } }) },
  { "Board", "runs", some_of({ min = { 2, 4 }, of = OF, except = BIT, diagonal = { true } }) },
  { "Board", "rectangles", some_of({ width = { 1, 16 }, height = { 1, 3 }, of = OF, except = BIT }) },
  { "Board", "find", some_of({ of = OF, except = BIT, having = BIT }) },
  { "Board", "around", { { T, T } }, function(c) return cells(c), { of = 2, diagonal = c:flag() } end },
  { "Board", "clear link", cells, function(_, b) return b:groups() end },
  { "Board", "settle", some_of({ fall = { "linked", "sand", "singly" }, steps = { 1, 3 }, fixed = OF,
    except = BIT, report = { true } }) },

  { "Shape", "states" },
  { "Shape", "cells bounds bottom_cells", state },

  { "Bitboard", "size height measure hash" },
  { "Bitboard", "copy", {}, function(c) return c:pick(c.kept.Bitboard) end },
  { "Bitboard", "rows heights", {}, function() return { 1, 2, 3, 4, 5, 6, 7 } end },
  { "Bitboard", "row", row },
  { "Bitboard", "set_row", function(c, b)
    local full = ~(-1 << b:size())
    return row(c, b), full & ~(c:byte() << c:between(0, b:size()))
  end },
  { "Bitboard", "place", function(c)
    return mover(c), placement(c), c:flag() and c:pick(c.kept.Bitboard) or nil
  end },
  { "Bitboard", "write", function(c) return c:the("Board") end },

  { "Mover", "placements", function(c) return c:the("Bitboard") end,
    function(c) return c:the("Bitboard"), search_options(c), { 1 } end },
  { "Mover", "inputs", function(c, m) return c:the("Bitboard"), placement(c, m), search_options(c) end },
  { "Mover", "unpack cells", placement },
  { "Mover", "pack", function(c) return c:between(0, 3), 1, 1, c:pick(SPINS) end },

  { "Random", "number state" },
  { "Random", "integer", { 1, 6 }, { math.mininteger, math.maxinteger } },
  { "Clock", "read time_of", time },
  { "AutoRepeat", "press release", function(c) return c:pick({ -1, 1 }), time(c), time(c), c:flag() end },
  { "AutoRepeat", "fire cut", function(c) return time(c), time(c) end },
  { "Gravity", "start set_speed", function(c) return time(c), speed(c) end },
  { "Gravity", "take", time },
  { "LockTimer", "start", function(c) return c:pick({ "move", "step", "none" }), c:between(0, 3) end },
  { "LockTimer", "update", function(c) return time(c), time(c), c:between(0, 4), c:flag(), c:between(0, 2) end },
}

calls.words = [[
  left right down up cw ccw flip far_left far_right sonic soft none mini full step move
  start moves instant quick turn stride spins immobile
  min of except diagonal spanning having width height fall steps fixed report singly linked sand 3
]]

calls.mover = mover

--- Makes the objects that the calls start from.
function calls.prepare(c, core)
  c.modules.core = core
  local board = c:keep(core.board(10, 20))
  for i = 0, 29 do
    board:set(i % 10, i // 10, i % 7 % 3 + 1)
  end
  c:keep(core.bitboard(4, 12))
  c:keep(core.shape_from_matrix(T, 3))
  c:keep(core.kicks({ { 0, 0 }, { -1, 0 } }))
  c:keep(core.auto_repeat())
  c:keep(core.gravity())
  c:keep(core.lock_timer())
  c:keep(core.clock(60, 0, 0))
  c:keep(core.random(1, "stream"))
  c:keep(core.mover(mover_rules(c)))
end

return calls
