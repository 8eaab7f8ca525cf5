local Covered = require("soak.covered")
local Game = require("support.game")
local invariants = require("soak.invariants")
local setups = require("soak.setups")
local soak = require("soak.soak")
local t = require("support.test")

t.test("a short soak of every mode, stage and match finds nothing", function()
  local totals
  for seed = 0, setups.LAP - 1 do
    totals = soak.run(1, seed, 2000, function(_, problem)
      assert(not problem, problem)
    end, totals)
  end
  for _, kind in ipairs({ "mode", "stage", "match" }) do
    t.equal(totals.covered:missing(kind), {}, "each " .. kind .. " left out")
  end
  for _, name in ipairs(soak.TOTALS) do
    assert(totals[name] > 0 or name == "failures", "the soak had no " .. name)
  end
end)

t.test("a short soak of the window finds nothing", function()
  if not package.preload["luamino.draw"] then return end
  local covered = Covered.new()
  for seed = 1, 3 do
    require("soak.scenes")(seed, 60, covered)
  end
  t.equal(#covered:missing("scene"), #setups.ids.scene - 3)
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
