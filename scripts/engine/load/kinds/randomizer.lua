local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  fields = { new = schema.callable },
  verify = function(definition)
    if definition.settings.new then return end
    definition.place:report("a randomizer needs `new = function(pieces, random, game)`")
  end,
}
