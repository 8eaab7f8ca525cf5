--- Shorthands for the rows of a form.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

local rows = {}

---@param key string of its label
---@param run function
---@param owner? any what `run` is called with, as when it is a method
---@return luamino.Row
function rows.button(key, run, owner)
  local row = { label = strings.get(key) }
  function row.run()
    run(owner)
  end
  return widgets.button(row)
end

--- The button that a screen is for, in the accent colour.
---@param key string
---@param run function
---@param owner? any
---@return luamino.Row
function rows.primary(key, run, owner)
  local row = rows.button(key, run, owner)
  row.height = 48
  function row.draw(_, box, focused)
    local inset = focused and 5 or 3
    local width, height = box.w - 2 * inset, box.h - 2 * inset
    draw.rect(box.x + inset, box.y + inset, width, height, theme.color.accent, theme.radius * 0.7)
    local style = { font = "bold", color = "on_accent", align = "center", width = box.w - 20 }
    paint.text(row.label, box.x + box.w / 2, box.y + box.h / 2, style)
  end
  return row
end

--- Gives a row `get` and `set` for a field of a table.
---@param row table
---@param holder table
---@param field any
---@param changed? fun()
---@return any row
function rows.bind(row, holder, field, changed)
  function row.get()
    return holder[field]
  end
  function row.set(value)
    holder[field] = value
    if changed then changed() end
  end
  return row
end

return rows
