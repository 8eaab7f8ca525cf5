local incoming = require("shared/incoming")

---@type luamino.Mode
return {
  kind = "mode",
  title = "Boomerang",
  description = "Send 100 lines of attack. Every one of them comes back to you.",
  group = "Challenges",
  order = 12,
  variant_of = "attack_race",
  ranks = { 300, 180, 120, 80, 50 },

  extends = incoming.mode,
  rank = "time",
  with = { (require("shared/attack_goal")) },
  options = { delay = { title = "Frames to return", default = 120, choices = { 0, 30, 60, 120 } } },

  on_clear = function(game, clear)
    if clear.attack > 0 then incoming.add(game, clear.attack, game.options.delay) end
  end,
}
