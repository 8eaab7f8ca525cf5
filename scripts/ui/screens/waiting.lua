--- Stands in for a game whose scripts do not load, and gives way to it at the next good save.
local Freshness = require("host.reload.freshness")
local Sources = require("host.sandbox.sources")
local Watch = require("host.reload.watch")
local fault = require("host.base.fault")
local key_hints = require("ui.widgets.key_hints")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")

---@class luamino.Waiting: luamino.Screen
---@field app luamino.App
---@field prepare fun(sources: luamino.Sources): luamino.Setup
---@field flags table<string, any>?
---@field message string
---@field freshness luamino.Freshness
---@field named luamino.Watch a zip file that cannot be unpacked is in no sources
local Waiting = {}
Waiting.__index = Waiting

---@param app luamino.App
---@param prepare fun(sources: luamino.Sources): luamino.Setup loads the game, or raises its fault
---@param flags table<string, any>? for the game's screen
---@param paths string[]? those that the user named
---@return luamino.Waiting
function Waiting.new(app, prepare, flags, paths)
  local self =
    { app = app, prepare = prepare, flags = flags, named = Watch.new(paths), message = "" }
  return setmetatable(self, Waiting)
end

---@private
function Waiting:attempt()
  local app, sources = self.app, Sources.new()
  local ok, problem = fault.catch(function()
    app:replace("play", self.prepare(sources), self.flags)
  end)
  self.freshness = Freshness.new(sources, true)
  if not ok then self.message = problem.message end
  app:animate()
end

function Waiting:update()
  if not self.freshness then self:attempt() end
end

--- The app's feature `reload` calls it ten times a second.
function Waiting:poll()
  if self.freshness and (self.named:changes() or self.freshness:is_stale()) then self:attempt() end
end

---@param w number
---@param h number
function Waiting:draw(w, h)
  local box = page.fault(self.message, 24, w, h)
  local note = { size = 15, color = "muted", width = box.w - 28 }
  paint.text(strings.get("tools.save_to_play"), box.x + 14, box.y + 14, note)
  key_hints.draw({ { "back" } }, w, h)
end

return Waiting
