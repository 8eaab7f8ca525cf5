local clean = require("host.online.messages").clean
local limits = require("host.online.limits")
local schema = require("host.settings.schema")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

--- The row for the setting `name`. Its method `save` keeps what has been typed.
---@param app luamino.App
---@return luamino.Row
return function(app)
  local usual, name = assert(schema.find("name")).default, app.settings:get("name")
  local typed = name ~= usual and clean(name, limits.NAME_LENGTH) or ""
  return widgets.field({
    label = strings.get("online.name"),
    placeholder = usual,
    limit = limits.NAME_LENGTH,
    get = function()
      return typed
    end,
    set = function(text)
      typed = text:gsub("[,#]", "")
    end,
    save = function()
      local chosen = clean(typed, limits.NAME_LENGTH)
      chosen = chosen ~= "" and chosen or usual
      if chosen ~= app.settings:get("name") then app:set("name", chosen) end
    end,
  })
end
