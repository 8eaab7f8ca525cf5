--- What a game is shown in unless its mode or the player names another scene.

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Default",
  description = "The plain scene, with a board that moves.",
  extends = "plain",
  components = {
    recoil = require("effects.recoil"),
  },
}
