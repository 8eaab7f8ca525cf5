--- The dialog that follows a game: its figures, its chart, and what to do next.
local core = require("luamino.core")
local dialogs = require("ui.screens.play.dialogs")
local ending = require("host.play.ending")
local figure_grid = require("ui.widgets.figures")
local format = require("ui.text.format")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local ranks = require("host.records.ranks")
local rates = require("ui.playfield.rates")
local strings = require("ui.text.strings")

--- What the results show. Features change it in their `results` hook.
---@class luamino.Results
---@field title string
---@field reason? string why the game ended, if the mode says
---@field headline [string, string] a title and a value
---@field figures [string, string][]
---@field notes string[] lines in the accent colour, such as a new record
---@field plain_notes table<string, true> those of them that are no cause for joy
---@field strips { height: number, draw: fun(box: luamino.Box) }[] bands below the figures
---@field rows luamino.Row[] the menu, sorted by each row's `order`
---@field chart? fun(box: luamino.Box)

local MAX_FIELDS, NOTE_HEIGHT, SMALL_FIGURE_HEIGHT = 20, 24, 36

---@param play luamino.Play
---@return luamino.Results
local function gather_results(play)
  local view, info = play.view, play.session.info
  local time = { strings.get("game.time"), format.time(view.now / core.FRAME / info.rate) }
  local score = { strings.get("game.score"), format.number(view.score) }
  local lines = { strings.get("game.lines"), format.number(view.lines) }
  local headline = info.rank == "score" and score or time
  if info.rank == "time" and view.status ~= "won" then headline = lines end
  local own = ranks.headline(info, view)
  if own then headline = { format.field(own, info) } end
  local figures, shown = {}, { [headline[1]] = true }
  local function add(figure)
    if not shown[figure[1]] then table.insert(figures, figure) end
    shown[figure[1]] = true
  end
  add(time)
  for _, field in ipairs(view.results or {}) do
    if #figures < MAX_FIELDS then add({ format.field(field, info) }) end
  end
  for _, field in ipairs(view.fields) do
    if field.format ~= "meter" and #figures < MAX_FIELDS then add({ format.field(field, info) }) end
  end
  add({ strings.get("game.pieces"), format.number(view.pieces) })
  for _, rate in ipairs(rates(view, info, "long")) do
    add(rate)
  end
  local title = strings.find("game.end_" .. tostring(view.reason))
    or strings.get(view.status == "won" and "game.won" or "game.lost")
  local rows, notes, bots = dialogs.exits(play, "game.again"), {}, play.game.bots
  if play.game.sequel.next then
    dialogs.add_button(rows, "sequel.next", 10, play.restart, play, "next")
  end
  if bots and not view.match then
    notes[1] = strings.get("bots.played_by", { name = bots.boards[1].title })
  end
  local reason = not view.match and ending(view)
  return {
    title = title,
    reason = reason and strings.translate(reason, info.translations) or nil,
    headline = headline,
    figures = figures,
    notes = notes,
    plain_notes = {},
    strips = {},
    rows = rows,
  }
end

--- The height of all but the chart.
---@param results luamino.Results
---@return number
local function summary_height(results)
  local height = 92
    + NOTE_HEIGHT * #results.notes
    + math.ceil(#results.figures / 4) * figure_grid.HEIGHT
  for _, strip in ipairs(results.strips) do
    height = height + strip.height
  end
  return height
end

---@param results luamino.Results
---@param box luamino.Box
local function draw_summary(results, box)
  local y = box.y
  paint.text(results.headline[1], box.x, y + 8, { size = 13, color = "muted", width = box.w })
  local headline = { font = "heading", size = 54, color = "accent", width = box.w }
  paint.text(results.headline[2], box.x, y + 46, headline)
  y = y + 86
  for _, note in ipairs(results.notes) do
    local color = results.plain_notes[note] and "muted" or "good"
    paint.text(note, box.x, y + 4, { font = "bold", size = 15, color = color, width = box.w })
    y = y + NOTE_HEIGHT
  end
  local row_height = summary_height(results) > box.h and SMALL_FIGURE_HEIGHT or nil
  y = y + 6 + figure_grid.draw(results.figures, box.x, y + 6, box.w, row_height)
  for _, strip in ipairs(results.strips) do
    if y + strip.height > box.y + box.h then break end
    strip.draw({ x = box.x, y = y, w = box.w, h = strip.height })
    y = y + strip.height
  end
  local room = box.y + box.h - y - 8
  if results.chart and room >= 60 then
    results.chart({ x = box.x, y = y + 8, w = box.w, h = room })
  end
end

---@param play luamino.Play
---@return luamino.Dialog
return function(play)
  local results, info = gather_results(play), play.session.info
  play.features:call("results", results)
  local dialog = dialogs.new(play, { name = "results", results = results }, results.rows, function()
    play.app:pop()
  end)
  function dialog:draw(w, h)
    local box = page.dialog(800, summary_height(results) + 204, w, h)
    local side = math.min(250, box.w * 0.36)
    local x = box.x + box.w - side
    draw_summary(results, { x = box.x, y = box.y, w = box.w - side - 28, h = box.h })
    local mode = strings.translate(info.title, info.translations)
    paint.text(mode, x + 14, box.y + 8, { size = 15, color = "muted", width = side - 14 })
    local heading = { font = "heading", size = 30, width = side - 14 }
    paint.text(results.title, x + 14, box.y + 42, heading)
    local style = { size = 15, width = side - 14 }
    local said = results.reason and paint.paragraph(results.reason, x + 14, box.y + 64, style, 2)
      or 0
    self.list:draw({ x = x, y = box.y + 82 + said * 0.8, w = side, h = box.h - 110 - said * 0.8 })
    local seed = strings.get("game.seed", { seed = play.session.setup.seed })
    paint.text(seed, x + 14, box.y + box.h - 8, { size = 13, color = "muted", width = side - 14 })
  end
  return dialog
end
