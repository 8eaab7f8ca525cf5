--- The rows of the Sound page.
local rows = require("ui.screens.settings.rows")

---@param screen luamino.SettingsScreen
---@return luamino.Row[]
return function(screen)
  local list = {}
  for i, name in ipairs({ "effects_volume", "music_volume" }) do
    list[i] =
      rows.new("slider", screen, name, { min = 0, max = 1, step = 0.05, show = rows.percentage })
  end
  return rows.add_reset(screen, list)
end
