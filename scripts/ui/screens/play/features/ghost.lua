--- Shows the ghost that is raced: the replay in `flags.ghost`, or else the player's best game.
local Ghost = require("host.play.ghost")
local background = require("host.base.background")
local board = require("ui.playfield.board")
local core = require("luamino.core")
local dialogs = require("ui.screens.play.dialogs")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local format = require("ui.text.format")
local paint = require("ui.look.paint")
local records = require("host.records")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.GhostFeature
---@field ghost? luamino.Ghost
---@field private play luamino.Play
---@field private best? luamino.Record under the rules of this game
---@field private shown? integer the id of the game in the records that `ghost` plays
---@field private layer luamino.Layer
---@field private drawn table what that was drawn from
local Feature = {}
Feature.__index = Feature

--- In the playfield's units: the widest that the ghost's board is, and its gap from the playfield.
local WIDEST, GAP = 5.5, 0.75

---@param play luamino.Play
---@return luamino.GhostFeature?
local function new(play)
  if not play.game.saving or play.request.match then return nil end
  local ghost = play.flags.ghost and Ghost.new(play.flags.ghost)
  return setmetatable({ play = play, ghost = ghost, layer = draw.layer(), drawn = {} }, Feature)
end

--- Takes up the best game, or puts it away. One that is already shown is not loaded again.
---@private
function Feature:follow_setting()
  local play = self.play
  local wanted = play.app.settings:get("race_best") and self.best and self.best.id or nil
  if play.flags.ghost or wanted == self.shown then return end
  if self.ghost then self.ghost:close() end
  self.shown, self.ghost = wanted, nil
  if not wanted then return end
  local ok, replay = fault.catch(records.replay, wanted)
  self.ghost = ok and replay and Ghost.new(replay) or nil
  if self.ghost then return end
  local cause = not ok and replay.message or strings.get("history.no_replay")
  play.app:warn(strings.get("ghost.broken", { cause = cause }))
end

--- The game before may be a new best, so this waits its turn behind the saving of that.
function Feature:start()
  local about = self.play.game.saving.recorder.replay.about
  background.add(function()
    -- Trouble with the records is reported when the game is saved.
    local ok, best = fault.catch(records.best, about)
    self.best = ok and best or nil
  end)
end

function Feature:update()
  local play = self.play
  self:follow_setting()
  if not self.ghost then return end
  local trouble, cause = self.ghost:follow(play.time, play.session.info.rate)
  if trouble then play.app:warn(strings.get("ghost." .. trouble, { cause = cause or "" })) end
  if self.ghost.view and not self.ghost.is_in_step then play.app:animate() end
end

---@private
function Feature:race_same_pieces()
  local flags, replay = self.play.flags, assert(self.ghost).replay
  flags.ghost, flags.seed = replay, replay.setup.seed
  self.play:restart()
end

---@param rows luamino.Row[]
function Feature:pause_rows(rows)
  local app, ghost = self.play.app, self.ghost
  if self.best and not self.play.flags.ghost then
    table.insert(rows, app.features.named.race_best:row())
  end
  if ghost and ghost.view and ghost.replay.setup.seed ~= self.play.session.setup.seed then
    dialogs.add_button(rows, "ghost.restart_same", 45, self.race_same_pieces, self)
  end
end

--- A race against the clock that both have finished is told in seconds.
---@param results luamino.Results
function Feature:results(results)
  local view, info, ghost = self.play.view, self.play.session.info, self.ghost
  local its = ghost and ghost.view and ghost.replay.result
  if not its then return end
  local measure, lead, shown = Ghost.measure(view, info), 0, ""
  if measure == "score" then
    lead = view.score - its.score
    shown = format.number(math.abs(lead))
  elseif measure == "time" and view.status == "won" and its.status == "won" then
    lead = its.seconds - view.now / core.FRAME / info.rate
    shown = strings.get("ghost.seconds", { seconds = ("%.2f"):format(math.abs(lead)) })
  end
  if lead == 0 then return end
  local note = strings.get(lead > 0 and "ghost.won_by" or "ghost.lost_by", { lead = shown })
  results.notes[#results.notes + 1], results.plain_notes[note] = note, lead < 0 or nil
end

--- In a narrow window the game moves over to make room.
---@param box luamino.Box
function Feature:arrange(box)
  if not (self.ghost and self.ghost.view) then return end
  local side, spare = math.min(box.w * 0.17, box.h * 0.28), (box.w - box.h * 0.96) / 2
  local taken = math.max(0, math.min(side, 2 * (side - spare)))
  box.x, box.w = box.x + taken, box.w - taken
end

---@private
---@param measure string
---@return string
function Feature:title_of(measure)
  for _, field in ipairs(self.play.view.fields) do
    if field.name == measure then return (format.field(field, self.play.session.info)) end
  end
  return strings.get(measure == "score" and "game.score" or "game.lines")
end

---@private
---@param view luamino.View
---@param well luamino.Well
function Feature:draw_board(view, well)
  local drawn = self.drawn
  local look = ("%g %g %g %g %s"):format(well.x, well.y, well.cell, paint.scale, theme.patterns)
  local is_same = view == drawn.view and look == drawn.look and theme.color == drawn.colors
  drawn.view, drawn.look, drawn.colors = view, look, theme.color
  local opacity = draw.opacity(0.7)
  self.layer:draw(is_same, board.draw, view, well)
  draw.opacity(opacity)
end

---@param layout luamino.Layout
function Feature:draw(layout)
  local ghost, play, unit = self.ghost, self.play, layout.unit
  if not (ghost and ghost.view) then return end
  local right = layout.left.x - GAP * unit
  local width = math.min(right - 12, WIDEST * unit)
  if width < 20 then return end
  local box = { x = right - width, y = layout.left.y + unit, w = width, h = 2.2 * width }
  local well, middle = board.fit(ghost.view, box, 2), right - width / 2
  local caption =
    { font = "bold", size = 0.5 * unit, color = "muted", align = "center", width = width }
  local name = strings.get(self.shown and "ghost.your_best" or "ghost.ghost")
  paint.text(name, middle, layout.left.y + 0.65 * unit, caption)
  self:draw_board(ghost.view, well)
  if not ghost.is_in_step then return end
  local lead, measure = ghost:lead(play.view, play.session.info)
  local sign, color = lead > 0 and "+" or "−", lead > 0 and "good" or "danger"
  if lead == 0 then
    sign, color = "±", "muted"
  end
  local style =
    { font = "heading", size = 1.04 * unit, color = color, align = "center", width = width }
  paint.text(sign .. format.number(math.abs(lead)), middle, well.y + well.h + 1.2 * unit, style)
  paint.text(self:title_of(measure), middle, well.y + well.h + 2.2 * unit, caption)
end

return { new = new }
