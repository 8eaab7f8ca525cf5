local modifier = require("engine.load.kinds.modifier")
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  fields = schema.join(
    modifier.fields,
    { with = schema.list(schema.reference("modifier"), 0, 64) }
  ),
}
