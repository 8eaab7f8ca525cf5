--- The stars of a campaign's stages. One that is not earned is smaller as well as duller.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local stars = {}

local GOLD, WAIST = 0xf7c948ff, 0.48

---@param x number its centre
---@param y number
---@param size number
---@param is_earned boolean
function stars.one(x, y, size, is_earned)
  local points, radius = {}, size * (is_earned and 0.56 or 0.44)
  for corner = 0, 9 do
    local angle, reach = corner * math.pi / 5, corner % 2 == 0 and radius or radius * WAIST
    table.insert(points, x + reach * math.sin(angle))
    table.insert(points, y - reach * math.cos(angle))
  end
  draw.polygon(points, is_earned and GOLD or paint.fade(theme.color.muted, 0.4))
end

--- Three side by side.
---@param x number their centre
---@param y number
---@param size number of each
---@param earned integer
function stars.row(x, y, size, earned)
  for star = 1, 3 do
    stars.one(x + (star - 2) * size * 1.1, y, size, star <= earned)
  end
end

return stars
