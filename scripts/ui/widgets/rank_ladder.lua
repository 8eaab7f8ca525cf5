--- A mode's five ranks side by side, each with what it takes.
local medal = require("ui.widgets.medal")
local paint = require("ui.look.paint")
local results = require("ui.text.results")

local ladder = { HEIGHT = 44 }

--- Where a rank has less room than this, its medal says its name.
local NAMED_WIDTH = 92

---@param thresholds luamino.Threshold[]
---@param earned integer
---@param box luamino.Box
---@param swell? number how much larger the last medal that was earned is, as it arrives
function ladder.draw(thresholds, earned, box, swell)
  local width, y = box.w / #thresholds, box.y + ladder.HEIGHT / 2
  local is_named = width >= NAMED_WIDTH
  local size = is_named and 28 or 18
  for rank, threshold in ipairs(thresholds) do
    local x = box.x + (rank - 1) * width
    medal(rank, x + size / 2, y, size * (rank == earned and swell or 1), rank <= earned)
    local color = rank == earned + 1 and "accent" or rank > earned and "muted" or nil
    local style = { size = 12, color = color, width = width - size - 8 }
    if is_named then paint.text(results.rank(rank), x + size + 6, y - 8, style) end
    style.font, style.size = "bold", is_named and 14 or 12
    local text = results.figure(threshold):gsub("(:%d%d)%.00$", "%1")
    paint.text(text, x + size + 6, y + (is_named and 8 or 0), style)
  end
end

return ladder
