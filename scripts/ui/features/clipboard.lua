--- Reads the clipboard. Its text comes from another program, which may be slow or have hung, so
--- the window goes on while it waits.
local strings = require("ui.text.strings")
local window = require("luamino.window")

---@class luamino.ClipboardFeature
---@field private app luamino.App
---@field private request? { receive: fun(text: string), until_seconds: number }
local Clipboard = {}
Clipboard.__index = Clipboard

local PATIENCE_SECONDS = 3

---@param app luamino.App
---@return luamino.ClipboardFeature
function Clipboard.new(app)
  return setmetatable({ app = app }, Clipboard)
end

--- Calls `receive` with the text, now or later, unless the screen changes first.
---@param receive fun(text: string)
function Clipboard:read(receive)
  self:cancel()
  self.request = { receive = receive, until_seconds = self.app.seconds + PATIENCE_SECONDS }
  self:tick()
end

---@private
function Clipboard:cancel()
  self.request = nil
  window.cancel_clipboard()
end

Clipboard.screen = Clipboard.cancel

function Clipboard:tick()
  local app, request = self.app, self.request
  if not request then return end
  local text, status = window.clipboard()
  if status == "waiting" and app.seconds < request.until_seconds then return end
  self:cancel()
  if status then return app:warn(strings.get("editor.clipboard_" .. status)) end
  request.receive(text or "")
  app:animate()
end

return Clipboard
