--- Opens the window, for the commands that need one.
local fault = require("host.base.fault")
local standalone = require("host.base.standalone")

local window = {}

--- What the menu opens over itself as the program starts. A game with screens opens the first,
--- unless one of them is the menu.
---@param app luamino.App
local function welcome(app)
  if not standalone.game then return require("ui.screens.key_presets").offer(app) end
  local first = "mod " .. (standalone.game.screens[1] or "")
  if app.screens[first] and not app.screens.menu then app:try(app.push, app, first) end
end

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
    if name == "menu" then welcome(app) end
  end, name)
end

return window
