--- The rows of the Sound page.
local rows = require("ui.screens.settings.rows")

---@param screen luamino.SettingsScreen
---@return luamino.Row[]
return function(screen)
  local names, list = { "effects_volume", "music_volume" }, {}
  for i, name in ipairs(names) do
    list[i] = rows.slider(screen, name, { min = 0, max = 1, step = 0.05, show = rows.percentage })
  end
  list[#list + 1] = rows.reset(screen, names)
  return list
end
