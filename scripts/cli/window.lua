--- Opens the window, for the commands that need one.
local fault = require("host.base.fault")

local window = {}

--- Shows a screen of scripts/ui/screens, and returns when the player quits.
---@param name string
---@param ... any what the screen's `new` takes
function window.show(name, ...)
  if not package.preload["luamino.window"] then
    local instead = name == "replay" and "replay verify" or "play --terminal"
    fault.usage("this build has no window; try `luamino %s`", instead)
  end
  local arguments = table.pack(...)
  require("ui.loop").run(function(app)
    app:push(name, table.unpack(arguments, 1, arguments.n))
    if name == "menu" then require("ui.screens.key_presets").offer(app) end
  end)
end

return window
