--- Shows which actions the player of a replay is holding, as a row of keys.
local core = require("luamino.core")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local key_display = { HEIGHT = 34 }

--- A tap shorter than a frame still has to be seen.
local AFTERGLOW = 4 * core.FRAME

--- No action is searched for further back than this many inputs.
local REACH = 200

local SIGNS = { left = "←", right = "→", soft = "↓", cw = "↻", ccw = "↺", flip = "180" }

--- How brightly each action is lit, from 0 to 1.
---@param session luamino.Session
---@return table<string, number>
local function brightness(session)
  local inputs, lit = session.inputs, {}
  for at = #inputs - 2, math.max(1, #inputs - 3 * REACH), -3 do
    local glow = inputs[at + 2] and 1 or 0.6 * (1 - (session.time - inputs[at]) / AFTERGLOW)
    lit[inputs[at + 1]] = lit[inputs[at + 1]] or math.max(0, glow)
  end
  return lit
end

---@param session luamino.Session
---@param w number the window's width
---@param bottom number
function key_display.draw(session, w, bottom)
  local actions, lit = session.info.actions, brightness(session)
  local pitch = math.min(92, (w - 24) / math.max(1, #actions))
  for index, action in ipairs(actions) do
    local x, glow = (w - pitch * #actions) / 2 + (index - 1) * pitch, lit[action.name] or 0
    local label = action.title and strings.translate(action.title, session.info.translations)
      or SIGNS[action.name]
      or strings.find("settings.action_" .. action.name)
      or action.name
    local color = paint.mix(theme.color.raised, theme.color.accent, glow)
    draw.rect(x + 2, bottom - 28, pitch - 4, 26, color, theme.radius / 2)
    local style = { font = "bold", size = 13, align = "center", width = pitch - 10 }
    style.color = glow > 0.5 and "on_accent" or "muted"
    paint.text(label, x + pitch / 2, bottom - 15, style)
  end
end

return key_display
