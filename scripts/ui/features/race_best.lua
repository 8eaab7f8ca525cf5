--- Puts the switch for racing the best game on the card of a mode that has one.
local category = require("host.replay.category")
local fault = require("host.base.fault")
local records = require("host.records")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.RaceBestFeature
---@field private app luamino.App
local RaceBest = {}
RaceBest.__index = RaceBest

---@param app luamino.App
---@return luamino.RaceBestFeature
function RaceBest.new(app)
  return setmetatable({ app = app }, RaceBest)
end

--- The switch, which the pause menu has too.
---@return luamino.Row
function RaceBest:row()
  local row = { label = strings.get("ghost.race_best"), order = 22 }
  function row.get()
    return self.app.settings:get("race_best")
  end
  function row.set(value)
    self.app:set("race_best", value)
  end
  return widgets.toggle(row)
end

---@param rows luamino.Row[]
---@param session luamino.Session
function RaceBest:mode_rows(rows, session)
  local ok, best = fault.catch(records.best, category(session))
  if ok and best then table.insert(rows, self:row()) end
end

return RaceBest
