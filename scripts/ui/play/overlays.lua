--- What the game screen shows besides the game: its title, the countdown and the keys.
local core = require("luamino.core")
local draw = require("luamino.draw")
local format = require("ui.format")
local page = require("ui.page")
local paint = require("ui.paint")
local strings = require("ui.strings")
local theme = require("ui.theme")

--- COUNT_SECONDS is how long each number of the countdown shows.
local overlays = { COUNT_SECONDS = 0.5 }

local HINT_SECONDS, HINT_FADE = 8, 1

--- Actions that share a hint.
local GROUPS = {
  { "game.hint_move", "left", "right" },
  { "game.hint_turn", "ccw", "cw" },
  { "game.hint_soft", "soft" },
  { "game.hint_hard", "hard" },
  { "game.hint_hold", "hold" },
  { "game.hint_flip", "flip" },
  { "game.hint_sonic", "sonic" },
  { "game.hint_pause", "pause" },
  { "game.hint_restart", "restart" },
}

--- The key hints, and the keymap and theme that they were last drawn for.
local hints_layer, hinted_keys, hinted_colors = draw.layer(), nil, nil

--- The mode's own actions come first, as they are the ones that nobody knows.
---@param play luamino.Play
---@return luamino.Hint[]
local function key_hints(play)
  local hints, info, keys = {}, play.session.info, play.keymap.keys
  local function add(title, ...)
    local labels = {}
    for _, action in ipairs({ ... }) do
      local bound = keys[action] or {}
      local key = bound[2] == "space" and "space" or bound[1]
      labels[#labels + 1] = key and format.key(key)
    end
    if #labels > 0 then hints[#hints + 1] = { table.concat(labels, " "), title } end
  end
  for _, action in ipairs(info.actions) do
    if action.title then add(strings.translate(action.title, info.translations), action.name) end
  end
  for _, group in ipairs(GROUPS) do
    if group[2] ~= "hold" or play.view.has_hold then
      add(strings.get(group[1]), table.unpack(group, 2))
    end
  end
  return hints
end

---@param play luamino.Play
---@param w number
---@param h number
local function draw_hints(play, w, h)
  page.hints(key_hints(play), w, h)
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
    local is_same = hinted_keys == play.keymap and hinted_colors == theme.color
    hinted_keys, hinted_colors = play.keymap, theme.color
    hints_layer:draw(is_same, draw_hints, play, w, h)
    draw.opacity(1)
  end
end

return overlays
