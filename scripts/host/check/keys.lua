--- Warns of an action that a definition's default keys leave with none.
local keymap = require("host.settings.keymap")
local place = require("host.check.place")

--- Those of a player who has bound nothing.
---@type any
local NO_SETTINGS = { get = function() end }

---@param script string
---@param actions luamino.ActionInfo[] of a game with it
---@param report luamino.Report
return function(script, actions, report)
  local map = keymap.new(actions, NO_SETTINGS)
  for i, name in ipairs(map.actions) do
    local key = not map.keys[name][1] and keymap.new({ actions[i] }, NO_SETTINGS).keys[name][1]
    if key then
      local taker = map.action[key]
      local message = "%s: warning: `%s` takes the key %s, and so `%s` has none"
      report:warn(message:format(place(script, { "actions", taker, "keys" }), taker, key, name))
    end
  end
end
