local format = require("ui.text.format")
local widgets = require("ui.widgets")

--- The row for one of a mode's options.
---@param option luamino.OptionInfo
---@param values table<string, luamino.OptionValue> those that differ from their defaults
---@param translate fun(text: string): string
---@param changed fun()
---@return luamino.Row
return function(option, values, translate, changed)
  local row = {
    label = translate(option.title),
    choices = option.choices,
    min = option.min,
    max = option.max,
  }
  function row.get()
    if values[option.name] == nil then return option.default end
    return values[option.name]
  end
  function row.set(value)
    values[option.name] = value
    if value == option.default then values[option.name] = nil end
    changed()
  end
  function row.show(value)
    return type(value) == "number" and format.number(value) or translate(tostring(value))
  end
  if type(option.default) == "boolean" then return widgets.toggle(row) end
  return option.choices and widgets.choice(row) or widgets.slider(row)
end
