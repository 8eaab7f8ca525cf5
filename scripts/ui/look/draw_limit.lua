--- Keeps a mod from drawing so much that the window stops answering.
local draw = require("luamino.draw")
local fault = require("host.base.fault")

--- In the units of `draw.counts`: about 16 layers over a whole screen of 1920 by 1080.
local LIMIT = 33e6

--- Makes a check to call after each thing that a mod draws. It raises a fault if that is too much.
---@param name string of the mod, for the message
---@param scale number pixels to a unit
---@return fun() check
return function(name, scale)
  local most = select(3, draw.counts()) + LIMIT * math.max(1, scale / 1.5) ^ 2
  return function()
    if select(3, draw.counts()) > most then
      fault.script("%s: it draws too much in one frame", name)
    end
  end
end
