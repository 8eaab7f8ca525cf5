--- What the game screen shows besides the game: its title, the countdown and the keys.
local action_hints = require("ui.screens.play.action_hints")
local banner = require("ui.playfield.banner")
local core = require("luamino.core")
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local overlays = {}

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
  if play.shows_banners ~= false and play.game:is_in_play() then
    banner.countdown(layout, play.game:countdown(), info.rate)
  elseif play.shows_banners ~= false and play.state == "over" and not play.dialog then
    banner.ending(strings.get("game." .. play.view.status), layout, play.view.status == "won")
  end
  local bots = play.game.bots
  local shows_keys = not (play.flags.second or bots and bots.boards[play.game.seat])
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
