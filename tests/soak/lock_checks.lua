-- Checks every lock from inside the game, where a view now and then would miss most.
local function fits(game, piece)
  return game.board:fits(piece.shape, piece.state, piece.x, piece.y)
end

local entered_free

return {
  kind = "modifier",
  steps = {
    lock = function(game, inherited)
      local piece = game.piece
      -- The console modes let a piece enter on the stack, and end the game when it locks there.
      assert(not piece or not entered_free or fits(game, piece), "a piece locks on the stack")
      inherited(game)
    end,
    spin = function(game, inherited)
      local spin = inherited(game)
      assert(spin == "none" or game.piece.turned, "a spin without a turn")
      return spin
    end,
  },
  on_spawn = function(game, piece)
    entered_free = fits(game, piece)
    assert(entered_free or not game.settings.block_out, "a piece enters on the stack")
  end,
}
