--- A player made of a script; see scripts/types/bot.lua.
local mode = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  fields = {
    pick = schema.callable,
    think = schema.callable,
    speed = schema.number(0.1, 1000),
    nodes = schema.integer(1, 100000000),
    options = mode.fields.options,
  },
  verify = function(definition)
    local place = definition.place
    if not definition.settings.think then place:report("a bot needs a function `think`") end
    for name, option in pairs(definition.own.options or {}) do
      if name == "speed" or name == "nodes" then
        place:at("options"):at(name):report("every bot has this already")
      elseif option and option.setting then
        option.place:at("setting"):report("a bot's option sets nothing; read it in bot.options")
      end
    end
  end,
}
