--- The right side of the profile: all of the player's games, or those of one mode.
local chart = require("ui.widgets.chart")
local draw = require("luamino.draw")
local draw_figures = require("ui.widgets.figures").draw
local draw_progress = require("ui.screens.history.progress")
local format = require("ui.text.format")
local ladder = require("ui.widgets.rank_ladder")
local medal = require("ui.widgets.medal")
local paint = require("ui.look.paint")
local ranks = require("host.records.ranks")
local records = require("host.records")
local results = require("ui.text.results")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local totals = require("host.records.totals")

local panels = {}

local DAYS, MOST_GAMES, GAP = 30, 100, 12

---@param seconds number
---@return string
local function duration(seconds)
  local whole = math.floor(math.max(0, math.min(seconds, 1e12)))
  local parts = { hours = whole // 3600, minutes = whole // 60 % 60, seconds = whole % 60 }
  return strings.get(parts.hours > 0 and "ranks.duration" or "ranks.short_duration", parts)
end

--- Cuts the rest of a box, from `y` down, into two.
---@param box luamino.Box
---@param y number
---@return luamino.Box upper
---@return luamino.Box lower
local function halves(box, y)
  local height = (box.y + box.h - y - GAP) / 2
  return { x = box.x, y = y, w = box.w, h = height }, {
    x = box.x,
    y = y + height + GAP,
    w = box.w,
    h = height,
  }
end

---@param key string of its label
---@param speeds number[]
---@param box luamino.Box
local function draw_speeds(key, speeds, box)
  if not speeds[2] then return end
  local ends = { first = ("%.2f"):format(speeds[1]), last = ("%.2f"):format(speeds[#speeds]) }
  chart({ { label = strings.get(key, ends), color = theme.color.accent, values = speeds } }, box)
end

---@param days luamino.DayTotals[]
---@param box luamino.Box
local function draw_days(days, box)
  local most, sum = 60, 0
  for _, day in ipairs(days) do
    most, sum = math.max(most, day.seconds), sum + day.seconds
  end
  draw.rect(box.x, box.y, box.w, box.h, theme.color.well, theme.radius)
  local label = strings.get("ranks.last_days", { count = #days, time = duration(sum) })
  paint.text(label, box.x + 12, box.y + 16, { size = 13, color = "muted", width = box.w - 24 })
  local step, foot = (box.w - 24) / #days, box.y + box.h - 12
  for index, day in ipairs(days) do
    local height = math.max(2, (box.h - 46) * day.seconds / most)
    local color = theme.color[day.games > 0 and "good" or "grid"]
    draw.rect(box.x + 12 + (index - 0.85) * step, foot - height, 0.7 * step, height, color, 1)
  end
end

---@param played luamino.CategoryTotals[]
---@param entries luamino.ProfileEntry[]
---@return fun(box: luamino.Box)
function panels.overview(played, entries)
  local days, streak = totals.by_day(DAYS, os.time())
  local seconds, games, lines, speeds = 0, 0, 0, {}
  for _, category in ipairs(played) do
    seconds, games, lines =
      seconds + category.seconds, games + category.games, lines + category.lines
  end
  for _, day in ipairs(days) do
    speeds[#speeds + 1] = day.speed
  end
  local figures = {
    { strings.get("ranks.time_played"), duration(seconds) },
    { strings.get("ranks.games"), format.number(games) },
    { strings.get("game.lines"), format.number(lines) },
    { strings.get("ranks.streak"), format.number(streak) },
  }
  return function(box)
    local width, medals = box.w / #ranks.NAMES, {}
    for _, entry in ipairs(entries) do
      medals[entry.earned] = (medals[entry.earned] or 0) + 1
    end
    for rank = 1, #ranks.NAMES do
      local x = box.x + (rank - 1) * width
      medal(rank, x + 16, box.y + 18, 32, medals[rank] ~= nil)
      local style = { font = "bold", size = 20, width = width - 42 }
      paint.text(format.number(medals[rank] or 0), x + 40, box.y + 18, style)
      paint.text(
        results.rank(rank),
        x,
        box.y + 48,
        { size = 13, color = "muted", width = width - 4 }
      )
    end
    local y = box.y + 70
    local upper, lower = halves(box, y + draw_figures(figures, box.x, y, box.w))
    draw_days(days, upper)
    draw_speeds("ranks.speed_by_day", speeds, lower)
  end
end

---@param entry luamino.ProfileEntry
---@return fun(box: luamino.Box)
function panels.mode(entry)
  local played, games, speeds = entry.totals, {}, {}
  if played then
    games =
      records.games({ category = played.id, finished = true, newest = true, count = MOST_GAMES })
  end
  for index, game in ipairs(games) do
    speeds[index] = game.pieces / math.max(game.seconds, 1)
  end
  local figures = {
    { strings.get("history.best"), entry.best and results.value(entry.best) or "–" },
    { strings.get("ranks.time_played"), duration(played and played.seconds or 0) },
    { strings.get("ranks.games"), format.number(played and played.games or 0) },
    table.unpack(entry.info and results.averages(games, entry.info) or {}),
  }
  return function(box)
    local y = box.y
    if entry.thresholds[1] then
      ladder.draw(entry.thresholds, entry.earned, box)
      y = y + ladder.HEIGHT + GAP
    end
    local upper, lower = halves(box, y + draw_figures(figures, box.x, y, box.w))
    draw_progress(games, nil, upper)
    draw_speeds("ranks.speed_by_game", speeds, lower)
  end
end

return panels
