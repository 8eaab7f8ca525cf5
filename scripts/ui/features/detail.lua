--- Times the frames of a running game, so that its scene is told to draw less when they are late.
--- The level is kept from game to game, as it is a fact about the machine.
local Detail = require("host.scene.detail")

---@class luamino.DetailFeature
---@field detail luamino.Detail
---@field private app luamino.App
---@field private shown_at? number the time of the last frame, if a game was running in it
local Feature = {}
Feature.__index = Feature

---@param app luamino.App
---@return luamino.DetailFeature
function Feature.new(app)
  return setmetatable({ app = app, detail = Detail.new() }, Feature)
end

function Feature:presented()
  local app, settings = self.app, self.app.settings
  if self.shown_at then
    local period = settings:get("vsync") and 0 or 1 / settings:get("frame_cap")
    self.detail:frame(app.seconds - self.shown_at, period)
  end
  local top = app:top() --[[@as any]]
  self.shown_at = top.playfield and top.playfield:is_running() and app.seconds or nil
end

return Feature
