-- Catches errors in each way that a script can, and then makes one that it does not catch.
local function misspell(game)
  return game.scroe
end

return {
  kind = "mode",
  on_lock = function(game)
    pcall(require, "missing")
    xpcall(misspell, string.upper, game)
    coroutine.resume(coroutine.create(misspell), game)
    coroutine.wrap(misspell)(game)
  end,
}
