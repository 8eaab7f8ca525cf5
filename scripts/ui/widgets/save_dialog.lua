--- Asks for a title, and saves a mod under it.
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local text = require("host.base.text")
local widgets = require("ui.widgets")

--- On a fault the dialog stays open, with what was typed.
---@param app luamino.App
---@param usual string the title if none is typed
---@param save fun(title: string): string returns the path
---@return luamino.Screen
return function(app, usual, save)
  local dialog = { overlay = true, name = "save", title = "" }
  local function finish()
    local title = text.trim(dialog.title)
    local ok, path = app:try(save, title ~= "" and title or usual)
    if not ok then return end
    app:toast(strings.get("common.saved", { path = path }))
    app:pop()
  end
  local field = { label = strings.get("tools.title"), placeholder = usual, run = finish }
  local list = widgets.list(app, {
    widgets.field(rows.bind(field, dialog, "title")),
    rows.primary("tools.save", finish),
    rows.button("tools.cancel", app.pop, app),
  })
  function dialog:event(event)
    return list:event(event)
  end
  function dialog:draw(w, h)
    local box = page.dialog(460, 84 + list:height(), w, h)
    local x, width = box.x + 14, box.w - 28
    paint.text(
      strings.get("tools.save_as_mod"),
      x,
      box.y + 14,
      { font = "heading", size = 26, width = width }
    )
    paint.text(
      strings.get("tools.save_note"),
      x,
      box.y + 52,
      { size = 15, color = "muted", width = width }
    )
    list:draw({ x = box.x, y = box.y + 84, w = box.w, h = box.h - 84 })
  end
  return dialog
end
