--- A screen is hooks that draw and take events, in a sandbox of their own.
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  fields = {
    replaces = schema.text,
    on_open = schema.hook,
    on_event = schema.hook,
    on_draw = schema.hook,
  },
}
