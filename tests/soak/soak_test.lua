local Game = require("support.game")
local case = require("soak.case")
local invariants = require("soak.invariants")
local setups = require("soak.setups")
local soak = require("soak.soak")
local t = require("support.test")

t.test("a short soak of every mode finds nothing", function()
  local totals = soak.run(300000, 1, 6000, function(_, problem)
    assert(not problem, problem)
  end)
  assert(totals.setups >= #setups.ids.mode)
  -- Such play seldom wins a shipped mode.
  local easy = t.write("easy.lua", 'return { kind = "mode", goal = { pieces = 3 } }')
  case({ mode = easy, seed = 2 }, 6000, totals)
  for _, name in ipairs(soak.TOTALS) do
    assert(totals[name] > 0 or name == "failures", "the soak had no " .. name)
  end
end)

t.test("a seed plays the same alone as in a longer run", function()
  local pieces = {}
  soak.run(20000, 5, 4000, function(so_far)
    table.insert(pieces, so_far.pieces)
  end)
  t.equal(soak.run(1, 7, 4000, function() end).pieces, pieces[3] - pieces[2])
end)

t.test("the soak notices a piece in the stack", function()
  local game = Game.new({
    body = "on_spawn = function(game) game.piece.y = -1 end",
    queue = "T",
    board = { "#########." },
  })
  t.fails(function()
    invariants.check(game.session:view())
  end, "overlaps")
end)
