--- What the game screen shows besides the game: its title, the countdown and the keys.
local action_hints = require("ui.play.action_hints")
local core = require("luamino.core")
local draw = require("luamino.draw")
local key_hints = require("ui.key_hints")
local paint = require("ui.paint")
local strings = require("ui.strings")
local theme = require("ui.theme")

--- COUNT_SECONDS is how long each number of the countdown shows.
local overlays = { COUNT_SECONDS = 0.5 }

local HINT_SECONDS, HINT_FADE = 8, 1

--- The key hints, and the keymap and theme that they were last drawn for.
local hints_layer, hinted_map, hinted_colors = draw.layer(), nil, nil

---@param play luamino.Play
---@param w number
---@param h number
local function draw_hints(play, w, h)
  local device = key_hints.device
  key_hints.draw(action_hints(play.session.info, play.controls.maps[device].keys, device), w, h)
end

---@param text string
---@param layout luamino.Layout
---@param size number in units
---@param color string
local function banner(text, layout, size, color)
  local well = layout.well
  local style = { font = "heading", size = size * layout.unit, align = "center", color = color }
  style.width = math.max(well.w - layout.unit, 5 * layout.unit)
  paint.text(text, well.x + well.w / 2, well.y + well.h * 0.42, style)
end

---@param play luamino.Play
---@param layout luamino.Layout
---@param seconds number since play began
local function draw_countdown(play, layout, seconds)
  if play.state ~= "running" or seconds >= 0 then return end
  local left = -seconds / overlays.COUNT_SECONDS
  draw.opacity(theme.reduced_motion and 1 or 0.25 + (left - math.ceil(left) + 1) * 1.5)
  banner(("%d"):format(math.ceil(left)), layout, 4, "accent")
  draw.opacity(1)
end

---@param play luamino.Play
---@param layout luamino.Layout
local function draw_ending(play, layout)
  if play.state ~= "over" or play.dialog then return end
  local well, status = layout.well, play.view.status
  draw.rect(well.x, well.y, well.w, well.h, paint.fade(theme.color.well, 0.7))
  banner(strings.get("game." .. status), layout, 1.4, status == "won" and "accent" or "text")
end

---@param play luamino.Play
---@param layout luamino.Layout
---@param w number
---@param h number
function overlays.draw(play, layout, w, h)
  local info = play.session.info
  local seconds = play.time / core.FRAME / info.rate
  local left = layout.left
  local style = { font = "heading", size = 0.62 * layout.unit, color = "muted", width = left.w }
  local title = strings.translate(info.title, info.translations)
  paint.text(title, left.x + 2, left.y - 0.75 * layout.unit, style)
  if play.shows_banners ~= false then
    draw_countdown(play, layout, seconds)
    draw_ending(play, layout)
  end
  local shows_keys = play.shows_keys or play.shows_keys == nil and play.driver == play.session
  if play.state == "running" and seconds < HINT_SECONDS and shows_keys then
    draw.opacity((HINT_SECONDS - seconds) / HINT_FADE)
    local map = play.controls.maps[key_hints.device]
    local is_same = hinted_map == map and hinted_colors == theme.color
    hinted_map, hinted_colors = map, theme.color
    hints_layer:draw(is_same, draw_hints, play, w, h)
    draw.opacity(1)
  end
end

return overlays
