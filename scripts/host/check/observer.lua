--- Does with one game what the window would: it draws it, loads the images and sounds that it uses,
--- and notes what the game leaves to the next one.
local Lag = require("host.check.lag")
local assets = require("host.check.assets")
local sequel = require("host.play.sequel")

local DRAWN_FRAMES_A_SECOND = 60

---@class luamino.CheckObserver
---@field sequels table[] the `sequel` events so far
---@field progress table? as the game would save it
---@field slowness string? why the game is too slow to play, if it is
---@field private session luamino.Session
---@field private assets luamino.AssetTrial
---@field drawing luamino.Lag
local Observer = {}
Observer.__index = Observer

---@param session luamino.Session that keeps events
---@param script string to blame
---@param report luamino.Report
---@return luamino.CheckObserver
function Observer.new(session, script, report)
  local self = { session = session, sequels = {}, assets = assets.trial(script, report) }
  self.drawing = Lag.new(DRAWN_FRAMES_A_SECOND)
  return setmetatable(self, Observer)
end

--- Draws a frame. Raises a script's fault.
function Observer:look()
  local view = self.drawing:measure(self.session.view, self.session) ---@type luamino.View
  local slowness = self.drawing:end_frame()
  self.slowness = self.slowness or slowness and "drawing " .. slowness
  self.progress = view.progress
  self.assets:use(view.music, "music")
  for _, item in ipairs(view.drawing) do
    self.assets:use(item.asset, "image")
  end
  for _, event in ipairs(self.session:events()) do
    if event.type == "sound" then self.assets:use(event.asset, "effect") end
    if sequel.read(event) then table.insert(self.sequels, event) end
  end
end

function Observer:__close()
  self.assets:close()
end

return Observer
