--- A scrolling column of rows, of which one has the focus. It works by pointer and by `event.nav`.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

--- See ui.widgets for the usual ones.
---@class luamino.Row
---@field height number
---@field inert? boolean it cannot take the focus
---@field draw fun(self: luamino.Row, box: luamino.Box, focused: boolean)
---@field event? fun(self: luamino.Row, event: luamino.InputEvent, app: luamino.App): boolean?
---@field box? luamino.Box where it was last drawn
---@field [string] any

---@class luamino.List
---@field app luamino.App
---@field rows luamino.Row[]
---@field index integer the row with the focus; 0 if none can take it
---@field active boolean if false, the focus is drawn faintly, as for a column that is not in use
---@field on_focus? fun(row: luamino.Row)
---@field box? luamino.Box where it was last drawn
---@field private scroll number
---@field private follows boolean whether to scroll to the focus
---@field private glide? { index: integer, from: number, at: number, began: number }
---@field private pressed? luamino.Row
local List = {}
List.__index = List

local GAP, WHEEL_STEP, GLIDE_SECONDS = 2, 60, 0.09
local STEPS = { up = -1, down = 1, page_up = -8, page_down = 8 }
local ENDS = { home = -math.huge, ["end"] = math.huge }

---@param app luamino.App
---@param rows luamino.Row[]
---@return luamino.List
function List.new(app, rows)
  local self = setmetatable({ app = app, index = 0, scroll = 0, active = true }, List)
  self:set_rows(rows)
  return self
end

--- Replaces the rows, and keeps the focus near where it was.
---@param rows luamino.Row[]
function List:set_rows(rows)
  local from = math.max(1, math.min(self.index, #rows))
  self.rows, self.index, self.follows, self.pressed = rows, 0, true, nil
  for step = 0, #rows - 1 do
    local index = (from + step - 1) % #rows + 1
    if self.index == 0 and not rows[index].inert then self.index = index end
  end
end

---@return luamino.Row?
function List:focused()
  return self.rows[self.index]
end

---@param index integer
function List:focus(index)
  self.follows = true
  if index == self.index then return end
  self.index = index
  if self.on_focus then self.on_focus(self.rows[index]) end
end

--- The height of all the rows.
---@return number
function List:height()
  local height = 0
  for _, row in ipairs(self.rows) do
    height = height + row.height + GAP
  end
  return math.max(0, height - GAP)
end

--- A single step wraps round the ends, unless its key is repeating.
---@private
---@param steps integer
---@param wraps boolean
function List:move(steps, wraps)
  local direction, at, found = steps < 0 and -1 or 1, self.index, self.index
  for _ = 1, #self.rows do
    at = wraps and (at + direction - 1) % #self.rows + 1 or at + direction
    if not self.rows[at] or steps == 0 then break end
    if not self.rows[at].inert then
      found, steps = at, steps - direction
    end
  end
  if found ~= self.index then self.app:feedback("move") end
  self:focus(found)
end

--- The row under the pointer, if it can take the focus.
---@param event luamino.InputEvent
---@return integer?
function List:index_at(event)
  if not paint.inside(event, self.box) then return nil end
  for index, row in ipairs(self.rows) do
    if not row.inert and paint.inside(event, row.box) then return index end
  end
end

--- A row gets the press of the left button, and then each move as a "drag" until the release.
---@private
---@param event luamino.InputEvent
---@return boolean
function List:point(event)
  local row, index = self.pressed, self:index_at(event)
  if event.type == "pointer" and row then
    event = { type = "drag", at = event.at, x = event.x, y = event.y }
  elseif event.type == "button" and event.button == "left" and event.down and index then
    row = self.rows[index]
    self.pressed = row
    self:focus(index)
  else
    if event.type == "button" then self.pressed = nil end
    if not index or event.type ~= "pointer" then return false end
    self:focus(index)
    self.follows = false
    return true
  end
  if row.event then row:event(event, self.app) end
  return true
end

--- Returns whether it used the event.
---@param event luamino.InputEvent
---@return boolean
function List:event(event)
  if event.type == "pointer" or event.type == "button" then return self:point(event) end
  if event.type == "scroll" then
    if not paint.inside(event, self.box) then return false end
    self.scroll, self.follows = self.scroll - event.amount * WHEEL_STEP, false
    return true
  end
  local row = self:focused()
  if row and row.event and row:event(event, self.app) then return true end
  local steps = STEPS[event.nav] or ENDS[event.shortcut]
  if not (row and steps) then return false end
  self:move(steps, math.abs(steps) == 1 and not event.repeated)
  return true
end

--- Shows the focused row and a little of its neighbours.
---@private
---@param height number
function List:scroll_to_focus(height)
  local top = 0
  for index = 1, self.index - 1 do
    top = top + self.rows[index].height + GAP
  end
  local row = self.rows[self.index].height
  local margin = math.max(0, math.min(44, (height - row) / 2))
  self.scroll = math.min(math.max(self.scroll, top + row + margin - height), top - margin)
end

--- Marks the row with the focus. The mark glides there from a row next to it.
---@private
---@param x number
---@param top number of the first row
---@param width number
function List:draw_focus(x, top, width)
  local row, glide, to = self:focused(), self.glide, 0
  if not row then return end
  for index = 1, self.index - 1 do
    to = to + self.rows[index].height + GAP
  end
  if not glide or glide.index ~= self.index then
    local from = glide and glide.at - to or 0
    if theme.reduced_motion or math.abs(from) >= 3 * row.height then from = 0 end
    glide = { index = self.index, from = from, at = to, began = paint.seconds }
  end
  local left = math.max(0, 1 - (paint.seconds - glide.began) / GLIDE_SECONDS)
  self.glide, glide.at = glide, to + 0.7 * glide.from * left ^ 2
  if glide.at ~= to then paint.is_moving = true end
  local y, fill = top + glide.at, paint.fade(theme.color.raised, self.active and 1 or 0.5)
  draw.rect(x, y, width, row.height, fill, theme.radius)
  if self.active then draw.outline(x, y, width, row.height, theme.color.accent, theme.radius, 2) end
end

---@param box luamino.Box
function List:draw(box)
  local total = self:height()
  local scrolls = total > box.h + 0.5
  if self.follows and self:focused() then self:scroll_to_focus(box.h) end
  self.box, self.scroll = box, math.max(0, math.min(self.scroll, total - box.h))
  local y, width = box.y - self.scroll, box.w - (scrolls and 12 or 0)
  draw.clip(box.x, box.y, box.w, box.h)
  self:draw_focus(box.x, y, width)
  for index, row in ipairs(self.rows) do
    local shown = y + row.height > box.y and y < box.y + box.h
    row.box = shown and { x = box.x, y = y, w = width, h = row.height } or nil
    if shown then row:draw(row.box, self.active and index == self.index) end
    y = y + row.height + GAP
  end
  draw.clip()
  if not scrolls then return end
  local thumb = math.max(24, box.h * box.h / total)
  local top = box.y + (box.h - thumb) * self.scroll / (total - box.h)
  draw.rect(box.x + box.w - 4, top, 4, thumb, theme.color.line, 2)
end

return List
