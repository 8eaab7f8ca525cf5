--- The components that the scenes of the colour games have in common, to lay over the default's.
local panels = require("shared.panels")
local with = require("shared.with")

---@param inks { text: string, muted: string, accent: string, name: string? }
---@param components table<string, luamino.Component|false> the scene's own, which are returned
---@return table<string, luamino.Component|false>
return function(inks, components)
  components.stack = with(require("components.falling_stack"), components.stack or nil)
  components.chain_lamps = require("components.chain_lamps")
  components.fall_streaks = false
  return panels.inked(inks, components)
end
