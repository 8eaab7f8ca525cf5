--- Lets a mode say what Play again plays, and put Next among the results.
local sequel = require("host.play.sequel")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.SequelFeature
---@field play luamino.Play
---@field offered luamino.Sequel
---@field goes_on boolean? whether the game that is being started is the next
---@field kept table<string, luamino.OptionValue>? what the sequels so far have changed
local Feature = {}
Feature.__index = Feature

---@param play luamino.Play
---@return luamino.SequelFeature?
function Feature.new(play)
  if play.flags.replay then return nil end
  return setmetatable({ play = play, offered = {} }, Feature)
end

---@param event luamino.Event
function Feature:game_event(event)
  self.offered = sequel.read(event) or self.offered
end

---@private
---@return table<string, luamino.OptionValue>?
function Feature:changes()
  return sequel.options(self.kept, self.offered[self.goes_on and "next" or "again"])
end

---@param setup luamino.Setup
function Feature:prepare(setup)
  setup.options = sequel.options(setup.options, self:changes())
end

function Feature:start()
  self.kept, self.offered = self:changes(), {}
end

---@param results luamino.Results
function Feature:results(results)
  if not self.offered.next then return end
  local function go_on()
    self.goes_on = true
    self.play:restart()
    self.goes_on = false
  end
  local row = { label = strings.get("sequel.next"), order = 10, run = go_on }
  table.insert(results.rows, widgets.button(row))
end

return Feature
