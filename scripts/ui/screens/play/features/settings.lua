--- Offers the settings in the pause menu.
local rows = require("ui.screens.settings.rows")
local widgets = require("ui.widgets")

---@param play luamino.Play
---@return table
local function new(play)
  local function open()
    play.app:try(play.app.push, play.app, "settings")
  end
  return {
    pause_rows = function(_, list)
      table.insert(list, widgets.button({ label = rows.label("title"), order = 90, run = open }))
    end,
  }
end

return { new = new }
