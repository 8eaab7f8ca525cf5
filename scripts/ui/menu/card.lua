--- The menu's card for one mode: what it is, its pieces, its options and a button to play.
local Preview = require("ui.menu.preview")
local Session = require("host.session")
local draw = require("luamino.draw")
local fault = require("host.fault")
local format = require("ui.format")
local paint = require("ui.paint")
local strings = require("ui.strings")
local theme = require("ui.theme")
local widgets = require("ui.widgets")

---@class luamino.ModeCard
---@field app luamino.App
---@field entry table from `library.list`
---@field options table<string, luamino.OptionValue> those that the player has changed
---@field info? luamino.Info
---@field preview? luamino.Preview
---@field problem? string why the mode cannot be played
---@field notes string[] from the features, such as the best result
---@field list luamino.List
local Card = {}
Card.__index = Card

---@param app luamino.App
---@param entry table
---@param options table<string, luamino.OptionValue>
---@return luamino.ModeCard
function Card.new(app, entry, options)
  local self = setmetatable({ app = app, entry = entry, options = options }, Card)
  self:load()
  local rows = {}
  for index, option in ipairs(self.info and self.info.options or {}) do
    rows[index] = self:option_row(option)
  end
  table.insert(rows, self:play_row())
  self.list = widgets.list(app, rows)
  return self
end

---@return luamino.Setup
function Card:setup()
  local options = {}
  for name, value in pairs(self.options) do
    options[name] = value
  end
  return { mode = self.entry.id, seed = math.random(1, 999999999), options = options }
end

--- Only a game knows its options and pieces, so the card starts one.
---@private
function Card:load()
  local setup = self:setup()
  setup.seed = 1
  local ok, problem = fault.catch(function()
    local session <close> = Session.new(setup, { print = function() end })
    session:advance(1)
    self.info, self.preview = session.info, Preview.new(session:view())
  end)
  self.problem, self.notes = not ok and problem.message or nil, {}
  if not ok then return end
  self.app.features:call("mode_notes", self.notes, setup, self.info)
  if self.info.fixed_handling then table.insert(self.notes, strings.get("menu.fixed_handling")) end
end

function Card:play()
  self.app:try(self.app.push, self.app, "play", self:setup())
end

---@private
---@param text string
---@return string
function Card:translate(text)
  return strings.translate(text, self.info and self.info.translations)
end

---@private
---@param option luamino.OptionInfo
---@return luamino.Row
function Card:option_row(option)
  local row = {
    label = self:translate(option.title),
    choices = option.choices,
    min = option.min,
    max = option.max,
  }
  function row.get()
    if self.options[option.name] == nil then return option.default end
    return self.options[option.name]
  end
  function row.set(value)
    self.options[option.name], self.is_stale = value, true
  end
  function row.show(value)
    return type(value) == "number" and format.number(value) or self:translate(tostring(value))
  end
  if type(option.default) == "boolean" then return widgets.toggle(row) end
  return option.choices and widgets.choice(row) or widgets.slider(row)
end

---@private
---@return luamino.Row
function Card:play_row()
  local row = widgets.button({
    label = strings.get("menu.start"),
    height = 52,
    run = function()
      self:play()
    end,
  })
  function row.draw(_, box, focused)
    local inset = focused and 5 or 3
    draw.rect(
      box.x + inset,
      box.y + inset,
      box.w - 2 * inset,
      box.h - 2 * inset,
      theme.color.accent,
      theme.radius * 0.7
    )
    local style =
      { font = "bold", size = 18, color = "on_accent", align = "center", width = box.w - 20 }
    paint.text(row.label, box.x + box.w / 2, box.y + box.h / 2, style)
  end
  return row
end

--- Draws the words, and returns where they end.
---@private
---@param box luamino.Box
---@param is_small boolean
---@return number
function Card:draw_words(box, is_small)
  local size = is_small and 24 or 40
  paint.text(
    self:translate(self.entry.title),
    box.x,
    box.y + size / 2,
    { font = "heading", size = size, width = box.w }
  )
  local y = box.y + size * 1.35
  local style =
    { size = is_small and 14 or 17, color = self.problem and "danger" or "muted", width = box.w }
  local lines = math.floor((box.y + box.h - y - 24 * #self.notes) / paint.leading(style))
  y = y
    + paint.paragraph(
      self.problem or self:translate(self.entry.description or ""),
      box.x,
      y,
      style,
      lines
    )
  for _, note in ipairs(self.notes) do
    paint.text(note, box.x, y + 16, { font = "bold", size = 15, color = "good", width = box.w })
    y = y + 24
  end
  return y
end

---@param box luamino.Box
function Card:draw(box)
  if self.is_stale then self:load() end
  self.is_stale = false
  local is_small = box.h < 400
  local padding = is_small and 10 or 22
  local x, width = box.x + padding, box.w - 2 * padding
  local height = math.min(self.list:height(), box.h * (is_small and 0.44 or 0.55))
  local top = box.y + box.h - padding - height
  paint.panel(box.x, box.y, box.w, box.h)
  local words =
    { x = x + 14, y = box.y + padding + 10, w = width - 28, h = top - box.y - padding - 12 }
  local y = self:draw_words(words, is_small) + 16
  if self.preview then self.preview:draw({ x = words.x, y = y, w = words.w, h = top - y - 24 }) end
  self.list:draw({ x = x, y = top, w = width, h = height })
end

return Card
