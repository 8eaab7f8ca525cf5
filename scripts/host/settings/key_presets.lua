--- Ready-made sets of keys, for people who come from other games.
local keys = require("host.settings.keys")

local key_presets = {}

--- In the order in which they are offered.
key_presets.names = { "luamino", "guideline", "wasd", "tetrio", "jstris" }

--- By action, its keys. An action that is left out has its default. Ctrl turns the piece in the
--- guideline and in TETR.IO, but here it is kept for undo. Up is the sonic drop of the modes that
--- have one, so a preset that takes Up gives that another key.
-- stylua: ignore
local PRESETS = {
  luamino = {},
  guideline = { hard = "space", cw = "up x", sonic = "s", pause = "escape f1" },
  wasd = {
    left = "a", right = "d", soft = "s", hard = "w", sonic = "space",
    ccw = "left", cw = "right", flip = "up", hold = "left_shift right_shift",
  },
  tetrio = {
    left = "left kp_4", right = "right kp_6", soft = "down kp_2", hard = "space kp_8", sonic = "s",
    ccw = "z kp_3 kp_7", cw = "up x kp_1 kp_5 kp_9", hold = "c left_shift right_shift kp_0",
  },
  jstris = { hard = "space", cw = "up", sonic = "s", hold = "c", restart = "f4 r" },
}

local ACTIONS = { "pause", "restart", table.unpack(keys.game_actions) }

--- The keys that a preset gives an action, or nil for the default.
---@param name string
---@param action string
---@return string[]?
function key_presets.keys(name, action)
  local written, list = PRESETS[name][action], {}
  for key in (written or ""):gmatch("%S+") do
    list[#list + 1] = key
  end
  return written and list
end

--- Gives every action of one person the keys of a preset. The settings are yet to be saved.
---@param name string
---@param settings luamino.Settings
function key_presets.apply(name, settings)
  for _, action in ipairs(ACTIONS) do
    settings:set("keys." .. action, key_presets.keys(name, action))
  end
  -- The debug overlay's step would be left with no key.
  if (PRESETS[name].restart or ""):find("f4") and not settings:get("keys.step") then
    settings:set("keys.step", { "f9" })
    settings:set("keys.step_ten", settings:get("keys.step_ten") or { "shift+f9" })
  end
end

return key_presets
