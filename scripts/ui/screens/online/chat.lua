--- A room's chat: what has been said and what has happened, and the line that is being typed.
local draw = require("luamino.draw")
local limits = require("host.online.limits")
local members = require("ui.screens.online.members")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.ChatLine
---@field text string
---@field name? string nil for news of the room
---@field member? integer
---@field at number when it came, in seconds
---@field wrapped? string[]
---@field wrapped_at? number the width

---@class luamino.Chat
---@field lines luamino.ChatLine[]
---@field typed string
---@field private app luamino.App
---@field private say fun(text: string): boolean
---@field private hidden integer how many of the latest lines have been scrolled out of sight
---@field private box? luamino.Box
local Chat = {}
Chat.__index = Chat

local MOST_LINES, SIZE, LEADING, GAP = 200, 15, 20, 6

--- In a match, a line shows for so many seconds, and fades in the last.
local SHOWN_SECONDS = 7

--- What can be said with no keyboard.
local PHRASES = { "hello", "good_luck", "good_game", "again", "wait", "thanks" }

---@param app luamino.App
---@param say fun(text: string): boolean returns whether it was sent
---@return luamino.Chat
function Chat.new(app, say)
  return setmetatable({ app = app, say = say, lines = {}, typed = "", hidden = 0 }, Chat)
end

---@param line { text: string, name: string?, member: integer? }
function Chat:add(line)
  local lines = self.lines
  lines[#lines + 1] =
    { text = line.text, name = line.name, member = line.member, at = self.app.seconds }
  if #lines > MOST_LINES then table.remove(lines, 1) end
  if self.hidden > 0 then self.hidden = math.min(self.hidden + 1, #lines - 1) end
end

---@private
function Chat:offer_phrases()
  local list = {}
  for index, name in ipairs(PHRASES) do
    list[index] = rows.button("online.say_" .. name, function()
      self.say(strings.get("online.say_" .. name))
      self.app:pop()
    end)
  end
  self.app:push("online.form", { title = strings.get("online.chat"), rows = list })
end

--- The row to type in. A line that cannot be sent stays there.
---@param entered fun(has_said: boolean)
---@return luamino.Row
function Chat:field(entered)
  local row = { placeholder = strings.get("online.say"), limit = limits.CHAT_LENGTH }
  function row.run()
    local has_words = self.typed:find("%S") ~= nil
    if not has_words and self.app.device == "buttons" then return self:offer_phrases() end
    if has_words and not self.say(self.typed) then return end
    self.typed, self.hidden = "", 0
    entered(has_words)
  end
  return widgets.field(rows.bind(row, self, "typed"))
end

--- Scrolls by the wheel, or by pages.
---@param event luamino.InputEvent
---@return boolean used
function Chat:event(event)
  local steps = ({ page_up = 4, page_down = -4 })[event.nav]
  if event.type == "scroll" and paint.inside(event, self.box) then
    steps = event.amount > 0 and 1 or -1
  end
  if not steps then return false end
  self.hidden = math.max(0, math.min(self.hidden + steps, #self.lines - 1))
  return true
end

--- Draws a line that ends at `bottom`, and returns its top. A name has a line of its own and a bar
--- in its colour, so no text can pass for another person's, or for news of the room.
---@param line luamino.ChatLine
---@param is_named boolean
---@param box luamino.Box
---@param bottom number
---@return number
local function draw_line(line, is_named, box, bottom)
  local indent = line.member and 10 or 0
  local style = { size = line.member and SIZE or SIZE - 1, width = box.w - indent }
  style.color = line.member and "text" or "muted"
  if line.wrapped_at ~= box.w then
    line.wrapped, line.wrapped_at = paint.wrap(line.text, style), box.w
  end
  local top = bottom - #line.wrapped * LEADING
  for index, text in ipairs(line.wrapped) do
    paint.text(text, box.x + indent, top + (index - 0.5) * LEADING, style)
  end
  if not line.member then return top - GAP end
  local color = members.color(line.member)
  if is_named then
    top = top - LEADING
    local name = { size = 13, font = "bold", color = color, width = style.width }
    paint.text(line.name, box.x + indent, top + LEADING / 2, name)
  end
  draw.rect(box.x, top, 2, bottom - top, color)
  return top - (is_named and GAP or 0)
end

---@param box luamino.Box
function Chat:draw(box)
  local bottom, lines = box.y + box.h, self.lines
  self.box = box
  draw.clip(box.x, box.y, box.w, box.h)
  for index = #lines - self.hidden, 1, -1 do
    if bottom <= box.y then break end
    local line, before = lines[index], lines[index - 1] or {}
    bottom = draw_line(line, before.member ~= line.member, box, bottom)
  end
  draw.clip()
end

--- Draws the latest line for a while, in a band that is kept clear of the boards.
---@param x number
---@param middle number
---@param most number its greatest width
function Chat:draw_latest(x, middle, most)
  local line = self.lines[#self.lines]
  local left = line and line.at + SHOWN_SECONDS - self.app.seconds or 0
  if left <= 0 then return end
  local name =
    { size = 14, font = "bold", color = members.color(line.member or 1), width = most / 3 }
  local indent = line.name and math.min(paint.width(line.name, name), name.width) + 10 or 0
  local style = { size = SIZE, color = line.name and "text" or "muted", width = most - indent - 24 }
  local width = indent + math.min(paint.width(line.text, style), style.width) + 24
  self.app:animate(math.max(0, left - 1))
  draw.opacity(math.min(1, left))
  draw.rect(x, middle - 16, width, 32, theme.color.raised, theme.radius)
  paint.text(line.name or "", x + 12, middle, name)
  paint.text(line.text, x + 12 + indent, middle, style)
  draw.opacity(1)
end

return Chat
