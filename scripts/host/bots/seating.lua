--- Who sits at the boards of a game besides the player, as a recording keeps it.
local fault = require("host.base.fault")
local resolve = require("host.mods.resolve")

local seating = {}

---@class luamino.Seating
---@field bots? luamino.BotSpec[] as they were asked for; see `Bots.line_up`
---@field second? "keyboard"|"gamepad" what a second person plays with

--- A recording may come from anyone and go to anyone, so it holds no command and no path.
---@param bots luamino.BotSpec[]?
---@param second? "keyboard"|"gamepad"
---@return luamino.Seating? seating nil unless each bot is named by its id
function seating.of(bots, second)
  local kept = bots and {}
  for i, bot in ipairs(bots or {}) do
    local is_id = bot.id and not bot.id:find("^@")
    if not (is_id and select(2, fault.catch(resolve.pin, bot.id)) == bot.id) then return nil end
    kept[i] = { id = bot.id, options = bot.options }
  end
  return { bots = kept, second = second }
end

return seating
