--- The player's profile: each mode's rank, the time played, and trends.
local busy = require("host.base.busy")
local entries = require("ui.screens.profile.entries")
local medal = require("ui.widgets.medal")
local new_game = require("host.play.new_game")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local panels = require("ui.screens.profile.panels")
local results = require("ui.text.results")
local strings = require("ui.text.strings")
local totals = require("host.records.totals")
local widgets = require("ui.widgets")

---@class luamino.Profile: luamino.Screen
---@field app luamino.App
---@field list luamino.List
local Profile = {}
Profile.__index = Profile

---@param app luamino.App
---@return luamino.Profile
function Profile.new(app)
  return setmetatable({ app = app, list = widgets.list(app, {}) }, Profile)
end

---@param row luamino.Row
---@param box luamino.Box
---@param focused boolean
local function draw_entry(row, box, focused)
  local entry, x, width = row.entry, box.x + 46, box.w - 60
  local y = box.y + (entry.detail == "" and box.h / 2 or 18)
  medal(entry.earned, box.x + 25, box.y + box.h / 2, 22, true)
  local best = entry.best and results.value(entry.best) or ""
  local taken = paint.text(
    best,
    x + width,
    y,
    { size = 14, color = "muted", align = "right", width = width / 2 }
  )
  local color = not entry.totals and "muted" or nil
  local style = { font = focused and "bold" or "regular", color = color, width = width - taken - 8 }
  paint.text(entry.label, x, y, style)
  paint.text(entry.detail, x, box.y + 38, { size = 13, color = "muted", width = width })
end

---@private
---@param entry luamino.ProfileEntry
function Profile:play(entry)
  entries.examine(entry)
  if not entry.info then return end
  self.app:push("play", { mode = entry.id, options = entry.options, seed = new_game.seed() })
end

--- A game that was started from here changes the figures, and the order of the rows.
function Profile:enter()
  local played, chosen = totals.by_category(), (self.list:focused() or {}).entry
  local all, focus = entries.list(played), 1
  local overview = { label = strings.get("ranks.overview"), run = function() end }
  overview.panel = panels.overview(played, all)
  local rows = { widgets.button(overview) }
  for index, entry in ipairs(all) do
    local row = { label = entry.label, entry = entry, draw = draw_entry }
    row.height = entry.detail == "" and 42 or 54
    function row.run()
      self:play(entry)
    end
    rows[index + 1] = widgets.button(row)
    if chosen and chosen.mode == entry.mode and chosen.variant == entry.variant then
      focus = index + 1
    end
  end
  self.list:set_rows(rows)
  self.list:focus(focus)
  self:open_focused()
end

Profile.relist = Profile.enter

---@private
function Profile:open_focused()
  local row = self.list:focused()
  if not row or row.panel then return end
  self.app:attempt(function()
    entries.examine(row.entry)
  end)
  row.panel = panels.mode(row.entry)
end

--- Learning a mode's ranks takes a game, so the medals are filled in one to a frame.
function Profile:update()
  for _, row in ipairs(self.list.rows) do
    if row.entry and row.entry.best and not row.entry.is_examined then
      busy.attempt("input", entries.examine, row.entry)
      return self.app:animate()
    end
  end
end

---@param event luamino.InputEvent
---@return boolean
function Profile:event(event)
  local is_used = self.list:event(event)
  if is_used then self:open_focused() end
  return is_used
end

---@param w number
---@param h number
function Profile:draw(w, h)
  local row, hints = self.list:focused() or {}, { { "vertical" }, { "back" } }
  if row.entry and row.entry.info then
    table.insert(hints, 2, { "accept", strings.get("menu.start") })
  end
  local area = page.draw(strings.get("ranks.profile"), hints, w, h)
  local side = math.min(340, area.w * 0.36)
  self.list:draw({ x = area.x, y = area.y, w = side, h = area.h })
  if row.panel then
    row.panel({ x = area.x + side + 24, y = area.y, w = area.w - side - 24, h = area.h })
  end
end

return { new = Profile.new }
