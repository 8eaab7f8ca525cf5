--- The menu's card for one mode: what it is, its pieces, its options and a button to play.
local Preview = require("ui.playfield.preview")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local format = require("ui.text.format")
local new_game = require("host.play.new_game")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.ModeCard
---@field app luamino.App
---@field entry table from `catalog.list`, or with the `parts` of a setup
---@field options table<string, luamino.OptionValue> those that the player has changed
---@field info? luamino.Info
---@field preview? luamino.Preview
---@field problem? string why the mode cannot be played
---@field notes string[] from the features, such as the best result
---@field list luamino.List the options
---@field button? luamino.Box
---@field private is_stale? boolean the preview is to be made again
---@field private is_slow? boolean making it had to be stopped, and this frame is not to wait for it
local Card = {}
Card.__index = Card

---@param app luamino.App
---@param entry table
---@param options table<string, luamino.OptionValue>
---@return luamino.ModeCard
function Card.new(app, entry, options)
  local self = setmetatable({ app = app, entry = entry, options = options }, Card)
  self.list, self.notes = widgets.list(app, {}), {}
  self:load("delay")
  return self
end

---@param seed integer
---@return luamino.Setup
function Card:setup(seed)
  return copy({ mode = self.entry.id, seed = seed, options = copy(self.options) }, self.entry.parts)
end

--- Only a game knows its options and pieces, so the card starts one. If that is slow, the card
--- shows without them, and any input puts it off again.
---@private
---@param stop_on luamino.StopOn
function Card:load(stop_on)
  local finished, ok, result, session =
    busy.attempt(stop_on, fault.catch, Preview.new, self:setup(1))
  self.is_stale, self.is_slow = not finished, not finished
  if not finished then return end
  self.problem, self.notes = not ok and result.message or nil, {}
  if not ok then return end
  local is_first, rows = not self.info, {}
  self.preview, self.info = result, session.info
  for index, option in ipairs(is_first and self.info.options or {}) do
    rows[index] = self:option_row(option)
  end
  if is_first then self.list:set_rows(rows) end
  self.app.features:call("mode_notes", self.notes, session)
  if self.info.fixed_handling then table.insert(self.notes, strings.get("menu.fixed_handling")) end
end

function Card:play()
  self.app:try(self.app.push, self.app, "play", self:setup(new_game.seed()))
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

--- The button has the focus only if there are no options: Enter plays from any of them.
---@private
---@param box luamino.Box
function Card:draw_button(box)
  local color, radius = theme.color.accent, theme.radius
  self.button = box
  if paint.inside(self.app.pointer, box) then color = paint.mix(color, 0xffffffff, 0.2) end
  draw.rect(box.x, box.y, box.w, box.h, color, radius)
  if self.list.active and #self.list.rows == 0 then
    draw.outline(box.x - 5, box.y - 5, box.w + 10, box.h + 10, color, radius * 1.4, 2)
  end
  local style = { font = "bold", size = 18, color = "on_accent", align = "center", width = box.w }
  paint.text(strings.get("menu.start"), box.x + box.w / 2, box.y + box.h / 2, style)
end

--- Draws the description and the notes, and returns where they end.
---@private
---@param box luamino.Box
---@param size number
---@return number
function Card:draw_words(box, size)
  local style = { size = size, color = self.problem and "danger" or "muted", width = box.w }
  local text = self.problem or self:translate(self.entry.description)
  local leading = paint.leading(style)
  local lines = math.floor(box.h / leading) - #self.notes
  local y = box.y + paint.paragraph(text, box.x, box.y, style, lines)
  style.color, style.size = "good", size - 1
  for _, note in ipairs(self.notes) do
    if y + leading > box.y + box.h + 1 then break end
    paint.text(note, box.x, y + leading / 2, style)
    y = y + leading
  end
  return y
end

--- Draws the options, with their foot at `bottom`. Returns their top.
---@private
---@param box luamino.Box the card's contents
---@param bottom number
---@param room number
---@return number
function Card:draw_options(box, bottom, room)
  local height = math.min(self.list:height(), room)
  self.list:draw({ x = box.x - 14, y = bottom - height, w = box.w + 28, h = height })
  return bottom - height
end

--- In a small card the button stands beside the title, and there is no picture.
---@private
---@param box luamino.Box
---@param title string
function Card:draw_small(box, title)
  paint.text(title, box.x, box.y + 19, { font = "heading", size = 24, width = box.w - 124 })
  self:draw_button({ x = box.x + box.w - 112, y = box.y, w = 112, h = 38 })
  local top = self:draw_options(box, box.y + box.h, math.max(64, box.h - 132))
  self:draw_words({ x = box.x, y = box.y + 44, w = box.w, h = top - box.y - 44 }, 14)
end

---@private
---@param box luamino.Box
---@param title string
function Card:draw_large(box, title)
  local bottom = box.y + box.h - 48
  paint.text(title, box.x, box.y + 20, { font = "heading", size = 40, width = box.w })
  self:draw_button({ x = box.x - 14, y = bottom, w = box.w + 28, h = 48 })
  local top = self:draw_options(box, bottom - 12, math.max(108, box.h - 270))
  local y = self:draw_words({ x = box.x, y = box.y + 52, w = box.w, h = top - box.y - 52 }, 17)
  local room = { x = box.x, y = y + 18, w = box.w, h = top - y - 40 }
  if self.preview then self.preview:draw(room) end
end

---@param box luamino.Box
function Card:draw(box)
  if self.is_stale and not self.is_slow then self:load("input") end
  if self.is_stale then self.app:animate() end
  self.is_slow = false
  local is_small = box.h < 440
  local across, down = is_small and 24 or 36, is_small and 12 or 26
  local inner = { x = box.x + across, y = box.y + down, w = box.w - 2 * across }
  inner.h = box.h - 2 * down
  paint.panel(box.x, box.y, box.w, box.h)
  local draw_contents = is_small and self.draw_small or self.draw_large
  draw_contents(self, inner, self:translate(self.entry.title))
end

return Card
