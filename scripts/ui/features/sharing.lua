--- Opens a replay that is dropped on the window, and a fumen that is pasted in the menu or a game.
local open_replay = require("host.replay.open")
local sharing = require("ui.widgets.sharing")
local shortcuts = require("ui.screens.play.shortcuts")

---@class luamino.SharingFeature
---@field app luamino.App
local Sharing = {}
Sharing.__index = Sharing

---@param app luamino.App
---@return luamino.SharingFeature
function Sharing.new(app)
  return setmetatable({ app = app }, Sharing)
end

---@param event luamino.InputEvent
---@return boolean
function Sharing:event(event)
  local app, top = self.app, self.app:top() --[[@as luamino.Play]]
  if event.type == "drop" and open_replay.is_replay(event.path) then
    app:push("replay", open_replay.file(event.path))
    return true
  end
  local is_paste = top.name == "menu" and event.shortcut == "ctrl+v"
    or top.name == "play" and shortcuts.pressed(top, event) == "paste"
  if not is_paste or event.repeated then return false end
  sharing.paste(app, function(pages)
    app:push("editor", { pages = pages, setup = top.session and top.session.setup })
  end)
  return true
end

--- Before the feature that takes any other dropped file for a mod.
return { new = Sharing.new, order = 10 }
