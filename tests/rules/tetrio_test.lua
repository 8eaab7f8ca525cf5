-- The mode under which TETR.IO's replays are played.
local Game = require("support.game")
local core = require("luamino.core")
local copy = require("host.base.copy")
local t = require("support.test")

local function new(vars, setup)
  local handling =
    copy({ das = 5, arr = 0, dcd = 0, sdf = math.huge }, (setup or {}).handling or {})
  local own = { mode = "tetrio", vars = copy({ g = 0 }, vars), handling = handling }
  return Game.new(copy(copy({ queue = "O O O" }, setup or {}), own))
end

local function at(game, frame)
  game.session:advance(frame * core.FRAME)
  return game.session:state()
end

local function corner(game, frame)
  return at(game, frame).piece.cells[1]
end

local function dealt(vars, seed)
  local state = at(new(copy(vars, { nextcount = 16 }), { queue = {}, seed = seed }), 0)
  return state.piece.name .. table.concat(state.next)
end

t.test("every bag type deals TETR.IO's pieces", function()
  for bagtype, pieces in pairs({
    ["7-bag"] = "LZITSJOSZOTILJLJI",
    ["14-bag"] = "STISLIOTZLZOJJSIZ",
    ["7+1-bag"] = "LSOZTIJOSZJJILTOO",
    ["7+2-bag"] = "SOOLIZTJTOTIZTLJS",
    ["7+x-bag"] = "ZIISLJLTOZTIJOTSZ",
    ["classic"] = "SJTZTOTOTOSJLZILJ",
    ["pairs"] = "LZLZLZSLSSLLOOJJO",
    ["total mayhem"] = "OTJITZJOJLTOTSJLL",
  }) do
    t.equal(dealt({ bagtype = bagtype }, 20240229), pieces, bagtype)
  end
  t.equal(dealt({}, 1):sub(1, 7), "OJILSTZ")
  t.equal(dealt({ no_szo = true }, 1), "JILSTZO" .. dealt({}, 1):sub(8))
end)

t.test("each column of a slide uses a reset, and the last slide ends before the lock", function()
  local game = new({ g = 0.02 }):send("0 +soft 1 -soft 1 +left 7 -left 7 +right 13 -right 13 +left")
  t.equal(at(game, 17).pieces, 0)
  t.equal(at(game, 18).board, { "OO........", "OO........" })
end)

t.test("a piece locks once it has rested for over the lock time, and guards the next", function()
  for guard, pieces in pairs({ [0] = 2, [7] = 1 }) do
    local game = new({ g = 1, locktime = 10 }, { handling = { drop_guard = guard } })
    t.equal({ at(game, 31).pieces, at(game, 32).pieces }, { 0, 1 })
    t.equal(at(game:send("38 +hard 38 -hard"), 39).pieces, pieces)
    t.equal(at(game:send("39 +hard"), 40).pieces, pieces + 1)
  end
end)

t.test("a soft drop falls a twentieth of its factor in every slice of a frame", function()
  local setup = { handling = { sdf = 20 } }
  t.equal(corner(new({}, setup):send("0 +soft"), 2), { 4, 19 })
  t.equal(corner(new({}, setup):send("0 +soft 0.3 +cw 0.6 -cw"), 2), { 4, 17 })
end)

t.test("a key held through the countdown starts charged, less the DCD", function()
  local game = new({}, { countdown = true, handling = { dcd = 2 } }):send("-1 +left")
  t.equal({ corner(game, 1)[1], corner(game, 2)[1] }, { 3, 0 })
end)

t.test("the DCD holds back a new piece after one that was against the wall", function()
  local game = new({}, { handling = { dcd = 3 } }):send("0 +left 10 +hard")
  t.equal({ corner(game, 12)[1], corner(game, 13)[1] }, { 4, 0 })
end)

t.test(
  "an entry delay takes whole frames, and keeps the turns and the hold tapped in it",
  function()
    local game = new({ are = 5 }, { queue = "O I T" }):send("0.5 +hard 2 +cw 2 -cw 3 +cw 3 +hold")
    t.equal(at(game, 4).piece, nil)
    local state = at(game, 5)
    t.equal({ state.piece.name, state.piece.state, state.hold }, { "T", 2, "I" })
  end
)

t.test("keys that are held act on a new piece only if the handling says so", function()
  for irs, state in pairs({ tap = 0, hold = 3 }) do
    local game = new({ irs = irs }, { queue = "O T" }):send("0 +ccw 1 +hard")
    t.equal(at(game, 2).piece.state, state, irs)
  end
end)

t.test("a clear is scored at the level that it reaches, and levels set the gravity", function()
  local vars = { levels = true, levelspeed = 0.42, levelgbase = 0.107, levelgspeed = 0.007 }
  local board = { "IIII.IIIII", "IIII.IIIII", "IIII.IIIII", "IIII.IIIII" }
  local game = new(vars, { queue = "I O", board = board }):send("0 +ccw 0 +hard")
  local state = at(game, 0)
  t.equal({ state.level, state.score }, { 2, 2 * 19 + 2 * (800 + 3500) })
  t.equal(corner(game, 60), { 4, 11 })
end)

t.test("SRS gives the I no kick in a half turn, and the kick set `none` gives none", function()
  for kickset, states in pairs({ ["SRS+"] = { 2, 1 }, SRS = { 0, 1 }, none = { 0, 0 } }) do
    for i, turn in ipairs({ "flip", "cw" }) do
      local game = new({ kickset = kickset }, { queue = "I" }):send("0 +soft 1 +" .. turn)
      t.equal(at(game, 1).piece.state, states[i], kickset .. " " .. turn)
    end
  end
end)

t.test("a timed game lasts its frames, on the board that it asks for", function()
  local vars = { objective_type = "timed", objective_time = 500, boardwidth = 4, boardheight = 50 }
  local state = at(new(vars):send("0 +hard"), 99)
  t.equal({ state.status, state.frames, state.board[1], state.score }, { "won", 30, ".OO.", 102 })
end)
