--- The key hints, which the game screen shows for the first seconds of a game.
local action_hints = require("ui.screens.play.action_hints")
local copy = require("host.base.copy")
local core = require("luamino.core")
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local overlays = {}

local HINT_SECONDS, HINT_FADE, STRIP = 8, 1, 44

--- An online match has its ping in the corner.
local PING_MARGIN = 110

--- The key hints, and the keymap and theme that they were last drawn for.
local hints_layer, hinted_map, hinted_colors = draw.layer(), nil, nil

---@param play luamino.Play
---@param w number
---@param h number
local function draw_hints(play, w, h)
  local device = key_hints.device
  local bound, is_online = play.controls.maps[device].keys, play.game.online ~= nil
  local unused = { restart = is_online and {} or nil, hold = not play.view.has_hold and {} or nil }
  local hints = action_hints(play.session.info, copy(bound, unused), device)
  for _, hint in ipairs(is_online and hints or {}) do
    if hint.is_exit then hint[2] = strings.get("online.menu") end
  end
  if key_hints.are_hidden then return end
  -- They are in the theme's colours, which a scene's own may not suit.
  draw.rect(0, h - STRIP, w, STRIP, theme.color.background)
  key_hints.draw(hints, w, h, is_online and PING_MARGIN or nil)
end

---@param play luamino.Play
---@param w number
---@param h number
function overlays.draw(play, w, h)
  local info = play.session.info
  local seconds = play.time / core.FRAME / info.rate
  local bots = play.game.bots
  local is_spectator = play.game.online and not play.game.online.seat
  local shows_keys = not (play.flags.second or is_spectator or bots and bots.boards[play.game.seat])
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
