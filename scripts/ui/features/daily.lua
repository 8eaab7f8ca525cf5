--- Puts the daily challenge in the menu, with a card of its own.
local daily = require("host.records.daily")
local fault = require("host.base.fault")
local listings = require("ui.text.listings")
local paint = require("ui.look.paint")
local results = require("ui.text.results")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.DailyFeature
---@field private app luamino.App
---@field private shown_until? integer when the challenge that was last shown ends
local Daily = {}
Daily.__index = Daily

local LINE = 17

---@param app luamino.App
---@return luamino.DailyFeature
function Daily.new(app)
  return setmetatable({ app = app }, Daily)
end

--- Today's challenge and how the player stands in it, in the player's language.
---@param modes luamino.Listing[] those that are installed
---@return luamino.ModDaily
---@return luamino.Listing mode
function Daily:today(modes)
  local now = os.time()
  local challenge, ok, best, streak = daily.challenge(now), fault.catch(daily.standing, now)
  if not ok then self.app:warn_once(best.message) end
  local mode = select(2, listings.of_kind(modes, "mode"))[challenge.game.mode]
  self.shown_until = now + daily.time_left(now)
  return {
    date = challenge.date,
    game = challenge.game,
    title = listings.title(mode),
    best = ok and best and results.value(best) or nil,
    streak = ok and streak or 0,
  },
    mode
end

--- The screen that shows the challenge moves on at midnight.
function Daily:tick()
  local top = self.app:top() --[[@as any]]
  if not (self.shown_until and os.time() >= self.shown_until) then return end
  self.shown_until = nil
  if top.name == "menu" or top.definition then top:refresh() end
end

--- A button with lines of small text below its label.
---@param row table
---@param lines string[]
---@return luamino.Row
local function with_lines(row, lines)
  local button = widgets.button(row)
  local draw_button, height = button.draw, button.height
  button.height = height + #lines * LINE - 4
  function button:draw(box, focused)
    draw_button(self, { x = box.x, y = box.y, w = box.w, h = height }, focused)
    for index, line in ipairs(lines) do
      local style = { size = 13, color = index == 1 and "muted" or "good", width = box.w - 28 }
      paint.text(line, box.x + 14, box.y + height - 19 + index * LINE, style)
    end
  end
  return button
end

---@param rows luamino.Row[]
---@param menu luamino.Menu
function Daily:menu_rows(rows, menu)
  if standalone.game then return end
  local today, mode = self:today(menu.listed.all)
  local label, streak =
    strings.get("daily.title"), strings.get("daily.streak", { days = today.streak })
  local notes = {
    today.best and strings.get("daily.best", { best = today.best })
      or strings.get("daily.same", { date = today.date }),
    today.streak > 0 and streak or nil,
  }
  local entry = { id = "", title = mode.title, description = mode.description }
  entry.translations, entry.parts, entry.notes = mode.translations, today.game, notes
  local row = { label = label, order = 2, entry = entry }
  function row.run()
    menu:play()
  end
  local first = today.best and today.title .. " · " .. today.best or today.title
  table.insert(rows, with_lines(row, { first, notes[2] }))
end

return Daily
