--- A long choice as a list that can be searched, over the screen that has the choice.
local Search = require("ui.widgets.search")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Picker: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private choice luamino.Row
---@field private search luamino.SearchBox
---@field private box? luamino.Box
local Picker = { overlay = true }
Picker.__index = Picker

local WIDTH, HEIGHT, TITLE_HEIGHT = 420, 560, 40

---@param app luamino.App
---@param choice luamino.Row from `widgets.choice`
---@return luamino.Picker
function Picker.new(app, choice)
  local self = setmetatable({ app = app, choice = choice, list = widgets.list(app, {}) }, Picker)
  self.search = Search.new(app, function()
    self:fill()
  end)
  self:fill()
  return self
end

---@package
function Picker:fill()
  local choice, rows, focus = self.choice, {}, 1
  local show = choice.show or tostring
  local found = self.search:filter(choice.choices, function(value)
    return show(value), type(value) == "string" and value or nil
  end)
  for index, value in ipairs(found) do
    local function run()
      choice.set(value)
      self.app:pop()
    end
    rows[index] = widgets.button({ label = show(value), height = 34, run = run })
    if self.search.query == "" and value == choice.get() then focus = index end
  end
  self.list:set_rows(
    found[1] ~= nil and rows or { widgets.heading({ label = strings.get("menu.no_match") }) }
  )
  if rows[focus] then self.list:focus(focus) end
end

---@param event luamino.InputEvent
---@return boolean
function Picker:event(event)
  if event.type == "button" and event.down and not paint.inside(event, self.box) then
    self.app:pop()
    return true
  end
  return self.search:event(event) or self.list:event(event)
end

---@param w number
---@param h number
function Picker:draw(w, h)
  local box, label = page.dialog(WIDTH, HEIGHT, w, h), self.choice.label
  local style = { font = "heading", size = 22, width = box.w }
  self.box = box
  paint.text(type(label) == "function" and label() or label, box.x, box.y + 12, style)
  self.list:draw(
    self.search:draw({ x = box.x, y = box.y + TITLE_HEIGHT, w = box.w, h = box.h - TITLE_HEIGHT })
  )
end

return Picker
