--- Where a link to a room leads in a browser. It asks someone who has no name yet for one.
local ask_page = require("host.base.ask_page")
local link = require("host.online.link")
local name_field = require("ui.screens.online.name_field")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.InvitedScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private request luamino.VisitRequest
---@field private name_field luamino.Row
---@field private is_known boolean the player has a name, or a seat to go back to
local Screen = {}
Screen.__index = Screen

---@param app luamino.App
---@param request luamino.VisitRequest
---@return luamino.InvitedScreen
function Screen.new(app, request)
  local self = setmetatable({ app = app, request = request, name_field = name_field(app) }, Screen)
  self.is_known = (request.name or self.name_field.get()) ~= ""
    or ask_page("kept_seat", request.place) ~= nil
  local join = rows.primary(request.rules and "online.make" or "online.join", self.join, self)
  self.list = widgets.list(app, { self.name_field, join })
  function self.name_field.run()
    self:join()
  end
  return self
end

---@package
function Screen:join()
  self.is_known = false
  self.name_field:save()
  self.app:replace("online.room", self.request)
end

function Screen:update()
  if self.is_known then self:join() end
end

---@param event luamino.InputEvent
---@return boolean
function Screen:event(event)
  return self.list:event(event)
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local box = page.dialog(460, 84 + self.list:height(), w, h)
  local x, width = box.x + 14, box.w - 28
  paint.text(
    strings.get(self.request.rules and "online.title" or "online.invited"),
    x,
    box.y + 16,
    { font = "heading", size = 26, width = width }
  )
  paint.text(
    link.write(assert(self.request.place)),
    x,
    box.y + 52,
    { size = 15, color = "muted", width = width }
  )
  self.list:draw({ x = box.x, y = box.y + 84, w = box.w, h = box.h - 84 })
end

return Screen
