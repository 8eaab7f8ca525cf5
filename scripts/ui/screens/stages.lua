--- The browser of a mode's stages: a picture of each puzzle or opener, and which are solved.
local blocks = require("ui.canvas.blocks")
local draw = require("luamino.draw")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.StageBrowser: luamino.Screen
---@field app luamino.App
---@field stages luamino.Stages
---@field about { title: string, translations: table? }
---@field index integer of the stage that has the focus
---@field private choose fun(number: integer)
---@field private columns integer
---@field private rows integer that fit
---@field private top integer the first row that is shown, from 0
---@field private boxes table<integer, luamino.Box> of the stages that are shown
local Browser = {}
Browser.__index = Browser

local TILE_WIDTH, TILE_HEIGHT, GAP, PADDING, CAPTION = 170, 160, 12, 12, 34

---@param app luamino.App
---@param stages luamino.Stages
---@param about { title: string, translations: table? } the mode
---@param choose fun(number: integer) is called once the browser has closed
---@return luamino.StageBrowser
function Browser.new(app, stages, about, choose)
  local self = { app = app, stages = stages, about = about, choose = choose, boxes = {} }
  self.index, self.columns, self.rows, self.top = stages.current, 1, 1, 0
  return setmetatable(self, Browser)
end

---@private
---@param step integer
function Browser:move(step)
  local index = math.max(1, math.min(#self.stages.list, self.index + step))
  if index ~= self.index then self.app:feedback("move") end
  self.index = index
end

---@private
function Browser:accept()
  self.app:feedback("accept")
  self.app:pop()
  self.choose(self.index)
end

---@param event luamino.InputEvent
---@return boolean
function Browser:event(event)
  local columns, all = self.columns, self.columns * self.rows
  local steps = { left = -1, right = 1, up = -columns, down = columns }
  steps.page_up, steps.page_down = -all, all
  if steps[event.nav] then
    self:move(steps[event.nav])
  elseif event.type == "scroll" then
    self:move(event.amount > 0 and -columns or columns)
  elseif event.nav == "accept" then
    self:accept()
  else
    local is_pointing = event.type == "pointer" or event.type == "button" and event.down
    for index, box in pairs(is_pointing and self.boxes or {}) do
      if paint.inside(event, box) then
        self:move(index - self.index)
        if event.down and event.button == "left" then self:accept() end
        return true
      end
    end
    return false
  end
  return true
end

---@private
---@param text string?
---@return string
function Browser:translate(text)
  return text and strings.translate(text, self.about.translations) or ""
end

--- Draws the stack at the foot of a box.
---@private
---@param stage luamino.Stage
---@param box luamino.Box
function Browser:draw_board(stage, box)
  local rows, width = stage.rows, #(stage.rows[1] or "")
  if width == 0 then return end
  local size = paint.snap(math.min(box.w / math.max(width, 8), box.h / math.max(#rows, 7)))
  local left, bottom = paint.snap(box.x + (box.w - width * size) / 2), paint.snap(box.y + box.h)
  draw.rect(left, box.y, width * size, bottom - box.y, theme.color.background)
  for i, row in ipairs(rows) do
    for x, mark in row:sub(1, width):gmatch("()([^. _])") do
      local color = theme.rgba(self.stages.colors[mark] or "gray")
      blocks.bare(left + (x - 1) * size, bottom - (#rows - i + 1) * size, size, color)
    end
  end
end

--- A tick in a disc.
---@param x number its centre
---@param y number
local function draw_tick(x, y)
  draw.rect(x - 10, y - 10, 20, 20, theme.color.good, 10)
  paint.text("✓", x, y, { size = 14, font = "bold", color = "background", align = "center" })
end

---@private
---@param index integer
---@param box luamino.Box
function Browser:draw_tile(index, box)
  local stage, focused = self.stages.list[index], index == self.index
  paint.panel(box.x, box.y, box.w, box.h)
  if focused then
    draw.outline(box.x, box.y, box.w, box.h, theme.color.accent, theme.radius * 1.4, 2)
  end
  local x, width = box.x + PADDING, box.w - 2 * PADDING
  self:draw_board(stage, { x = x, y = box.y + PADDING, w = width, h = box.h - PADDING - CAPTION })
  local y = box.y + box.h - CAPTION / 2
  local taken = paint.text(tostring(index), x, y, { size = 13, color = "muted" }) + 6
  local style = { size = 14, font = focused and "bold" or "regular", width = width - taken }
  paint.text(self:translate(stage.title), x + taken, y, style)
  if stage.solved then draw_tick(box.x + box.w - 16, box.y + 16) end
end

--- The task and the pieces of the stage that has the focus, and how many are solved.
---@private
---@param box luamino.Box
function Browser:draw_summary(box)
  local list, solved = self.stages.list, 0
  for _, stage in ipairs(list) do
    solved = solved + (stage.solved and 1 or 0)
  end
  local count = strings.get("stages.solved", { solved = solved, count = #list })
  local style = { size = 15, color = solved == #list and "good" or "muted", align = "right" }
  local right = box.x + box.w - paint.text(count, box.x + box.w, box.y, style) - 20
  local stage = list[self.index]
  local x = box.x
    + paint.text(self:translate(stage.task), box.x, box.y, { width = (right - box.x) * 0.7 })
    + 16
  for _, name in ipairs(stage.queue) do
    if x + 20 > right then break end
    local color = theme.rgba(self.stages.colors[name] or "gray")
    x = x + 5 + paint.text(name, x, box.y, { font = "bold", color = color, width = right - x })
  end
end

---@param w number
---@param h number
function Browser:draw(w, h)
  local hints = { { "accept", strings.get("menu.play") }, { "back" } }
  local count = #self.stages.list
  if count > self.columns * self.rows then
    table.insert(hints, 2, { "pages", strings.get("stages.more") })
  end
  local area = page.draw(self:translate(self.about.title), hints, w, h)
  self:draw_summary(area)
  local top, height = area.y + 26, area.h - 26
  local columns = math.max(1, math.floor((area.w + GAP) / (TILE_WIDTH + GAP)))
  local rows = math.max(1, math.floor((height + GAP) / (TILE_HEIGHT + GAP) + 0.3))
  local row = (self.index - 1) // columns
  if columns ~= self.columns or rows ~= self.rows then self.app:animate() end
  self.columns, self.rows, self.boxes = columns, rows, {}
  self.top = math.max(row - rows + 1, math.min(self.top, row))
  local across, down = (area.w + GAP) / columns, (height + GAP) / rows
  for place = 0, math.min(columns * rows, count - self.top * columns) - 1 do
    local index = self.top * columns + place + 1
    local x, y = area.x + place % columns * across, top + place // columns * down
    self.boxes[index] = { x = x, y = y, w = across - GAP, h = down - GAP }
    self:draw_tile(index, self.boxes[index])
  end
end

return { new = Browser.new }
