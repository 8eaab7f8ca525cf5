--- Charts the game on the results screen: the player's speed, and the height of the stack.
local chart = require("ui.widgets.chart")
local core = require("luamino.core")
local past = require("host.play.past")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.ChartFeature
---@field play luamino.Play
---@field times integer[] of each lock
---@field heights integer[] of the stack after it
---@field seen_from integer the locks before this time were not seen
local Chart = {}
Chart.__index = Chart

local POINTS = 48
local LEAST_WINDOW_SECONDS = 3

---@param play luamino.Play
---@return luamino.ChartFeature
function Chart.new(play)
  return setmetatable({ play = play, times = {}, heights = {} }, Chart)
end

function Chart:start()
  self.times, self.heights, self.seen_from = {}, {}, self.play.session.time
end

--- Forgets the locks that were undone.
function Chart:rewound()
  local time = self.play.time
  self.seen_from = math.min(self.seen_from, time)
  while #self.times > 0 and self.times[#self.times] >= time do
    self.times[#self.times], self.heights[#self.heights] = nil, nil
  end
end

--- Finds the locks from before the game came on screen.
---@private
function Chart:add_past()
  local times, heights = {}, {}
  past(self.play.session, self.seen_from, function(event, view)
    if event.type ~= "lock" then return end
    times[#times + 1], heights[#heights + 1] = event.time, #view.rows
  end)
  self.heights = table.move(self.heights, 1, #self.heights, #heights + 1, heights)
  self.times, self.seen_from = table.move(self.times, 1, #self.times, #times + 1, times), 0
end

---@param event luamino.Event
function Chart:game_event(event)
  if event.type ~= "lock" then return end
  table.insert(self.times, event.time)
  table.insert(self.heights, #self.play.view.rows)
end

--- Pieces a second over a sliding window, and the stack's height, at even times.
---@return number[] speeds
---@return number[] heights
function Chart:sample()
  local times, total = self.times, self.play.view.now
  local second = core.FRAME * self.play.session.info.rate
  local span = math.max(LEAST_WINDOW_SECONDS * second, total / 12)
  local speeds, heights, first, last = {}, {}, 1, 0
  for point = 1, POINTS do
    local now = total * (point - 1) / (POINTS - 1)
    while times[last + 1] and times[last + 1] <= now do
      last = last + 1
    end
    while times[first] and times[first] < now - span do
      first = first + 1
    end
    speeds[point] = (last - first + 1) * second / math.max(second, math.min(span, now))
    heights[point] = self.heights[last] or 0
  end
  return speeds, heights
end

---@param results luamino.Results
function Chart:results(results)
  if self.play.view.match then return end
  self:add_past()
  if #self.times < 2 then return end
  local speeds, heights = self:sample()
  local peak = ("%.1f"):format(math.max(table.unpack(speeds)))
  function results.chart(box)
    chart({
      {
        label = strings.get("game.stack"),
        color = theme.color.muted,
        values = heights,
        max = self.play.view.height,
      },
      {
        label = strings.get("game.speed", { peak = peak }),
        color = theme.color.accent,
        values = speeds,
      },
    }, box)
  end
end

return Chart
