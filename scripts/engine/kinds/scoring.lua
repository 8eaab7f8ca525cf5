--- A scoring system is hooks, which run before the mode's.
local hooks = require("engine.hooks")

---@type luamino.Kind
return { fields = hooks.fields }
