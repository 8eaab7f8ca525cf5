--- The screens that the menu's first column opens, by name. They are listed here so that the menu
--- can show without loading any of them. `label` is the key of a string.
local game = require("host.base.standalone").game

---@type table<string, luamino.MenuEntry>
local entries = {
  versus = { label = "versus.title", order = 10 },
  online = { label = "online.title", order = 9 },
  ladder = { label = "ladder.title", order = 11 },
  royale = { label = "royale.title", order = 12 },
  custom = { label = "tools.custom_game", order = 20 },
  editor = { label = "editor.title", order = 20 },
  profile = { label = "ranks.profile", order = 29 },
  history = { label = "history.title", order = 30 },
  lab = { label = "tools.piece_lab", order = 60 },
  mods = { label = "menu.mods", order = 80 },
  settings = { label = "settings.title", order = 90 },
}

if not game then return entries end

-- An exported game has none of the tools.
return {
  versus = game.has_match and entries.versus or nil,
  history = entries.history,
  settings = entries.settings,
}
