--- The band at the top of a room: its short code and its link, to be copied, and who can use them.
local address = require("host.base.address")
local draw = require("luamino.draw")
local link = require("host.online.link")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")
local window = require("luamino.window")

---@class luamino.Invitation
---@field link string
---@field code string the short code, or with none, the room's own
---@field private app luamino.App
---@field private places luamino.RoomPlace[]
---@field private reach? luamino.Reach
---@field private boxes table<luamino.Box, string> where a click copies what
local Invitation = { HEIGHT = 76 }
Invitation.__index = Invitation

---@param app luamino.App
---@param places luamino.RoomPlace[] at least one
---@param reach luamino.Reach? if this machine is the host
---@return luamino.Invitation
function Invitation.new(app, places, reach)
  local host = places[1].server:match("//%[(.-)%]") or places[1].server:match("//([^:/]*)")
  if host == "localhost" or address.is_loopback(host) then reach = reach or "machine" end
  local self = { app = app, places = places, reach = reach, boxes = {} }
  self.link, self.code = link.write(places[1]), link.short_code(places[1]) or places[1].code
  return setmetatable(self, Invitation)
end

---@param text string
function Invitation:copy(text)
  window.set_clipboard(text)
  self.app:toast(strings.get("common.copied"))
end

--- Lists every link and code in a dialog.
function Invitation:open()
  local list = {}
  local function add(key, text)
    list[#list + 1] = widgets.button({
      label = text,
      detail = strings.get(key),
      run = function()
        self:copy(text)
        self.app:pop()
      end,
    })
  end
  for _, place in ipairs(self.places) do
    add("online.copy_link", link.write(place))
    add("online.copy_code", link.short_code(place) or place.code)
  end
  local note = strings.get("online.reach_" .. (self.reach or "link"))
  self.app:push("online.form", { title = strings.get("online.invite"), note = note, rows = list })
end

---@param event luamino.InputEvent
---@return boolean used
function Invitation:event(event)
  local text = event.shortcut == "ctrl+c" and self.link or nil
  for box, copied in pairs(event.type == "button" and event.down and self.boxes or {}) do
    if paint.inside(event, box) then text = copied end
  end
  if text then self:copy(text) end
  return text ~= nil
end

---@private
---@param text string
---@param x number
---@param middle number
---@param style luamino.TextStyle with a `width`
---@return number right
function Invitation:draw_chip(text, x, middle, style)
  local box =
    { x = x, y = middle - 22, w = math.min(style.width, paint.width(text, style)) + 54, h = 44 }
  local is_lit = paint.inside(self.app.pointer, box)
  self.boxes[box] = text
  draw.rect(box.x, box.y, box.w, box.h, theme.color[is_lit and "raised" or "surface"], theme.radius)
  paint.text(text, x + 14, middle, style)
  local color, left = theme.color[is_lit and "accent" or "muted"], box.x + box.w - 29
  draw.outline(left + 4, middle - 9, 12, 14, paint.fade(color, 0.5), 3, 1.5)
  draw.rect(left, middle - 5, 12, 14, color, 3)
  return box.x + box.w
end

---@param box luamino.Box
function Invitation:draw(box)
  self.boxes = {}
  local code = { font = "heading", size = 26, color = "accent", width = box.w * 0.46 - 54 }
  local x = self:draw_chip(self.code, box.x, box.y + 22, code) + 10
  self:draw_chip(self.link, x, box.y + 22, { size = 16, width = box.x + box.w - x - 54 })
  local note = strings.get("online.reach_" .. (self.reach or "link"))
  paint.text(note, box.x + 2, box.y + 59, { size = 14, color = "muted", width = box.w })
end

return Invitation
