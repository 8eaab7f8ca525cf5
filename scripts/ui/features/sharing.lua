--- Opens a replay that is dropped on the window, and a fumen that is pasted in the menu or a game.
local replays = require("host.replay")
local sharing = require("ui.replay.sharing")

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
  if event.type == "drop" and event.path:lower():find("%.replay$") then
    app:push("replay", replays.read(event.path))
    return true
  end
  local may_paste = top.name == "menu" or top.name == "play" and top.controls:is_shortcut(event)
  if event.shortcut ~= "ctrl+v" or event.repeated or not may_paste then return false end
  local pages = sharing.paste(app)
  if pages then app:push("editor", { pages = pages, setup = top.session and top.session.setup }) end
  return true
end

--- Before the feature that takes any other dropped file for a mod.
return { new = Sharing.new, order = 10 }
