--- The player's past games: for each mode and its options, a chart of progress and a list to watch.
local CategoryNames = require("ui.text.category_names")
local draw_progress = require("ui.screens.history.progress")
local fault = require("host.base.fault")
local format = require("ui.text.format")
local input = require("ui.input")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local records = require("host.records")
local results = require("ui.text.results")
local sharing = require("ui.widgets.sharing")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.History: luamino.Screen
---@field app luamino.App
---@field categories luamino.List
---@field list luamino.List of the chosen category's games
---@field games luamino.Record[]
---@field is_in_games boolean which of the two has the focus
---@field private newest integer? the id of the last game when they were read
local History = {}
History.__index = History

--- The latest games that are shown. An older best is shown too.
local MOST_GAMES = 300

---@param app luamino.App
---@return luamino.History
function History.new(app)
  local self = setmetatable({ app = app, games = {}, is_in_games = false }, History)
  self.categories, self.list = widgets.list(app, {}), widgets.list(app, {})
  function self.categories.on_focus()
    self:load_games()
  end
  self:enter()
  return self
end

---@param row luamino.Row
---@param box luamino.Box
---@param focused boolean
local function draw_category(row, box, focused)
  local category, x, width = row.category, box.x + 14, box.w - 28
  local count = { size = 14, color = "muted", align = "right" }
  local y = box.y + (row.variant == "" and box.h / 2 or 18)
  local taken = paint.text(format.number(category.games), x + width, y, count)
  paint.text(row.label, x, y, { font = focused and "bold" or "regular", width = width - taken - 8 })
  paint.text(row.variant, x, box.y + 38, { size = 13, color = "muted", width = width })
end

function History:relist()
  local names = CategoryNames.new()
  for _, row in ipairs(self.categories.rows) do
    row.label = names:mode(row.category.title)
    row.variant = names:variant(row.category.variant, row.label)
    row.height = row.variant == "" and 42 or 54
  end
end

---@private
function History:load_categories()
  local rows = {}
  for index, category in ipairs(records.categories()) do
    rows[index] = widgets.button({
      label = "",
      category = category,
      draw = draw_category,
      run = function()
        self.is_in_games = true
      end,
    })
  end
  self.categories:set_rows(rows)
  self:relist()
  self:load_games()
end

--- Where each column's anchor is and how wide it is, as parts of a row. A narrow row has no speed.
local COLUMNS = {
  wide = { { 0, 0.28 }, { 0.46, 0.17 }, { 0.62, 0.14 }, { 1, 0.35 } },
  narrow = { { 0, 0.36 }, { 0.62, 0.24 }, nil, { 1, 0.36 } },
}

---@param cells [string, luamino.TextStyle][] the date, the result, the speed and a note
---@param box luamino.Box
local function draw_columns(cells, box)
  local width = box.w - 28
  for index, column in pairs(COLUMNS[width < 520 and "narrow" or "wide"]) do
    local text, style = cells[index][1], cells[index][2]
    style.width, style.align = width * column[2], index > 1 and "right" or "left"
    paint.text(text, box.x + 14 + width * column[1], box.y + box.h / 2, style)
  end
end

---@param box luamino.Box
local function draw_headings(box)
  local cells = {}
  for index, key in ipairs({ "history.played", "history.result", "game.pps", "history.note" }) do
    cells[index] = { strings.get(key):upper(), { size = 12, font = "bold", color = "muted" } }
  end
  draw_columns(cells, box)
end

--- A match's count of pieces is its last round's, so it has no speed.
---@param row luamino.Row
---@param box luamino.Box
local function draw_game(row, box)
  local game, faint = row.game, { size = 14, color = "muted" }
  local note, color = results.note(game)
  local speed = ("%.2f"):format(game.pieces / math.max(game.seconds, 1))
  draw_columns({
    { tostring(os.date("%Y-%m-%d %H:%M", game.played_at)), faint },
    { game.marks:find("watched") and "—" or results.value(game), { font = "bold", size = 16 } },
    { game.marks:find("match") and "" or speed, faint },
    { note, { size = 14, color = color } },
  }, box)
end

---@param game luamino.Record
---@return luamino.Replay
local function replay_of(game)
  local replay = records.replay(game.id)
  if not replay then fault.usage("%s", strings.get("history.no_replay")) end
  return replay --[[@as luamino.Replay]]
end

function History:load_games()
  local chosen, rows = self.categories:focused(), {}
  if not chosen then return end
  local games = records.games({ category = chosen.category.id, count = MOST_GAMES, newest = true })
  local best = records.games({ category = chosen.category.id, count = 1, best = true })[1]
  if best and games[1] and best.id < games[1].id then table.insert(games, 1, best) end
  for index, game in ipairs(games) do
    local function watch()
      self.app:push("replay", replay_of(game))
    end
    rows[#games + 1 - index] =
      widgets.button({ label = "", game = game, height = 36, draw = draw_game, run = watch })
  end
  self.games, self.list = games, widgets.list(self.app, rows)
end

--- Taking over a replay adds a game.
function History:enter()
  local newest = records.games({ count = 1, newest = true })[1]
  if not newest or newest.id == self.newest then return end
  self.newest, self.categories.index = newest.id, 0
  self:load_categories()
end

---@param event luamino.InputEvent
---@return boolean
function History:event(event)
  local row, nav = self.list:focused(), event.nav
  local crosses = input.TABS[nav]
  if event.x then
    -- The pointer chooses a category by a click, so that it can cross them on its way to a game.
    if self.list:event(event) then self.is_in_games = true end
    return event.type ~= "pointer" and self.categories:event(event)
  elseif (event.shortcut == "ctrl+s" or event.shortcut == "pad+y") and row then
    sharing.export(self.app, replay_of(row.game))
  elseif (event.shortcut == "g" or event.shortcut == "pad+x") and row then
    self.app:push("race", replay_of(row.game))
  elseif nav == "left" or nav == "right" or crosses or nav == "back" and self.is_in_games then
    self.is_in_games = row ~= nil and (nav == "right" or crosses and not self.is_in_games)
    self.app:feedback("move")
  else
    return (self.is_in_games and self.list or self.categories):event(event)
  end
  return true
end

---@param w number
---@param h number
function History:draw(w, h)
  local back, row = { "back" }, self.list:focused()
  local hints = row
    and {
      { "vertical" },
      { "accept", strings.get(self.is_in_games and "replay.watch" or "common.open") },
      { "G", strings.get("ghost.race"), button = "X" },
      { "Ctrl S", strings.get("replay.export"), button = "Y" },
      back,
    }
  local area = page.draw(strings.get("history.title"), hints or { back }, w, h)
  if not row then
    paint.paragraph(
      strings.get("history.empty"),
      area.x,
      area.y,
      { color = "muted", width = area.w }
    )
    return
  end
  local side, chart = math.min(300, area.w * 0.33), math.min(240, area.h * 0.38)
  local x, width = area.x + side + 20, area.w - side - 20
  self.categories.active, self.list.active = not self.is_in_games, self.is_in_games
  self.categories:draw({ x = area.x, y = area.y, w = side, h = area.h })
  draw_progress(self.games, row.game, { x = x, y = area.y, w = width, h = chart })
  self.list:draw({ x = x, y = area.y + chart + 36, w = width, h = area.h - chart - 36 })
  draw_headings({ x = x, y = area.y + chart + 10, w = (row.box or { w = width }).w, h = 24 })
end

return { new = History.new }
