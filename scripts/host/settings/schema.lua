--- Every setting, with its type and default. docs/play/settings.md describes them.
local keys = require("host.settings.keys")
local standalone = require("host.base.standalone")
local values = require("host.settings.values")

local schema = {}

---@class luamino.SettingSpec
---@field type luamino.ValueType
---@field default any nil for bindings, whose defaults depend on the mode
---@field handling? boolean whether it is a field of `luamino.Handling`
---@field follows? string for the second person's handling, the setting that is its default

--- In the order in which a new file lists them.
---@type string[]
schema.names = {}

--- What `language` may be.
schema.languages = { "auto", "en", "ja", "zh", "ko" }

---@type table<string, luamino.SettingSpec>
local specs = {}

---@param name string
---@param type luamino.ValueType
---@param default string? as it is written in the file
---@param handling boolean?
local function define(name, type, default, handling)
  specs[name] = { type = type, default = default and (type.read(default)), handling = handling }
  table.insert(schema.names, name)
  if not handling then return end
  specs["p2." .. name] = { type = type, follows = name }
  table.insert(schema.names, "p2." .. name)
end

define("das", values.duration, "10 frames", true)
define("arr", values.duration, "2 frames", true)
define("sdf", values.number_or(1, 1000, "instant"), "20", true)
define("dcd", values.duration, "0 frames", true)
define("drop_guard", values.duration, "1 frame", true)
define("keep_charge", values.switch, "on", true)
define("initial_turn", values.switch, "on", true)
define("initial_hold", values.switch, "on", true)
define("time_unit", values.choice({ "auto", "ms", "frames" }), "auto")
define("restart_hold", values.duration, "0 ms")
define("resume_countdown", values.switch, "on")
define("race_best", values.switch, "off")
define("effects_volume", values.percent(0, 100), "80%")
define("music_volume", values.percent(0, 100), "60%")
define("theme", values.id, standalone.game and standalone.game.theme or "default")
define("skin", values.id, "none")
define("patterns", values.switch, "off")
define("scene", values.id, "auto")
define("effects", values.percent(0, 100), "100%")
define("reduced_motion", values.switch, "off")
define("ghost", values.switch, "on")
define("grid", values.switch, "on")
define("previews", values.number_or(0, 16, "all"), "all")
define("finesse", values.switch, "off")
define("scale", values.percent(50, 200), "100%")
define("fullscreen", values.switch, "off")
define("vsync", values.switch, "on")
define("frame_cap", values.number_or(30, 1000, "none"), "240")
define("language", values.choice(schema.languages), "auto")
local screens = standalone.game and standalone.game.screens or {}
define("screens", values.list(values.id), screens[1] and table.concat(screens, ", ") or "none")
define("name", values.id, "Player")
define("server", values.id, "none")
define("dead_zone", values.percent(10, 90), "50%")

--- What `DEVICE.custom.ACTION` is, for any action that a mod may declare.
---@type table<string, luamino.SettingSpec>
local custom = {}

--- What the settings call each action that is not a mod's.
---@type table<string, string>
local our_actions = {}

for _, device in ipairs({ "keys", "buttons" }) do
  custom[device] = { type = values.list(values.input(device)) }
  for _, actions in ipairs({ keys.game_actions, keys.interface_actions }) do
    for _, action in ipairs(actions) do
      define(device .. "." .. action, custom[device].type)
      our_actions[action] = action
    end
  end
  for _, name in ipairs(keys.shortcuts) do
    define(
      device .. "." .. name,
      device == "keys" and values.list(values.chord) or custom[device].type
    )
    our_actions["shortcut." .. name] = name
  end
end

local CUSTOM = "^custom%.[%l%d_]+$"

---@type table<string, true>
local is_game_action = {}
for _, action in ipairs(keys.game_actions) do
  is_game_action[action] = true
end

---@param name string
---@return luamino.SettingSpec?
function schema.find(name)
  local shared = name:match("^keys%.p[12]%.(.*)")
  if shared then return (is_game_action[shared] or shared:find(CUSTOM)) and custom.keys or nil end
  local device, action = name:match("^(%l+)%.(.*)")
  return specs[name] or device and action:find(CUSTOM) and custom[device] or nil
end

--- The name of the setting that binds an action.
---@param device luamino.Device
---@param action string or as "p2.left", for one of two people at a keyboard
---@return string
function schema.binding(device, action)
  local player, name = action:match("^(p[12]%.)(.*)")
  name = name or action
  local ours = (is_game_action[name] or not player) and our_actions[name]
  name = ours or ("custom." .. name:lower():gsub("[^%l%d_]", "_"))
  return device .. "." .. (player or "") .. name
end

return schema
