--- The app's one sound player: the menus' sounds, the theme's files, and when music plays.
--- play/features/sound.lua gives it a game's events.
local SoundPlayer = require("ui.sound")
local mods = require("host.mods")
local theme = require("ui.look.theme")

---@class luamino.SoundFeature
---@field player luamino.SoundPlayer
---@field private app luamino.App
local Sound = {}
Sound.__index = Sound

---@param app luamino.App
---@return luamino.SoundFeature
function Sound.new(app)
  local player = SoundPlayer.new(app.settings, mods.asset, function(message)
    app:warn(message)
  end)
  return setmetatable({ app = app, player = player }, Sound)
end

---@param kind "move"|"accept"|"back"
function Sound:feedback(kind)
  self.player:play("menu_" .. kind)
end

--- Music plays while a game runs, and on a screen that sets `wants_music`.
function Sound:draw()
  self.player:set_theme(theme.definition)
  local top, play = self.app:top() or {}, self.app:find("play") ---@type table, luamino.Play?
  self.player:music(top.state == "running" or top.wants_music or false, play and play.view.music)
end

return Sound
