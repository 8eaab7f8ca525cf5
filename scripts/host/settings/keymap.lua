--- Which key or gamepad button does what in a mode. The player's settings win over the mode's
--- default keys, and those win over ours.
local keys = require("host.settings.keys")
local schema = require("host.settings.schema")

local keymap = {}

---@class luamino.Keymap
---@field actions string[] the mode's, then the interface's
---@field action table<string, string> what each key does
---@field shortcuts string[] the actions that are shortcuts, which are not in those two
---@field shortcut table<string, string> the shortcut of each key or chord, as in `keys.shortcuts`
---@field owner table<string, string> the action of each key or chord, shortcuts included
---@field keys table<string, string[]> the keys that do each action
---@field wanted table<string, string[]> those, and the ones that it lost in a conflict
---@field conflicts luamino.KeyConflict[]

--- Two actions were given the same key, or the player's choice took another action's last one.
---@class luamino.KeyConflict
---@field key string
---@field winner string
---@field loser string

local DEFAULTS = {
  keys = {
    left = { "left" },
    right = { "right" },
    soft = { "down" },
    hard = { "up", "space" },
    cw = { "x" },
    ccw = { "z" },
    flip = { "a" },
    hold = { "c", "left_shift", "right_shift" },
    pause = { "escape" },
    restart = { "r" },
    fullscreen = { "f11" },
    screenshot = { "f12" },
    ["shortcut.undo"] = { "ctrl+z" },
    ["shortcut.redo"] = { "ctrl+y", "ctrl+shift+z" },
    ["shortcut.rewind"] = { "ctrl+left" },
    ["shortcut.advance"] = { "ctrl+right" },
    ["shortcut.rewind_far"] = { "ctrl+shift+left" },
    ["shortcut.advance_far"] = { "ctrl+shift+right" },
    ["shortcut.edit"] = { "ctrl+e" },
    ["shortcut.copy"] = { "ctrl+c" },
    ["shortcut.copy_game"] = { "ctrl+shift+c" },
    ["shortcut.paste"] = { "ctrl+v" },
    ["shortcut.solver"] = { "f6" },
    ["shortcut.hints"] = { "f8" },
    ["shortcut.debug"] = { "f3" },
    ["shortcut.step"] = { "f4" },
    ["shortcut.step_ten"] = { "shift+f4" },
    ["shortcut.run"] = { "f5" },
  },
  buttons = {
    left = { "dpad_left", "left_stick_left" },
    right = { "dpad_right", "left_stick_right" },
    soft = { "dpad_down", "left_stick_down" },
    hard = { "dpad_up", "left_stick_up" },
    cw = { "b" },
    ccw = { "a" },
    flip = { "y" },
    hold = { "left_bumper", "right_bumper" },
    pause = { "start" },
    restart = { "back" },
  },
}

keymap.DEFAULTS = DEFAULTS

local DIRECTIONS = { left = true, right = true, up = true, down = true }
local SPARE_BUTTONS = { "x", "right_trigger", "left_trigger", "right_thumb", "left_thumb" }
local OURS, MODE, PLAYER = 1, 2, 3

--- The gamepad follows the mode's arrow keys, and its other actions take the spare buttons in turn.
---@param action luamino.ActionInfo
---@param spare string[]
---@return string[]?
local function mode_buttons(action, spare)
  local buttons = {}
  for _, key in ipairs(action.keys or {}) do
    if DIRECTIONS[key] then
      table.move({ "dpad_" .. key, "left_stick_" .. key }, 1, 2, #buttons + 1, buttons)
    end
  end
  if #buttons > 0 then return buttons end
  if action.keys and not DEFAULTS.buttons[action.name] then return { table.remove(spare, 1) } end
end

--- What each action asks for, and on whose authority.
---@param actions luamino.ActionInfo[]
---@param settings luamino.Settings
---@param device luamino.Device
---@return { action: string, keys: string[], level: integer }[]
local function gather_claims(actions, settings, device)
  local claims, seen, spare = {}, {}, { table.unpack(SPARE_BUTTONS) }
  local function claim(action, suggested)
    if seen[action] then return end
    seen[action] = true
    local chosen = settings:get(schema.binding(device, action))
    claims[#claims + 1] = {
      action = action,
      keys = chosen or suggested or DEFAULTS[device][action] or {},
      level = chosen and PLAYER or suggested and MODE or OURS,
    }
  end
  for _, action in ipairs(actions) do
    if device == "keys" then
      claim(action.name, action.keys)
    else
      claim(action.name, action.buttons or mode_buttons(action, spare))
    end
  end
  for _, action in ipairs(keys.interface_actions) do
    claim(action)
  end
  for _, name in ipairs(keys.shortcuts) do
    claim("shortcut." .. name)
  end
  return claims
end

---@param actions luamino.ActionInfo[] a mode's `info.actions`
---@param settings luamino.Settings
---@param device luamino.Device? "keys" if nil
---@return luamino.Keymap
function keymap.new(actions, settings, device)
  local claims, owners = gather_claims(actions, settings, device or "keys"), {}
  for _, claim in ipairs(claims) do
    for _, key in ipairs(claim.keys) do
      if not owners[key] or owners[key].level < claim.level then owners[key] = claim end
    end
  end
  local map = { actions = {}, action = {}, keys = {}, wanted = {}, conflicts = {} }
  map.shortcuts, map.shortcut, map.owner = {}, {}, {}
  for _, claim in ipairs(claims) do
    local kept, wanted, shortcut = {}, {}, claim.action:match("^shortcut%.(.*)")
    for _, key in ipairs(claim.keys) do
      if owners[key] == claim then
        kept[#kept + 1], map.owner[key] = key, claim.action
        map[shortcut and "shortcut" or "action"][key] = shortcut or claim.action
      end
    end
    for _, key in ipairs(claim.keys) do
      local owner = owners[key]
      local clash = owner ~= claim
        and (owner.level == claim.level or owner.level == PLAYER and #kept == 0)
      if clash then
        table.insert(map.conflicts, { key = key, winner = owner.action, loser = claim.action })
      end
      if clash or owner == claim then wanted[#wanted + 1] = key end
    end
    table.insert(shortcut and map.shortcuts or map.actions, claim.action)
    map.keys[claim.action], map.wanted[claim.action] = kept, wanted
  end
  return map
end

return keymap
