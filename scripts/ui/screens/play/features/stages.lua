--- Offers the browser of a mode's stages, such as its puzzles, on pausing and on the results.
local dialogs = require("ui.screens.play.dialogs")
local stages = require("host.play.stages")

---@class luamino.StagesFeature
---@field play luamino.Play
---@field stages luamino.Stages?
local Stages = {}
Stages.__index = Stages

---@param play luamino.Play
---@return luamino.StagesFeature?
function Stages.new(play)
  if play.request.match or play.request.stage or play.flags.replay then return nil end
  return setmetatable({ play = play }, Stages)
end

---@param event luamino.Event
function Stages:game_event(event)
  self.stages = stages.read(event) or self.stages
end

function Stages:browse()
  local play, offered = self.play, self.stages --[[@as luamino.Stages]]
  play.app:push("stages", offered, play.session.info, function(number)
    play.game.sequel.next = { [offered.option] = number }
    play:restart("next")
  end)
end

---@param rows luamino.Row[]
function Stages:pause_rows(rows)
  if self.stages then dialogs.add_button(rows, "stages.browse", 22, self.browse, self) end
end

---@param results luamino.Results
function Stages:results(results)
  self:pause_rows(results.rows)
end

return Stages
