--- Chooses a TETR.IO settings file to take the handling from: one that was found, or a typed path.
local page = require("ui.widgets.page")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local tetrio_handling = require("host.settings.tetrio_handling")
local text = require("host.base.text")
local widgets = require("ui.widgets")

local WIDEST_LIST, HELP_HEIGHT, LONGEST_PATH = 760, 52, 1024

---@param app luamino.App
---@return luamino.Screen
local function new(app)
  local screen, found = { path = "" }, {}
  local function import(path)
    local feature = app.features.named.tetrio_handling
    if path ~= "" then app:try(feature.import, feature, path) end
  end
  for index, path in ipairs(tetrio_handling.find()) do
    local function run()
      import(path)
    end
    found[index] = widgets.button({ label = text.valid(path:match("[^/]*/[^/]*$")), run = run })
  end
  local field = { label = strings.get("controls.path"), limit = LONGEST_PATH }
  function field.run()
    import(text.trim(screen.path))
  end
  table.insert(found, widgets.field(rows.bind(field, screen, "path")))
  local list = widgets.list(app, found)
  function screen:event(event)
    return list:event(event)
  end
  function screen:draw(w, h)
    local hints = { { "vertical" }, { "accept", strings.get("common.open") }, { "back" } }
    local area = page.draw(strings.get("settings.import"), hints, w, h)
    area.w, area.h = math.min(area.w, WIDEST_LIST), math.min(area.h - HELP_HEIGHT, list:height())
    list:draw(area)
    page.help(area.x, area.y + area.h + 10, area.w, strings.get("controls.import_how"))
  end
  return screen
end

return { new = new }
