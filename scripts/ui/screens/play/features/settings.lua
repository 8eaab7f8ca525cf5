--- Offers the settings in the pause menu.
local dialogs = require("ui.screens.play.dialogs")

---@param play luamino.Play
---@return table
local function new(play)
  return {
    pause_rows = function(_, list)
      dialogs.add_button(list, "settings.title", 90, play.app.push, play.app, "settings")
    end,
  }
end

return { new = new }
