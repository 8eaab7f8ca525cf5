--- The app's one sound player: the menus' sounds, the theme's files, and when music plays.
--- play/features/sound.lua gives it a game's events and music.
local SoundPlayer = require("ui.sound")
local mods = require("host.mods")
local theme = require("ui.look.theme")

---@class luamino.SoundFeature
---@field player luamino.SoundPlayer
---@field private app luamino.App
---@field private is_awake boolean? the player has done something, so the menus have music
---@field private is_away boolean? another window has the focus
local Sound = {}
Sound.__index = Sound

local MENU_MUSIC = "luamino/foyer"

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
  self.is_awake = true
  self.player:play("menu_" .. kind)
end

---@param event luamino.InputEvent
function Sound:event(event)
  if event.type == "focus" then self.is_away = not event.focused end
end

--- A theme with music of its own leaves the menus silent, but for a screen that sets `wants_music`.
function Sound:draw()
  local app, player = self.app, self.player
  player:set_theme(theme.definition)
  local is_wanted = (app:top() or {} --[[@as table]]).wants_music or false
  local play = app:find("play") ---@type luamino.Play?
  local is_loading
  if play then
    is_loading = play.features.named.sound:music(is_wanted)
  else
    local is_on = self.is_awake and not self.is_away and theme.definition.music == nil
    is_loading = player:music(is_wanted or is_on or false, MENU_MUSIC, { seconds = app.seconds })
  end
  if is_loading then app:animate() end
end

return Sound
