--- In a race against the clock, shows how far ahead of their best game the player is.
local background = require("host.base.background")
local core = require("luamino.core")
local fault = require("host.base.fault")
local format = require("ui.text.format")
local paint = require("ui.look.paint")
local records = require("host.records")
local replays = require("host.replay")
local strings = require("ui.text.strings")

---@class luamino.SplitsFeature
---@field play luamino.Play
---@field best luamino.Record?
---@field private best_times integer[] when that game cleared each row
---@field private times table<integer, integer> and when this one did
local Splits = {}
Splits.__index = Splits

local ROWS, TABLE_WIDTH = 4, 6.4

---@param play luamino.Play
---@return luamino.SplitsFeature?
local function new(play)
  return play.game.saving and setmetatable({ play = play, times = {} }, Splits)
end

--- The best game's times come from playing its replay, which is done once.
---@private
---@param about luamino.ReplayCategory
function Splits:load(about)
  local best = about.rank == "time" and records.best(about) or nil
  if best and best.id ~= (self.best or {}).id then
    self.best = nil
    local replay = records.replay(best.id)
    self.best_times = replay and replays.splits(replay) or {}
  end
  self.best = best
end

function Splits:start()
  local replay = self.play.game.saving.recorder.replay
  self.times = {}
  if replay.marks[1] then
    self.best = nil
    return
  end
  background.add(function()
    -- Trouble with the records is reported when the game is saved.
    if not fault.catch(self.load, self, replay.about) then self.best = nil end
  end)
end

---@param event luamino.Event
function Splits:game_event(event)
  local lines = self.play.view.lines
  for line = lines - (event.type == "clear" and event.lines or 0) + 1, lines do
    self.times[line] = event.time
  end
end

--- The time lost by a row, as "+0.42" or "−1.30", and its colour.
---@private
---@param line integer
---@return string?
---@return string color
function Splits:difference(line)
  local own, best = line <= self.play.view.lines and self.times[line], self.best_times[line]
  if not (own and best) then return nil, "muted" end
  local seconds = (own - best) / core.FRAME / self.play.session.info.rate
  return ("%s%.2f"):format(seconds > 0 and "+" or "−", math.abs(seconds)),
    seconds > 0 and "danger" or "good"
end

---@private
---@return integer
function Splits:goal()
  for _, field in ipairs(self.play.view.fields) do
    if field.name == "lines" and field.max then
      return math.floor(math.max(0, math.min(field.max, #self.best_times)))
    end
  end
  return #self.best_times
end

--- The best game's time at each quarter of the race, or the difference once that is passed.
---@private
---@param box luamino.Box
---@param unit number
function Splits:draw_table(box, unit)
  local goal, second = self:goal(), core.FRAME * self.play.session.info.rate
  paint.panel(box.x, box.y, box.w, (1.7 + ROWS) * unit)
  local left, right = box.x + 0.45 * unit, box.x + box.w - 0.45 * unit
  local caption = { font = "bold", size = 0.44 * unit, color = "muted", width = right - left }
  paint.text(strings.get("history.splits"):upper(), left, box.y + 0.65 * unit, caption)
  for row = 1, ROWS do
    local line, y = goal * row // ROWS, box.y + (0.75 + row) * unit
    local text, color = self:difference(line)
    paint.text(tostring(line), left, y, { size = 0.56 * unit, color = "muted" })
    local style = { font = "bold", size = 0.6 * unit, color = color, align = "right" }
    paint.text(text or format.time(self.best_times[line] / second), right, y, style)
  end
end

--- When each quarter of the rows was cleared, and how that compares with the best game before.
---@param results luamino.Results
function Splits:results(results)
  local view, info, splits = self.play.view, self.play.session.info, {}
  local goal = (view.status == "won" or not self.best) and view.lines or self:goal()
  for _, field in ipairs(view.fields) do
    if field.name == "lines" and field.max then goal = math.floor(field.max) end
  end
  for part = 1, info.rank == "time" and goal >= ROWS and ROWS or 0 do
    local line = goal * part // ROWS
    local time = line <= view.lines and self.times[line]
    if not time then break end
    local split = { line = line, time = format.time(time / core.FRAME / info.rate) }
    if self.best then
      split.difference, split.color = self:difference(line)
    end
    splits[part] = split
  end
  if not splits[1] then return end
  local function draw(box)
    local width = box.w / ROWS
    for part, split in ipairs(splits) do
      local x, title =
        box.x + (part - 1) * width, strings.get("history.lines", { count = split.line })
      paint.text(title, x, box.y + 8, { size = 13, color = "muted", width = width - 8 })
      local taken =
        paint.text(split.time, x, box.y + 27, { font = "bold", size = 15, width = width - 8 })
      local style = { size = 13, color = split.color, width = math.max(1, width - taken - 8) }
      paint.text(split.difference or "", x + taken + 5, box.y + 27, style)
    end
  end
  table.insert(results.strips, { height = 44, draw = draw })
end

---@param layout luamino.Layout
---@param w number
function Splits:draw(layout, w)
  if not self.best then return end
  local column, unit = layout.right, layout.unit
  local text, color = self:difference(math.min(self.play.view.lines, #self.best_times))
  local style =
    { font = "heading", size = 0.62 * unit, color = color, align = "right", width = column.w }
  text = text or strings.get("history.best_is", { best = format.time(self.best.seconds) })
  paint.text(text, column.x + column.w - 2, column.y - 0.75 * unit, style)
  local box = { x = column.x + column.w + 0.75 * unit, y = column.y, w = TABLE_WIDTH * unit, h = 0 }
  if box.x + box.w <= w - 12 and self:goal() >= ROWS then self:draw_table(box, unit) end
end

return { new = new }
