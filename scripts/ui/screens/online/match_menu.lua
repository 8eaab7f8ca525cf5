--- The chat and the ways out, beside a match that goes on.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")
local window = require("luamino.window")

---@class luamino.MatchMenu: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private chat luamino.Chat
---@field private playfield luamino.Playfield
---@field private box? luamino.Box
local Menu = { overlay = true }
Menu.__index = Menu

local WIDTH, HEIGHT, MARGIN = 320, 440, 12

---@param app luamino.App
---@param play luamino.Play
---@param is_typing boolean whether it opens at the line to type, and closes once that is sent
---@return luamino.MatchMenu
function Menu.new(app, play, is_typing)
  local room = play.flags.room --[[@as luamino.RoomScreen]]
  local list = {
    room.chat:field(function(has_said)
      if is_typing or not has_said then app:pop() end
    end),
    rows.button(play.state == "over" and "common.back" or "online.to_match", app.pop, app),
  }
  if not play.flags.online.seat then
    local feature = play.features.named.online
    table.insert(list, rows.button("online.next_player", feature.watch_next, feature))
    table.insert(list, rows.button("online.to_room", room.come_to_top, room))
  end
  table.insert(list, rows.button("online.leave", room.ask_to_leave, room))
  local self = setmetatable({ app = app, chat = room.chat, list = widgets.list(app, list) }, Menu)
  self.playfield = play.playfield
  self.list:focus(is_typing and 1 or 2)
  window.set_pointer_shown(true)
  return self
end

---@param event luamino.InputEvent
---@return boolean
function Menu:event(event)
  if event.type == "text" and event.text ~= " " then self.list:focus(1) end
  local is_outside = event.type == "button" and event.down and not paint.inside(event, self.box)
  if not (is_outside or event.shortcut == "pad+start") then
    return self.chat:event(event) or self.list:event(event)
  end
  self.app:pop()
  return true
end

--- It keeps to the side that the player's own board is not on.
---@param w number
---@param h number
function Menu:draw(w, h)
  local height, list = math.min(HEIGHT, h - 2 * MARGIN), self.list:height()
  local well = (self.playfield.layout or {}).well
  local x = well and well.x + well.w / 2 > w / 2 and MARGIN or w - MARGIN - WIDTH
  local box = { x = x, y = h - MARGIN - height, w = WIDTH, h = height }
  self.box = box
  paint.panel(box.x, box.y, box.w, box.h)
  draw.outline(box.x, box.y, box.w, box.h, theme.color.line, theme.radius * 1.4, 1)
  self.chat:draw({ x = box.x + 18, y = box.y + 12, w = box.w - 36, h = box.h - list - 26 })
  self.list:draw({ x = box.x + 10, y = box.y + box.h - 10 - list, w = box.w - 20, h = list })
end

return Menu
