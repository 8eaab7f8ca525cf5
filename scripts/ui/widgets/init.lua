--- Rows for a list. Each takes a table, and returns it as a row, so it may carry fields of yours.
--- A `label` is translated text, or a function that gives it. A `shortcut`, such as "Ctrl Z",
--- is shown beside it while the keyboard is in use.
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")
local valid = require("host.base.text").valid

local widgets = { list = require("ui.widgets.list").new }

local HEIGHT, PADDING = 42, 14
local DETAIL = { size = 15, color = "muted", align = "right" }

--- A choice among more than this many values also opens as a list.
local FEW_CHOICES = 12
local CHEVRON_WIDTH = 24

local DIRECTIONS = { left = -1, right = 1 }

---@alias luamino.Label string|fun(): string

---@param label luamino.Label
---@return string
local function text_of(label)
  return type(label) == "function" and label() or label --[[@as string]]
end

---@param row table
---@param methods table
---@return luamino.Row
local function new(row, methods)
  row.height = row.height or HEIGHT
  return setmetatable(row, { __index = methods })
end

---@param row luamino.Row
---@param box luamino.Box
---@param focused boolean
---@param reserved number the room for what is on the right
local function draw_label(row, box, focused, reserved)
  if row.shortcut and key_hints.device == "keys" and not key_hints.are_hidden then
    local right = box.x + box.w - PADDING - reserved
    reserved = reserved + paint.text(row.shortcut, right, box.y + box.h / 2, DETAIL) + 8
  end
  local style = { font = focused and "bold" or "regular", width = box.w - 2 * PADDING - reserved }
  paint.text(text_of(row.label), box.x + PADDING, box.y + box.h / 2, style)
end

--- Where a row's control goes.
---@param box luamino.Box
---@return number x
---@return number width
local function control_span(box)
  local width = math.min(box.w * 0.48, 260)
  return box.x + box.w - PADDING - width, width
end

---@param event luamino.InputEvent
---@return boolean
local function activates(event)
  return event.nav == "accept" or event.type == "button"
end

local Heading = { inert = true }

function Heading:draw(box)
  local style = { size = 13, font = "bold", color = "muted", width = box.w - 2 * PADDING }
  paint.text(unicode.upper(text_of(self.label)), box.x + PADDING, box.y + box.h - 15, style)
end

--- Names the rows below it.
---@param row { label: luamino.Label, height: number?, [string]: any }
---@return luamino.Row
function widgets.heading(row)
  return new(row, Heading)
end

local Button = {}

function Button:draw(box, focused)
  local style = { size = 15, color = "muted", align = "right", width = box.w * 0.45 }
  local right, middle = box.x + box.w - PADDING, box.y + box.h / 2
  local reserved = self.detail and paint.text(text_of(self.detail), right, middle, style) + 8
  draw_label(self, box, focused, reserved or 0)
end

function Button:event(event, app)
  if not activates(event) then return false end
  app:feedback("accept")
  self.run()
  return true
end

--- `detail` is shown faintly on the right.
---@param row { label: luamino.Label, run: fun(), detail: luamino.Label?, [string]: any }
---@return luamino.Row
function widgets.button(row)
  return new(row, Button)
end

local Choice = {}

function Choice:draw(box, focused)
  local x, width = control_span(box)
  local middle, color = box.y + box.h / 2, theme.color[focused and "accent" or "muted"]
  draw_label(self, box, focused, width)
  paint.chevron(x + 10, middle, -1, color)
  paint.chevron(x + width - 6, middle, 1, color)
  local style = { font = "bold", size = 16, align = "center", width = width - 42 }
  paint.text((self.show or tostring)(self.get()), x + width / 2 + 2, middle, style)
end

function Choice:event(event, app)
  local step = DIRECTIONS[event.nav] or activates(event) and 1
  if not step or #self.choices == 0 then return false end
  local opens = #self.choices > FEW_CHOICES and activates(event)
  if event.type == "button" then
    local x, width = control_span(self.box)
    if event.x >= x - 8 and event.x < x + width / 2 then step = -1 end
    opens = opens
      and (
        step < 0 and event.x > x + CHEVRON_WIDTH
        or step > 0 and event.x < x + width - CHEVRON_WIDTH
      )
  end
  if opens then
    app:feedback("accept")
    app:push("picker", self)
    return true
  end
  local at, value = step > 0 and 0 or 1, self.get()
  for index, choice in ipairs(self.choices) do
    if choice == value then at = index end
  end
  self.set(self.choices[(at + step - 1) % #self.choices + 1])
  app:feedback("move")
  return true
end

---@class luamino.ChoiceSpec
---@field label luamino.Label
---@field choices any[]
---@field get fun(): any
---@field set fun(value: any)
---@field show? fun(value: any): string
---@field [string] any

--- One of several values. If they are many, accepting the row opens a list that can be searched.
---@param row luamino.ChoiceSpec
---@return luamino.Row
function widgets.choice(row)
  row.opens = #(row.choices or {}) > FEW_CHOICES
  return new(row, Choice)
end

local Toggle = {}

function Toggle:draw(box, focused)
  local on, x, middle = self.get(), box.x + box.w - PADDING - 42, box.y + box.h / 2
  draw_label(self, box, focused, 50)
  draw.rect(x, middle - 11, 42, 22, on and theme.color.accent or theme.track, 11)
  draw.rect(x + (on and 23 or 3), middle - 8, 16, 16, theme.color[on and "on_accent" or "muted"], 8)
end

function Toggle:event(event, app)
  if not (activates(event) or DIRECTIONS[event.nav]) then return false end
  if not event.repeated then self.set(not self.get()) end
  app:feedback("move")
  return true
end

--- On or off.
---@param row { label: luamino.Label, get: (fun(): boolean), set: fun(on: boolean), [string]: any }
---@return luamino.Row
function widgets.toggle(row)
  return new(row, Toggle)
end

local Slider = {}

---@param box luamino.Box
---@return number x
---@return number width
local function track_span(box)
  local x, width = control_span(box)
  return x + 12, width - 12 - math.min(84, width * 0.42)
end

function Slider:draw(box, focused)
  local x, width = track_span(box)
  local value, middle, right = self.get(), box.y + box.h / 2, box.x + box.w - PADDING
  local part = math.max(0, math.min(1, (value - self.min) / math.max(self.max - self.min, 1e-9)))
  local color = theme.color[focused and "accent" or "muted"]
  draw_label(self, box, focused, select(2, control_span(box)))
  draw.rect(x, middle - 2, width, 4, theme.track, 2)
  draw.rect(x, middle - 2, width * part, 4, color, 2)
  draw.rect(x + width * part - 7, middle - 7, 14, 14, color, 7)
  local style = { font = "bold", size = 16, align = "right", width = right - x - width - 12 }
  paint.text(self.show and self.show(value) or ("%.10g"):format(value), right, middle, style)
end

function Slider:event(event, app)
  local step, value = self.step or 1, self.get()
  local wanted
  if DIRECTIONS[event.nav] then
    wanted = math.min(value, self.max) + DIRECTIONS[event.nav] * step * (event.shift and 10 or 1)
  elseif (event.type == "button" or event.type == "drag") and self.box then
    local x, width = track_span(self.box)
    if event.type == "button" then
      self.grabbed = event.x >= x - 12 and event.x <= x + width + 12
    end
    if not self.grabbed then return false end
    wanted = self.min + (event.x - x) / width * (self.max - self.min)
  else
    return false
  end
  wanted = self.min + math.floor((wanted - self.min) / step + 0.5) * step
  wanted = math.max(self.min, math.min(self.max, wanted))
  if wanted ~= value then
    self.set(wanted)
    app:feedback("move")
  end
  return true
end

---@class luamino.SliderSpec
---@field label luamino.Label
---@field min number
---@field max number
---@field step? number
---@field get fun(): number
---@field set fun(value: number)
---@field show? fun(value: number): string
---@field [string] any

--- A number in a range. Shift takes ten steps.
---@param row luamino.SliderSpec
---@return luamino.Row
function widgets.slider(row)
  return new(row, Slider)
end

local Field = {}

function Field:draw(box, focused)
  local width = self.label and box.w * 0.58 or box.w - 12
  local x, middle, text = box.x + box.w - 6 - width, box.y + box.h / 2, self.get()
  if self.label then draw_label(self, box, focused, width) end
  draw.rect(x, box.y + 6, width, box.h - 12, theme.color.well, theme.radius * 0.6)
  local characters = unicode.graphemes(text)
  for first = math.max(1, #characters - 120), #characters do
    text = table.concat(characters, "", first)
    if paint.width(text) <= width - 24 then break end
  end
  local ending = x + 10 + paint.text(text, x + 10, middle)
  if text == "" then
    local hint = self.placeholder or strings.get("common.type_here")
    paint.text(text_of(hint), x + 14, middle, { color = "muted", size = 15, width = width - 24 })
  end
  if focused then draw.rect(ending + 1, middle - 10, 2, 20, theme.color.accent) end
end

function Field:event(event, app)
  local text = self.get()
  local function add(added)
    local longer = self.get() .. valid(added):gsub("%c", "")
    if utf8.len(longer) <= (self.limit or 64) then self.set(longer) end
  end
  if event.type == "text" then
    add(event.text)
  elseif event.shortcut == "ctrl+v" then
    app.features.named.clipboard:read(add)
  elseif event.key == "backspace" and event.down then
    local characters = unicode.graphemes(text)
    self.set(event.ctrl and "" or table.concat(characters, "", 1, #characters - 1))
  elseif event.nav == "accept" and event.key ~= "space" and self.run then
    self.run()
  else
    return event.type == "key" and not event.ctrl and (event.label or event.key == "space") and true
  end
  return true
end

---@class luamino.FieldSpec
---@field label? luamino.Label without one, the text takes the whole row
---@field get fun(): string
---@field set fun(text: string)
---@field limit? integer characters; 64 if nil
---@field placeholder? luamino.Label
---@field run? fun() called by Enter
---@field [string] any

--- A line of text, typed or pasted while the row has the focus.
---@param row luamino.FieldSpec
---@return luamino.Row
function widgets.field(row)
  return new(row, Field)
end

return widgets
