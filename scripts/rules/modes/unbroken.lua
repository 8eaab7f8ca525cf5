---@type luamino.Mode
return {
  kind = "mode",
  title = "Unbroken",
  description = "Send 100 lines with quads and spins alone. Breaking back-to-back ends the game.",
  group = "Challenges",
  order = 21,
  variant_of = "spin_doubles",
  ranks = { 360, 180, 100, 70, 50 },

  extends = "attack_race",
  gravity = 0,
  timing = { lock = math.huge, resets = false },

  on_clear = function(game)
    if game.back_to_back then return end
    game:say("Not a quad or a spin")
    game:finish("lost", "wrong_clear")
  end,
}
