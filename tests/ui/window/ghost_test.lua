-- `play --ghost` in the real window.
local Window = require("support.window")
local t = require("support.test")

t.test("a replay is raced under its rules, with its seed if that is asked for", function()
  -- stylua: ignore
  local words =
    {
    "sim", "sprint", "--option", "lines=20", "--rotation", "ars", "--seed", "9",
    "--bot", "beam", "--record", "fast.replay",
  }
  t.equal(t.luamino(words).status, 0)
  local window = Window.open({ "play", "--ghost", "fast.replay", "--same-seed" })
  window:await("play.features.named.ghost.ghost.view.pieces > 0")
  t.equal(
    window:ask(
      "{ play.session.setup.seed, play.game.saving.recorder.replay.about.variant, play.unranked }"
    ),
    { 9, "rotation=ars lines=20", "known_seed" }
  )
end)
