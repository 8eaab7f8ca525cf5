--- The usual stack, which is cheap to keep, until cells fall in a cascade. Those are seen to move.
local falling = require("components.falling_stack")
local still = require("components.stack")

---@type luamino.Component
return {
  bounce = falling.bounce,
  event = falling.event,
  depends = function(self)
    return self.fall and self.scene.seconds, still.depends(self)
  end,
  draw = function(self, canvas)
    if self.fall then falling.update(self) end
    local stack = self.fall and falling or still
    stack.draw(self, canvas)
  end,
}
