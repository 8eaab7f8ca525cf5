--- The menu's card for one mode: what it is, its pieces, its options and a button to play.
local Preview = require("ui.playfield.preview")
local busy = require("host.base.busy")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local new_game = require("host.play.new_game")
local option_row = require("ui.widgets.option_row")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.ModeCard
---@field app luamino.App
---@field entry table from `catalog.list`, or with the `parts` of a setup. If those have `options`,
---the player cannot change them, and the entry may have `notes` in place of the features'
---@field options table<string, luamino.OptionValue> those that the player has changed
---@field info? luamino.Info
---@field preview? luamino.Preview
---@field problem? string why the mode cannot be played
---@field notes string[] from the features, such as the best result
---@field list luamino.List the options
---@field button? luamino.Box
---@field star? luamino.Box where a click makes it a favourite
---@field protected choices luamino.Choices
---@field private variant? luamino.Row
---@field private is_stale? boolean the preview is to be made again
---@field private is_slow? boolean making it had to be stopped, and this frame is not to wait for it
local Card = {}
Card.__index = Card

local ROW_HEIGHT = 36

--- A small card's margins, its title's height, its words' size, and the least room for its options.
local ACROSS, DOWN, TITLE, WORDS, TWO_ROWS = 24, 12, 44, 14, 2 * ROW_HEIGHT + 2
local MOST_LINES = 6

---@param app luamino.App
---@param entry table
---@param variant? luamino.Row goes above the options
---@return luamino.ModeCard
function Card.new(app, entry, variant)
  local self = setmetatable({ app = app, entry = entry, variant = variant }, Card)
  self.choices = app.features.named.choices
  self.options = copy(self.choices:of_mode(entry.id).options or {})
  self.list, self.notes = widgets.list(app, { variant }), {}
  self:load("delay")
  return self
end

---@param seed integer
---@return luamino.Setup
function Card:setup(seed)
  local entry = self.entry
  local setup =
    { mode = entry.id, match = catalog.match_of(entry), seed = seed, options = copy(self.options) }
  return copy(setup, entry.parts)
end

---@private
function Card:remember_options()
  self.choices:of_mode(self.entry.id).options = next(self.options) and copy(self.options) or nil
end

---@param option luamino.OptionInfo
---@param value luamino.OptionValue?
---@return boolean
local function offers(option, value)
  for _, choice in ipairs(option.choices or {}) do
    if choice == value then return true end
  end
  return not option.choices
    and math.type(value) == "integer"
    and option.min <= value
    and value <= option.max
end

--- A mod may have changed since its options were chosen, so any that it lacks are dropped.
---@private
---@return luamino.Preview
---@return luamino.Session
function Card:start_preview()
  local ok, preview, session = fault.catch(Preview.new, self:setup(1))
  if ok then return preview, session end
  if self.info or not next(self.options) then error(preview, 0) end
  local kept, _, plain = {}, Preview.new(copy(self:setup(1), { options = {} }))
  for _, option in ipairs(plain.info.options) do
    if offers(option, self.options[option.name]) then
      kept[option.name] = self.options[option.name]
    end
  end
  self.options = kept
  self:remember_options()
  self:list_options(plain)
  return Preview.new(self:setup(1))
end

---@private
---@param session luamino.Session
function Card:list_options(session)
  local rows, info = { self.variant }, session.info
  self.info = info
  for _, option in ipairs((self.entry.parts or {}).options and {} or info.options) do
    table.insert(rows, self:option_row(option))
  end
  if not self.entry.notes then self.app.features:call("mode_rows", rows, session) end
  for _, row in ipairs(rows) do
    row.height = ROW_HEIGHT
  end
  self.list:set_rows(rows)
end

--- Only a game knows its options and pieces, so the card starts one. If that is slow, the card
--- shows without them, and any input puts it off again.
---@private
---@param stop_on luamino.StopOn
function Card:load(stop_on)
  local finished, ok, result, session = busy.attempt(stop_on, fault.catch, self.start_preview, self)
  self.is_stale, self.is_slow = not finished, not finished
  if not finished then return end
  self.problem, self.notes = not ok and result.message or nil, {}
  if not ok then return end
  if not self.info then self:list_options(session) end
  self.preview, self.info, self.notes = result, session.info, copy(self.entry.notes or {})
  if not self.entry.notes then self.app.features:call("mode_notes", self.notes, session) end
  if self.info.fixed_handling then table.insert(self.notes, strings.get("menu.fixed_handling")) end
end

--- A seed among the entry's parts is kept when the game is restarted.
---@return boolean has_started
function Card:play()
  local app, parts = self.app, self.entry.parts
  if not parts then self.choices:note_played(self.entry.id) end
  if self.entry.match then return (app:try(app.push, app, "versus", self:setup(1))) end
  return (
    app:try(app.push, app, "play", self:setup(new_game.seed()), { seed = parts and parts.seed })
  )
end

---@return boolean is_listed only a listed mode can be a favourite
function Card:toggle_favourite()
  if self.entry.parts then return false end
  local mode = self.choices:of_mode(self.entry.id)
  mode.favourite = not mode.favourite or nil
  self.choices:keep()
  return true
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
  return option_row(option, self.options, function(text)
    return self:translate(text)
  end, function()
    self.is_stale = true
    self:remember_options()
  end)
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

--- Where the description gives the usual goal as a number, the chosen goal takes its place.
---@private
---@return string
function Card:description()
  local goals = {}
  for _, option in ipairs(self.info and self.info.options or {}) do
    if (option.setting or ""):find("^goal%.") and type(option.value) == "number" then
      goals[tostring(option.default)] = tostring(option.value)
    end
  end
  return (self:translate(self.entry.description):gsub("%d+", goals))
end

--- Draws the title, with the star of a listed mode at its right.
---@private
---@param box luamino.Box
---@param size number
function Card:draw_title(box, size)
  local middle, width = box.y + box.h / 2, box.w - (self.entry.parts and 0 or box.h)
  paint.text(
    self:translate(self.entry.title),
    box.x,
    middle,
    { font = "heading", size = size, width = width }
  )
  if self.entry.parts then return end
  self.star = { x = box.x + width, y = box.y, w = box.h, h = box.h }
  local is_favourite = self.choices:of_mode(self.entry.id).favourite
  local is_lit = is_favourite or paint.inside(self.app.pointer, self.star)
  local style = { size = 24, color = is_lit and "accent" or "muted", align = "center" }
  paint.text(is_favourite and "★" or "☆", self.star.x + box.h / 2, middle, style)
end

--- Draws the description and the notes, and returns where they end.
---@private
---@param box luamino.Box
---@param size number
---@return number
function Card:draw_words(box, size)
  local style = { size = size, color = self.problem and "danger" or "muted", width = box.w }
  local text = self.problem or self:description()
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

--- The height of a small card's description and notes.
---@private
---@param width number
---@return number
function Card:words_height(width)
  local style = { size = WORDS, width = width }
  local lines = #paint.wrap(self.problem or self:description(), style) + #self.notes
  return math.min(lines, MOST_LINES) * paint.leading(style) + 1
end

--- The least height at which all its words show.
---@param width number
---@return number
function Card:least_height(width)
  local options = math.min(self.list:height(), TWO_ROWS)
  return 2 * DOWN + TITLE + self:words_height(width - 2 * ACROSS) + options
end

--- In a small card the button stands beside the title, and there is no picture.
---@private
---@param box luamino.Box
function Card:draw_small(box)
  self:draw_title({ x = box.x, y = box.y, w = box.w - 118, h = 38 }, 24)
  self:draw_button({ x = box.x + box.w - 112, y = box.y, w = 112, h = 38 })
  local room = math.max(TWO_ROWS, box.h - TITLE - self:words_height(box.w))
  local top = self:draw_options(box, box.y + box.h, room)
  self:draw_words({ x = box.x, y = box.y + TITLE, w = box.w, h = top - box.y - TITLE + 0.5 }, WORDS)
end

---@private
---@param box luamino.Box
function Card:draw_large(box)
  local bottom = box.y + box.h - 48
  self:draw_title({ x = box.x, y = box.y, w = box.w, h = 40 }, 40)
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
  local across, down = is_small and ACROSS or 36, is_small and DOWN or 26
  local inner = { x = box.x + across, y = box.y + down, w = box.w - 2 * across }
  inner.h = box.h - 2 * down
  paint.panel(box.x, box.y, box.w, box.h)
  local draw_contents = is_small and self.draw_small or self.draw_large
  draw_contents(self, inner)
end

return Card
