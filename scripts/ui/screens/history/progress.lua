--- The chart of a player's progress: a dot for each game that counts, and a line for the best so
--- far. Better is always higher.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local results = require("ui.text.results")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local AXIS_WIDTH = 78
local AXIS = { size = 13, color = "muted", align = "right", width = AXIS_WIDTH - 16 }

---@param games luamino.Record[]
---@return luamino.Record[] ranked
---@return luamino.Record? worst
---@return luamino.Record? best
local function ranked_games(games)
  local ranked, worst, best = {}, nil, nil
  for _, game in ipairs(games) do
    if game.merit then
      ranked[#ranked + 1] = game
      worst = worst and worst.merit <= game.merit and worst or game
      best = best and best.merit >= game.merit and best or game
    end
  end
  return ranked, worst, best
end

---@param games luamino.Record[] oldest first
---@param chosen luamino.Record? is ringed
---@param box luamino.Box
return function(games, chosen, box)
  local ranked, worst, best = ranked_games(games)
  draw.rect(box.x, box.y, box.w, box.h, theme.color.well, theme.radius)
  if not (ranked[2] and worst and best) then
    local style = { size = 15, color = "muted", align = "center", width = box.w - 24 }
    paint.text(strings.get("history.no_chart"), box.x + box.w / 2, box.y + box.h / 2, style)
    return
  end
  local plot =
    { x = box.x + AXIS_WIDTH, y = box.y + 20, w = box.w - AXIS_WIDTH - 20, h = box.h - 40 }
  for y, game in pairs({ [plot.y] = best, [plot.y + plot.h] = worst }) do
    draw.rect(plot.x, y, plot.w, 1 / paint.scale, theme.color.grid)
    paint.text(results.value(game), plot.x - 12, y, AXIS)
  end
  local span, last_x, record_y = math.max(best.merit - worst.merit, 1e-9), nil, math.huge
  for index, game in ipairs(ranked) do
    local x = plot.x + plot.w * (index - 1) / (#ranked - 1)
    local y = plot.y + plot.h * (best.merit - game.merit) / span
    local is_record = y < record_y
    if last_x then
      draw.line(last_x, record_y, x, record_y, theme.color.good, 2)
      if is_record then draw.line(x, record_y, x, y, theme.color.good, 2) end
    end
    draw.rect(x - 3, y - 3, 6, 6, theme.color[is_record and "good" or "muted"], 3)
    if game == chosen then draw.outline(x - 7, y - 7, 14, 14, theme.color.accent, 7, 2) end
    last_x, record_y = x, math.min(record_y, y)
  end
end
