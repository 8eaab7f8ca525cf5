--- Saves a win against one of the ladder's bots, and offers the next one.
local background = require("host.base.background")
local dialogs = require("ui.screens.play.dialogs")
local ladder = require("host.records.ladder")
local strings = require("ui.text.strings")

---@class luamino.LadderFeature
---@field private play luamino.Play
---@field private rung integer?
---@field private has_won boolean?
local Ladder = {}
Ladder.__index = Ladder

---@param play luamino.Play
---@return luamino.LadderFeature?
function Ladder.new(play)
  return play.request.match and play.game.saving and setmetatable({ play = play }, Ladder) or nil
end

--- A match that was rewound, or helped in some other way, does not count.
function Ladder:finish()
  local play = self.play
  local rung = ladder.rung_of(play.session.setup, play.flags.bots)
  local is_fair = table.concat(play.game.saving.recorder.replay.marks, " ") == "match"
  self.rung, self.has_won = rung, is_fair and play.view.match.winner == 1
  if not (rung and self.has_won) then return end
  background.add(function()
    play.app:try(ladder.beat, rung)
  end)
end

---@param results luamino.Results
function Ladder:results(results)
  if not (self.rung and self.has_won) then return end
  local app, following = self.play.app, ladder.RUNGS[self.rung + 1]
  local key = following and "ladder.unlocked" or "ladder.top"
  table.insert(results.notes, strings.get(key, { name = following and following.name or "" }))
  if not following then return end
  dialogs.add_button(
    results.rows,
    "ladder.next_bot",
    10,
    app.try,
    app,
    app.replace,
    app,
    "play",
    ladder.match(self.rung + 1)
  )
end

return Ladder
