local catalog = require("host.catalog")
local fault = require("host.base.fault")
local rules = require("host.online.rules")

--- The rules that a new room starts with: those that the player last chose, if they still load.
---@param app luamino.App
---@param takes_mods boolean whether the server is known to
---@return luamino.Setup
---@return luamino.RoomRules
return function(app, takes_mods)
  local last = app.features.named.choices:of_screen("online")
  local setup = { mode = last.mode, match = last.match, rounds = last.rounds }
  if last.mode then
    local loads, packed = fault.catch(app.attempt, app, rules.pack, setup)
    if loads and (takes_mods or not packed.files) then return setup, packed end
  end
  setup = { mode = "zen", match = "versus", rounds = catalog.load("match", "versus").rounds }
  return setup, rules.pack(setup)
end
