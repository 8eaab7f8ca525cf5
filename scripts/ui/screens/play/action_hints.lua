--- Key hints for a game's actions, as they are bound.
local format = require("ui.text.format")
local strings = require("ui.text.strings")

--- Actions that share a hint, after the key of its string.
local GROUPS = {
  { "game.hint_move", "left", "right" },
  { "game.hint_turn", "ccw", "cw" },
  { "settings.action_soft", "soft" },
  { "settings.action_hard", "hard" },
  { "settings.action_hold", "hold" },
  { "game.hint_flip", "flip" },
  { "settings.action_sonic", "sonic" },
  { "settings.action_pause", "pause" },
  { "game.hint_restart", "restart" },
}

local BY_HAND = { target_previous = true, target_next = true }

--- The mode's own actions come first, as they are the ones that nobody knows.
---@param info luamino.Info
---@param bound table<string, string[]> each action's keys or buttons
---@param device luamino.Device
---@return luamino.KeyHint[]
return function(info, bound, device)
  local hints, has = {}, { pause = true, restart = true }
  for _, action in ipairs(info.actions) do
    has[action.name] = true
  end
  local function add(title, ...)
    local is_exit = ... == "pause"
    local labels = {}
    for _, action in ipairs({ ... }) do
      labels[#labels + 1] = format.hinted(device, has[action] and bound[action] or {})
    end
    local label = table.concat(labels, " ")
    if labels[1] then hints[#hints + 1] = { label, title, button = label, is_exit = is_exit } end
  end
  local strategies = {}
  for _, action in ipairs(info.actions) do
    if action.strategy then
      table.insert(strategies, action.name)
    elseif action.title and not (strategies[1] and BY_HAND[action.name]) then
      add(strings.translate(action.title, info.translations), action.name)
    end
  end
  if strategies[1] then
    add(strings.get("royale.target"), table.unpack(strategies))
    add(strings.translate("By hand"), "target_previous", "target_next")
  end
  for _, group in ipairs(GROUPS) do
    add(strings.get(group[1]), table.unpack(group, 2))
  end
  return hints
end
