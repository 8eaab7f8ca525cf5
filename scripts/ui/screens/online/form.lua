--- A few rows in a dialog, over the room.
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local widgets = require("ui.widgets")

---@class luamino.FormSpec
---@field title string
---@field note? string
---@field rows luamino.Row[]
---@field on_close? fun()

---@class luamino.OnlineForm: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private spec luamino.FormSpec
---@field private box? luamino.Box
local Form = { overlay = true }
Form.__index = Form

local WIDTH, TITLE_HEIGHT = 480, 48

---@param app luamino.App
---@param spec luamino.FormSpec
---@return luamino.OnlineForm
function Form.new(app, spec)
  return setmetatable({ app = app, spec = spec, list = widgets.list(app, spec.rows) }, Form)
end

function Form:close()
  if self.spec.on_close then self.spec.on_close() end
end

---@param event luamino.InputEvent
---@return boolean
function Form:event(event)
  if event.type == "button" and event.down and not paint.inside(event, self.box) then
    self.app:pop()
    return true
  end
  return self.list:event(event)
end

---@param w number
---@param h number
function Form:draw(w, h)
  local note, style = self.spec.note, { size = 15, color = "muted", width = WIDTH - 28 }
  local top = TITLE_HEIGHT + (note and #paint.wrap(note, style) * paint.leading(style) + 10 or 0)
  local box = page.dialog(WIDTH, top + self.list:height(), w, h)
  self.box = box
  paint.text(
    self.spec.title,
    box.x + 14,
    box.y + 16,
    { font = "heading", size = 26, width = style.width }
  )
  if note then paint.paragraph(note, box.x + 14, box.y + TITLE_HEIGHT - 4, style) end
  self.list:draw({ x = box.x, y = box.y + top, w = box.w, h = box.h - top })
end

return Form
