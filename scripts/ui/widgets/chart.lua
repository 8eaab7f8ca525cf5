--- A line chart, with each series scaled to its own greatest value.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

---@class luamino.ChartSeries
---@field label string
---@field color luamino.Rgba
---@field values number[] evenly spaced, and not below 0
---@field max? number the value at the top

---@param series luamino.ChartSeries
---@param plot luamino.Box
local function draw_series(series, plot)
  local values, top = series.values, series.max or 1e-9
  for _, value in ipairs(values) do
    top = math.max(top, value)
  end
  local step = plot.w / math.max(1, #values - 1)
  for i = 2, #values do
    local x = plot.x + (i - 1) * step
    local from, to = plot.h * (1 - values[i - 1] / top), plot.h * (1 - values[i] / top)
    draw.line(x - step, plot.y + from, x, plot.y + to, series.color, 2)
  end
end

---@param all luamino.ChartSeries[]
---@param box luamino.Box
return function(all, box)
  draw.rect(box.x, box.y, box.w, box.h, theme.color.well, theme.radius)
  local x, plot = box.x + 12, { x = box.x + 12, y = box.y + 34, w = box.w - 24, h = box.h - 46 }
  for part = 0, 2 do
    draw.rect(plot.x, plot.y + plot.h * part / 2, plot.w, 1 / paint.scale, theme.color.grid)
  end
  for _, series in ipairs(all) do
    draw_series(series, plot)
    draw.rect(x, box.y + 15, 12, 3, series.color, 2)
    local style = { size = 13, color = "muted", width = box.x + box.w - x - 26 }
    x = x + 34 + paint.text(series.label, x + 18, box.y + 16, style)
  end
end
