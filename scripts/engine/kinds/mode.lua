local modifier = require("engine.kinds.modifier")
local schema = require("engine.schema")

---@type luamino.Kind
return {
  fields = schema.join(
    modifier.fields,
    { with = schema.list(schema.reference("modifier"), 0, 64) }
  ),
}
