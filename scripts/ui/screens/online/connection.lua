--- Shows how good the line to the server is.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

--- In milliseconds, the ping that each of the bars needs.
local BARS = { math.huge, 250, 150, 70 }

---@param client luamino.Client
---@param right number
---@param middle number
return function(client, right, middle)
  local trip = client.state == "connected" and (client.clock or {}).round_trip
  local ping = trip and trip // 1000000 or math.huge
  local color = theme.color[ping < BARS[3] and "good" or ping < BARS[2] and "accent" or "danger"]
  for bar, most in ipairs(BARS) do
    local height = 2 + 3 * bar
    local fill = ping < most and color or theme.color.line
    draw.rect(right - 23 + 5 * bar, middle + 7 - height, 3, height, fill, 1)
  end
  local label = trip and strings.get("online.ping", { ping = ping }) or "–"
  paint.text(label, right - 26, middle, { size = 13, color = "muted", align = "right" })
end
