--- A scoring system is hooks, which run before the mode's.
local hooks = require("engine.load.hooks")

---@type luamino.Kind
return { fields = hooks.fields }
