--- A room between matches, in three columns: what can be done, who is here, and the chat.
local RulesCard = require("ui.screens.online.rules_card")
local actions = require("ui.screens.online.actions")
local connection = require("ui.screens.online.connection")
local input = require("ui.input")
local key_hints = require("ui.widgets.key_hints")
local members = require("ui.screens.online.members")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.Lobby
---@field actions luamino.List
---@field members luamino.List
---@field typing luamino.List
---@field card luamino.RulesCard
---@field private screen luamino.RoomScreen
---@field private client luamino.Client
---@field private columns luamino.List[]
---@field private column integer the one that has the focus
local Lobby = {}
Lobby.__index = Lobby

local ACTIONS, CHAT = 1, 3
local GAP, PADDING, THREE_COLUMNS, PING_WIDTH = 14, 10, 960, 90
local ACROSS = { left = -1, right = 1 }

---@param screen luamino.RoomScreen
---@param client luamino.Client
---@return luamino.Lobby
function Lobby.new(screen, client)
  local app, self = screen.app, setmetatable({ screen = screen, client = client }, Lobby)
  self.actions, self.members = widgets.list(app, {}), widgets.list(app, {})
  self.typing = widgets.list(app, {
    screen.chat:field(function(has_said)
      if not has_said then self:focus(ACTIONS) end
    end),
  })
  self.card = RulesCard.new(client)
  self.columns = { self.actions, self.members, self.typing }
  self:focus(ACTIONS)
  return self
end

---@package
---@param column integer
function Lobby:focus(column)
  self.column = column
  for index, list in ipairs(self.columns) do
    list.active = index == column
  end
end

--- Puts the focus on being ready, unless a line is half typed.
function Lobby:focus_first()
  self.actions:focus(1)
  if self.screen.chat.typed == "" then self:focus(ACTIONS) end
end

--- Follows a change in the room.
function Lobby:refresh()
  local screen, id = self.screen, (self.actions:focused() or {}).id
  self.card:refresh()
  self.actions:set_rows(actions(screen, self.client))
  self.actions:focus(1)
  for index, row in ipairs(self.actions.rows) do
    if row.id == id then self.actions:focus(index) end
  end
  self.members:set_rows(members.rows(screen.app, self.client, function()
    screen:add_bot()
  end))
end

--- Whatever is typed goes to the chat, from any column.
---@param event luamino.InputEvent
---@return boolean
function Lobby:event(event)
  local screen = self.screen
  if screen.invitation:event(event) or screen.chat:event(event) then return true end
  if event.type == "text" and event.text ~= " " or event.shortcut == "ctrl+v" then
    self:focus(CHAT)
  end
  if event.x then
    for column, list in ipairs(self.columns) do
      local is_moved_to = event.type == "pointer" and self.column ~= CHAT and column ~= CHAT
      if (event.down or is_moved_to) and list:index_at(event) then self:focus(column) end
      list:event(event)
    end
    return true
  end
  if self.columns[self.column]:event(event) then return true end
  local step = input.TABS[event.nav] or ACROSS[event.nav]
  if step then
    self:focus((self.column + step - 1) % #self.columns + 1)
    screen.app:feedback("move")
  elseif event.nav == "back" and self.column ~= ACTIONS then
    self:focus(ACTIONS)
  elseif event.nav == "back" then
    screen:ask_to_leave()
  end
  return true
end

--- Draws a panel, and returns the room inside it.
---@param x number
---@param y number
---@param w number
---@param h number
---@return luamino.Box
local function panel(x, y, w, h)
  paint.panel(x, y, w, h)
  return { x = x + PADDING, y = y + PADDING, w = w - 2 * PADDING, h = h - 2 * PADDING }
end

---@private
---@param box luamino.Box
function Lobby:draw_actions(box)
  local card, top = self.card, self.card.HEIGHT
  card:draw(box)
  self.actions:draw({ x = box.x, y = box.y + top, w = box.w, h = box.h - top })
  top = top + self.actions:height() + GAP
  local room = { x = box.x + 14, y = box.y + top, w = box.w - 28, h = box.h - top - 14 }
  if card.preview then card.preview:draw(room) end
end

---@private
---@param box luamino.Box
function Lobby:draw_chat(box)
  local height = self.typing:height()
  self.screen.chat:draw({ x = box.x + 8, y = box.y, w = box.w - 16, h = box.h - height - 4 })
  self.typing:draw({ x = box.x, y = box.y + box.h - height, w = box.w, h = height })
end

---@param w number
---@param h number
function Lobby:draw(w, h)
  local area, invitation = page.area(w, h), self.screen.invitation
  invitation:draw({ x = area.x, y = area.y, w = area.w - PING_WIDTH, h = invitation.HEIGHT })
  connection(self.client, area.x + area.w, area.y + 59)
  local y, height = area.y + invitation.HEIGHT + 4, area.h - invitation.HEIGHT - 4
  local is_wide = area.w >= THREE_COLUMNS
  local side = area.w * (is_wide and 0.28 or 0.42)
  local x, rest = area.x + side + GAP, area.w - side - GAP
  self:draw_actions(panel(area.x, y, side, height))
  if is_wide then
    local middle = rest * 0.54
    self.members:draw(panel(x, y, middle, height))
    self:draw_chat(panel(x + middle + GAP, y, rest - middle - GAP, height))
  else
    local upper = math.min(height * 0.54, self.members:height() + 2 * PADDING)
    self.members:draw(panel(x, y, rest, upper))
    self:draw_chat(panel(x, y + upper + GAP / 2, rest, height - upper - GAP / 2))
  end
  key_hints.draw({
    { "accept", strings.get(self.column == CHAT and "online.send" or "common.select") },
    { "next", strings.get("online.next_column") },
    { "Ctrl C", strings.get("online.copy_link") },
    { "back", strings.get(self.column == ACTIONS and "online.leave" or "common.back") },
  }, w, h)
end

return Lobby
