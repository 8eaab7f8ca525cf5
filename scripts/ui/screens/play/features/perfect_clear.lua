--- F6 shows whether a perfect clear is still possible, and how. It counts as a hint.
local LiveSolver = require("host.search.live_solver")
local board = require("ui.playfield.board")
local busy = require("host.base.busy")
local live_queries = require("host.search.live_queries")
local note = require("ui.screens.play.note")
local paint = require("ui.look.paint")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.PerfectClearFeature
---@field play luamino.Play
---@field solver luamino.LiveSolver? while it is switched on
---@field is_stale boolean
---@field watched luamino.Session? that the solver last looked at
---@field time integer when that was last seen
local Feature = {}
Feature.__index = Feature

local CHANGES = { spawn = true, lock = true, garbage = true }

---@param play luamino.Play
---@return luamino.PerfectClearFeature
function Feature.new(play)
  return setmetatable({ play = play, is_stale = true, time = 0 }, Feature)
end

---@param on boolean
function Feature:switch(on)
  self:stop()
  local session = self.play.session
  self.solver = on and live_queries.fits(session, "solver") and LiveSolver.new() or nil
  if on and not self.solver then
    local cause = live_queries.applies(session) and "other_rules" or "other_engine"
    self.play.app:warn(strings.get("perfect_clear." .. cause))
  end
  self.play.app:animate()
end

function Feature:stop()
  if self.solver then self.solver:close() end
  self.is_stale = true
end

Feature.rewound = Feature.stop

---@param event luamino.InputEvent
---@return boolean?
function Feature:event(event)
  if shortcuts.pressed(self.play, event) ~= "solver" or event.repeated then return end
  self:switch(not self.solver)
  return true
end

---@param rows luamino.Row[]
function Feature:pause_rows(rows)
  -- The pause menu does not wait for slow scripts. Switching the solver on asks again.
  local is_known, fits = false, false
  if not self.play.game.is_stopped then
    is_known, fits = busy.attempt("delay", live_queries.fits, self.play.session, "solver")
  end
  if is_known and not (fits or self.solver) then return end
  local row = {
    label = strings.get("settings.shortcut_solver"),
    order = 40,
    shortcut = shortcuts.label(self.play, "solver"),
  }
  function row.get()
    return self.solver ~= nil
  end
  function row.set(on)
    self:switch(on)
  end
  table.insert(rows, widgets.toggle(row))
end

---@param event luamino.Event
function Feature:game_event(event)
  if CHANGES[event.type] then self:stop() end
end

function Feature:update()
  local play, solver = self.play, self.solver
  if not solver or play.state == "over" or play.state == "failed" then return end
  if play.session ~= self.watched or play.time < self.time then self:stop() end
  self.watched, self.time = play.session, play.time
  if not live_queries.applies(play.session) then return self:switch(false) end
  if self.is_stale and play.view.piece then
    if not live_queries.fits(play.session, "solver") then
      play.app:warn(strings.get("perfect_clear.other_rules"))
      return self:switch(false)
    end
    play.game:mark("hints")
    self.is_stale = not play.game:guard(solver.look, solver, play.session)
  end
  if not self.is_stale and solver.state == "searching" then
    play.game:guard(solver.poll, solver)
    play.app:animate()
  end
end

---@param solver luamino.LiveSolver
---@param well luamino.Well
local function draw_solution(solver, well)
  for number, step in ipairs(solver.steps) do
    local cells, color = solver:cells(step), theme.rgba(solver.colors[step.name])
    board.draw_outline(cells, well, number == 1 and color or paint.fade(color, 0.55))
    local style = { font = "bold", align = "center" }
    style.color = number == 1 and "text" or paint.fade(color, 0.9)
    for _, cell in ipairs(cells) do
      local x, y, size = board.middle(well, cell[1], cell[2])
      style.size = math.max(1, size // 2)
      paint.text(tostring(number), x, y, style)
    end
  end
end

---@param layout luamino.Layout
---@param w number
function Feature:draw(layout, w)
  local solver, play = self.solver, self.play
  if not solver or play.state == "over" then return end
  local state = self.is_stale and "searching" or solver.state
  local names = {}
  for i, step in ipairs(solver.steps) do
    names[i] = step.name
  end
  local values = { order = table.concat(names, " "), count = LiveSolver.MAX_PIECES }
  local body = strings.get("perfect_clear." .. state, values)
  if state == "found" then
    draw_solution(solver, layout.well)
    if play.view.piece and play.view.piece.name ~= names[1] then
      body = body .. "\n" .. strings.get("perfect_clear.hold")
    end
  end
  note(layout, w, 0, strings.get("game.perfect"), state == "found" and "good" or "muted", body)
end

return Feature
