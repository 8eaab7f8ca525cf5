--- The components that the scenes of tiles and dotted letters have in common.
local panels = require("shared.panels")
local pixelated = require("shared.pixelated")

--- The colours of a scene's text.
---@class luamino.RetroInks
---@field text string
---@field muted string
---@field accent string
---@field only string? for all text

---@param inks luamino.RetroInks
---@param components table<string, luamino.Component|false> the scene's own, which are returned
---@return table<string, luamino.Component|false>
return function(inks, components)
  local written =
    { "hold", "queue", "fields", "rates", "title", "back_to_back", "callouts", "banner" }
  for _, name in ipairs(written) do
    components[name] = pixelated(require("components." .. name), { ink = inks.only })
  end
  components.name = pixelated(require("components.player_name"), { ink = inks.only })
  components.stack = require("components.tile_stack")
  components.attacks = require("effects.attacks")
  components.garbage_timer = require("components.garbage_timer")
  components.round_figures = require("components.round_figures")
  return panels.inked(inks, components)
end
