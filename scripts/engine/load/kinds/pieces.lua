local hooks = require("engine.load.hooks")
local schema = require("engine.util.schema")
local shapes = require("engine.pieces.shapes")

local piece_fields = schema.record(schema.join(shapes.fields, {
  name = schema.text,
  color = schema.color,
  colors = schema.map(schema.color, "^[^.%G]$"),
  cells = schema.map(schema.integer(1, (1 << 32) - 1), "^[^.%G]$"),
  weight = schema.integer(0, 100),
  entry = schema.point,
}))

---@type luamino.Check
local function piece(value, place)
  local checked = piece_fields(value, place)
  if not checked then return end
  if not value.name then
    place:report("a piece needs a `name`")
  elseif checked.name == "" then
    place:at("name"):report("a name cannot be empty")
  end
  checked.place, checked.geometry = place, shapes.read(checked, value, place)
  return checked
end

---@type luamino.Kind
return {
  fields = schema.join(hooks.fields, { pieces = schema.list(piece, 1, 1000) }),
  verify = function(definition)
    local seen, weight = {}, 0
    for _, each in ipairs(definition.settings.pieces or {}) do
      if seen[each.name] then each.place:report("there is already a piece named %s", each.name) end
      seen[each.name], weight = true, weight + (each.weight or 1)
    end
    if weight == 0 then definition.place:report("`pieces` needs a piece with a weight above 0") end
  end,
}
