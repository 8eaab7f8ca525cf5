--- Checks the setting `music`. A game never loads its music, so the setting stays a name. One that
--- means a script of the same mod becomes that script's full name, as an asset's is.
local host = require("luamino.host")
local schema = require("engine.util.schema")

---@type luamino.Check
return function(value, place)
  local name = schema.text(value, place)
  if not name or not place.script or name:find("/") and not name:find("%.lua$") then return name end
  local own = host.ask("find", "music", name, place.script, 1)
  return own and not own[2] and own[1] or name
end
