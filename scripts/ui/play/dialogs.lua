--- What shows over a game: the pause menu, a script's fault, and the results.
local core = require("luamino.core")
local discover = require("ui.discover")
local format = require("ui.format")
local page = require("ui.page")
local paint = require("ui.paint")
local rates = require("ui.playfield.rates")
local strings = require("ui.strings")
local widgets = require("ui.widgets")
local window = require("luamino.window")

local dialogs = {}

---@class luamino.Dialog
---@field name "pause"|"fault"|"results"|string
---@field list luamino.List
---@field message? string
---@field results? luamino.Results
---@field event fun(self: luamino.Dialog, event: luamino.InputEvent): boolean?
---@field draw fun(self: luamino.Dialog, w: number, h: number)

--- What the results show. Features change it in their `results` hook.
---@class luamino.Results
---@field title string
---@field headline [string, string] a title and a value
---@field figures [string, string][]
---@field notes string[] lines in the accent colour, such as a new record
---@field plain_notes table<string, true> those of them that are no cause for joy
---@field rows luamino.Row[] the menu, sorted by each row's `order`
---@field chart? fun(box: luamino.Box)

--- Keys that were being hammered as the game ended do not answer the results.
local RESULTS_GUARD = 0.8
local MAX_FIELDS, FIGURE_HEIGHT = 13, 52

--- The orders of the pause menu's rows that are tools for practice.
local FIRST_TOOL, LAST_TOOL = 25, 49

---@param key string
---@param order integer
---@param run fun()
---@return luamino.Row
local function button(key, order, run)
  local function label()
    return strings.get(key)
  end
  return widgets.button({ label = label, order = order, run = run })
end

--- The ways out that every dialog has.
---@param play luamino.Play
---@param restart_key string
---@return luamino.Row[]
local function exits(play, restart_key)
  local restart = button(restart_key, 20, function()
    play:restart()
  end)
  function restart.detail()
    local device = play.app.device
    local bound = play.controls.maps[device].keys.restart[1]
    return bound and format.input(device, bound) or ""
  end
  local leave = button(play.flags.exit_label or "game.to_menu", 100, function()
    play.app:pop()
  end)
  return { restart, leave }
end

---@param play luamino.Play
---@param dialog table
---@param rows luamino.Row[]
---@param back fun()
---@return luamino.Dialog
local function new(play, dialog, rows, back)
  dialog.list = widgets.list(play.app, discover.sort(rows))
  function dialog:event(event)
    if self.list:event(event) then return true end
    if event.nav ~= "back" then return false end
    play.app:feedback("back")
    back()
    return true
  end
  return dialog
end

--- Moves the tools below the rest, under a heading, so that the ways out stay in sight.
---@param rows luamino.Row[]
local function gather_tools(rows)
  local any = false
  for _, row in ipairs(rows) do
    if row.order and row.order >= FIRST_TOOL and row.order <= LAST_TOOL then
      row.order, any = row.order + 1000, true
    end
  end
  local function label()
    return strings.get("game.tools")
  end
  if any then table.insert(rows, widgets.heading({ label = label, order = 1000 })) end
end

---@param play luamino.Play
---@return luamino.Dialog
function dialogs.pause(play)
  local function resume()
    play:resume()
  end
  local rows = exits(play, "game.restart")
  table.insert(rows, button("game.resume", 10, resume))
  play.features:call("pause_rows", rows)
  gather_tools(rows)
  local dialog = new(play, { name = "pause" }, rows, resume)
  function dialog:draw(w, h)
    local box = page.dialog(360, 56 + self.list:height(), w, h)
    paint.text(strings.get("game.paused"), box.x + 14, box.y + 16, { font = "heading", size = 30 })
    self.list:draw({ x = box.x, y = box.y + 56, w = box.w, h = box.h - 56 })
  end
  return dialog
end

---@param play luamino.Play
---@param message string
---@return luamino.Dialog
function dialogs.fault(play, message)
  local rows = exits(play, "game.restart")
  table.insert(
    rows,
    button("game.copy_message", 30, function()
      window.set_clipboard(message)
      play.app:toast(strings.get("common.copied"))
    end)
  )
  local dialog = new(play, { name = "fault", message = message }, rows, function()
    play.app:pop()
  end)
  function dialog:draw(w, h)
    local style, list = { size = 16, width = math.min(680, w - 80) - 28 }, self.list:height()
    local lines = math.min(#paint.wrap(message, style), 10)
    local box = page.dialog(style.width + 28, 68 + lines * paint.leading(style) + list, w, h)
    local title = { font = "heading", size = 26, color = "danger", width = style.width }
    paint.text(strings.get("game.fault"), box.x + 14, box.y + 14, title)
    local room = math.floor((box.h - 68 - list) / paint.leading(style) + 0.01)
    paint.paragraph(message, box.x + 14, box.y + 48, style, room)
    self.list:draw({ x = box.x, y = box.y + box.h - list, w = box.w, h = list })
  end
  return dialog
end

---@param play luamino.Play
---@return luamino.Results
local function gather_results(play)
  local view, info = play.view, play.session.info
  local time = { strings.get("game.time"), format.time(view.now / core.FRAME / info.rate) }
  local score = { strings.get("game.score"), format.number(view.score) }
  local lines = { strings.get("game.lines"), format.number(view.lines) }
  local headline = info.rank == "score" and score or time
  if info.rank == "time" and view.status ~= "won" then headline = lines end
  local figures, shown = {}, { [headline[1]] = true }
  local function add(figure)
    if not shown[figure[1]] then table.insert(figures, figure) end
    shown[figure[1]] = true
  end
  add(time)
  for _, field in ipairs(view.fields) do
    if field.format ~= "meter" and #figures < MAX_FIELDS then add({ format.field(field, info) }) end
  end
  add({ strings.get("game.pieces"), format.number(view.pieces) })
  for _, rate in ipairs(rates(view, info, "long")) do
    add(rate)
  end
  local title = strings.find("game.end_" .. tostring(view.reason))
    or strings.get("game." .. view.status)
  return {
    title = title,
    headline = headline,
    figures = figures,
    notes = {},
    plain_notes = {},
    rows = exits(play, "game.again"),
  }
end

--- Returns their height.
---@param figures [string, string][]
---@param box luamino.Box
---@return number
local function draw_figures(figures, box)
  local columns = box.w < 400 and #figures <= 12 and 3 or 4
  local width = box.w / columns
  for index, figure in ipairs(figures) do
    local x, y =
      box.x + (index - 1) % columns * width, box.y + (index - 1) // columns * FIGURE_HEIGHT
    paint.text(figure[1], x, y + 8, { size = 13, color = "muted", width = width - 8 })
    paint.text(figure[2], x, y + 29, { font = "bold", size = 20, width = width - 8 })
  end
  return math.ceil(#figures / columns) * FIGURE_HEIGHT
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
    y = y + 24
  end
  y = y + 6 + draw_figures(results.figures, { x = box.x, y = y + 6, w = box.w, h = 0 })
  local room = box.y + box.h - y - 8
  if results.chart and room >= 60 then
    results.chart({ x = box.x, y = y + 8, w = box.w, h = room })
  end
end

---@param play luamino.Play
---@return luamino.Dialog
function dialogs.results(play)
  local results, info, opened = gather_results(play), play.session.info, play.app.seconds
  play.features:call("results", results)
  local dialog = new(play, { name = "results", results = results }, results.rows, function()
    play.app:pop()
  end)
  local answer = dialog.event
  function dialog:event(event)
    local action = play.controls:action_of(event)
    if action and action ~= "pause" and play.app.seconds < opened + RESULTS_GUARD then
      return true
    end
    return answer(self, event)
  end
  function dialog:draw(w, h)
    local figures = math.ceil(#results.figures / 4) * FIGURE_HEIGHT
    local box = page.dialog(800, 296 + figures + 24 * #results.notes, w, h)
    local side = math.min(250, box.w * 0.36)
    local x = box.x + box.w - side
    draw_summary(results, { x = box.x, y = box.y, w = box.w - side - 28, h = box.h })
    local mode = strings.translate(info.title, info.translations)
    paint.text(mode, x + 14, box.y + 8, { size = 15, color = "muted", width = side - 14 })
    local heading = { font = "heading", size = 30, width = side - 14 }
    paint.text(results.title, x + 14, box.y + 42, heading)
    self.list:draw({ x = x, y = box.y + 82, w = side, h = box.h - 110 })
    local seed = strings.get("game.seed", { seed = play.setup.seed })
    paint.text(seed, x + 14, box.y + box.h - 8, { size = 13, color = "muted", width = side - 14 })
  end
  return dialog
end

return dialogs
