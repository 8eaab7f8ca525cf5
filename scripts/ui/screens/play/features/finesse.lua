--- Counts finesse faults for the results. With the setting `finesse`, it also shows each one, with
--- the shorter inputs.
local Finesse = require("host.search.finesse")
local live_queries = require("host.search.live_queries")
local draw = require("luamino.draw")
local format = require("ui.text.format")
local note = require("ui.screens.play.note")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.FinesseFeature
---@field play luamino.Play
---@field is_played? boolean by a person
---@field fits? boolean whether the coach's model of this game is true
---@field finesse luamino.Finesse
---@field time integer of the last frame
---@field heard integer how much of a replay's `session.inputs` the coach has been told of
---@field tip? { piece: string, moves: luamino.Move[], at: number }
local Feature = {}
Feature.__index = Feature

local TIP_SECONDS, FADE_SECONDS = 4, 0.5

---@param play luamino.Play
---@return luamino.FinesseFeature?
function Feature.new(play)
  local replay = play.flags.replay
  if replay and (replay.setup.match or not play.app.settings:get("finesse")) then return nil end
  return setmetatable({ play = play, finesse = Finesse.new(), time = 0, heard = 0 }, Feature)
end

function Feature:start()
  self.finesse, self.tip, self.time = Finesse.new(), nil, self.play.time
  local play = self.play
  self.fits = not play.flags.bots and live_queries.fits(play.session, "finesse")
  if not live_queries.applies(play.session) and play.app.settings:get("finesse") then
    play.app:warn(strings.get("perfect_clear.other_engine"))
  end
end

function Feature:update()
  if self.play.time < self.time then self.finesse:skip() end
  self.time = self.play.time
end

--- In a replay, the count starts again wherever the viewer has moved to.
function Feature:rewound()
  if not self.play.flags.replay then return end
  self.finesse, self.tip, self.heard = Finesse.new(), nil, #self.play.session.inputs
end

--- A replay's inputs go straight to its session, so the coach reads them there.
---@private
function Feature:follow_replay()
  local inputs = self.play.session.inputs
  for at = self.heard + 1, #inputs, 3 do
    local time = inputs[at] --[[@as integer]]
    local action = inputs[at + 1] --[[@as string]]
    local down = inputs[at + 2] --[[@as boolean]]
    self:input(time, action, down)
  end
  self.heard = #inputs
end

--- A mode with a field named "faults" counts them itself.
---@return boolean
function Feature:applies()
  local play = self.play
  if not (self.fits and live_queries.applies(play.session)) then return false end
  for _, field in ipairs(play.view.fields) do
    if field.name == "faults" then return false end
  end
  return true
end

---@param time integer
---@param action string
---@param down boolean
function Feature:input(time, action, down)
  if down and self:applies() then
    self.is_played = true
    self.finesse:press(time, action)
  end
end

---@param event luamino.Event
function Feature:game_event(event)
  local play = self.play
  if play.flags.replay then self:follow_replay() end
  if event.type ~= "spawn" and not (event.type == "lock" and self.is_played) then return end
  local shorter = self:applies() and self.finesse:event(event, play.session, play.view)
  if shorter and play.app.settings:get("finesse") then
    self.tip = { piece = event.piece, moves = shorter, at = play.app.seconds }
  end
end

---@param rows luamino.Row[]
function Feature:pause_rows(rows)
  if not self:applies() then return end
  local app, row = self.play.app, { label = strings.get("settings.finesse"), order = 41 }
  function row.get()
    return app.settings:get("finesse")
  end
  function row.set(on)
    app:set("finesse", on)
  end
  table.insert(rows, widgets.toggle(row))
end

---@param layout luamino.Layout
---@param w number
function Feature:draw(layout, w)
  local tip = self.tip
  local left = tip and tip.at + TIP_SECONDS - self.play.app.seconds or 0
  local is_shown = self.play.state == "running" or self.play.flags.replay
  if not tip or left <= 0 or not is_shown then return end
  local lines = { strings.get("finesse.shorter", { piece = tip.piece }) }
  for _, move in ipairs(tip.moves) do
    lines[#lines + 1] = strings.find("finesse." .. move) or strings.get("settings.action_" .. move)
  end
  if self.play.controls.maps.keys.keys.hard then
    lines[#lines + 1] = strings.get("settings.action_hard")
  end
  local title = strings.get("finesse.count", { count = format.number(self.finesse.faults) })
  draw.opacity(math.min(1, left / FADE_SECONDS))
  note(layout, w, 0.55, title, "accent", table.concat(lines, "\n"))
  draw.opacity(1)
end

---@param results luamino.Results
function Feature:results(results)
  if self.finesse.judged == 0 then return end
  table.insert(
    results.figures,
    { strings.get("finesse.faults"), format.number(self.finesse.faults) }
  )
  local share = 1000 * self.finesse.clean // self.finesse.judged / 10
  table.insert(results.figures, { strings.get("ranks.finesse"), ("%.1f%%"):format(share) })
end

return Feature
