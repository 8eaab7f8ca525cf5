local Game = require("support.game")
local t = require("support.test")

--- Why a game ends, if it does, when an I locks above the visible rows, beside this row.
local function ending(settings, top)
  local board = { top }
  for i = 2, 21 do
    board[i] = ".#########"
  end
  return Game.new({ body = settings, queue = "IO", board = board }):tap("hard"):state().reason
end

t.test("with clutch, a piece that clears a row above the board is no lock-out", function()
  t.equal(ending("clutch = true", "###....###"), nil)
  t.equal(ending("clutch = true", "##.....###"), "lock_out")
  t.equal(ending("", "###....###"), "lock_out")
end)
