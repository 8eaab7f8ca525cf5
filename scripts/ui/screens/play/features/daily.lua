--- Labels a game of the daily challenge, and adds the day's best and the streak to its results.
local daily = require("host.records.daily")
local fault = require("host.base.fault")
local paint = require("ui.look.paint")
local results_of = require("ui.text.results")
local strings = require("ui.text.strings")

---@class luamino.DailyGameFeature
---@field private play luamino.Play
---@field private began? integer when the game was begun, if it is that day's challenge
local Daily = {}
Daily.__index = Daily

---@param play luamino.Play
---@return luamino.DailyGameFeature?
local function new(play)
  return play.game.saving and setmetatable({ play = play }, Daily)
end

function Daily:start()
  local replay = self.play.game.saving.recorder.replay
  local game = {
    mode = replay.about.id,
    variant = replay.about.variant,
    seed = replay.setup.seed,
    played_at = replay.played_at,
  }
  self.began = daily.is_challenge(game) and replay.played_at or nil
end

--- The label stands opposite the mode's title.
---@param layout luamino.Layout
function Daily:draw(layout)
  if not self.began then return end
  local box, unit = layout.right, layout.unit
  local style = { font = "heading", size = 0.5 * unit, color = "accent", width = box.w }
  paint.text(strings.get("daily.title"), box.x + 2, box.y - 0.75 * unit, style)
end

---@param results luamino.Results
function Daily:results(results)
  if not self.began then return end
  local label = strings.get("daily.title") .. " · " .. daily.challenge(self.began).date
  table.insert(results.notes, 1, label)
  -- Trouble with the records is reported when the game is saved.
  local ok, best, streak = fault.catch(daily.standing, self.began)
  if not ok or streak == 0 then return end
  local standing = { best and strings.get("daily.best", { best = results_of.value(best) }) }
  table.insert(standing, strings.get("daily.streak", { days = streak }))
  table.insert(results.notes, 2, table.concat(standing, " · "))
end

return { new = new, order = 70 }
