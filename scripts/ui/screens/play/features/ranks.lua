--- Adds to the results the mode's ranks, with a cheer for a new one, and the recent averages.
local fault = require("host.base.fault")
local ladder = require("ui.widgets.rank_ladder")
local ranks = require("host.records.ranks")
local records = require("host.records")
local results_of = require("ui.text.results")
local strings = require("ui.text.strings")

---@class luamino.RanksFeature
---@field private play luamino.Play
---@field private cheered luamino.Outcome? the last that earned a new rank
---@field private cheered_at number
local Ranks = {}
Ranks.__index = Ranks

local CHEER_SECONDS = 1.2

---@param play luamino.Play
---@return luamino.RanksFeature?
local function new(play)
  return play.game.saving and setmetatable({ play = play, cheered_at = -math.huge }, Ranks)
end

--- A new medal pulses, and settles to its size.
---@private
---@return number
function Ranks:swell()
  local app = self.play.app
  local left = 1 - (app.seconds - self.cheered_at) / CHEER_SECONDS
  if left <= 0 or app.settings:get("effects") == 0 then return 1 end
  app:animate()
  return 1 + 0.6 * left * math.abs(math.sin(3 * math.pi * left))
end

---@private
---@param results luamino.Results
---@param outcome luamino.Outcome
function Ranks:add_ranks(results, outcome)
  local app, thresholds =
    self.play.app, ranks.thresholds(self.play.session.info, outcome.game.variant)
  if not thresholds[1] then return end
  local before = ranks.earned(thresholds, outcome.previous_best)
  local earned = math.max(before, ranks.earned(thresholds, outcome.game))
  if earned > before then
    table.insert(results.notes, 1, strings.get("ranks.new", { rank = results_of.rank(earned) }))
    if self.cheered ~= outcome then
      self.cheered, self.cheered_at = outcome, app.seconds
      app.features.named.sound.player:play("perfect_clear")
    end
  end
  local target = results_of.target(thresholds, earned)
  if target then
    results.notes[#results.notes + 1], results.plain_notes[target] = target, true
  end
  table.insert(results.strips, {
    height = ladder.HEIGHT,
    draw = function(box)
      ladder.draw(thresholds, earned, box, self:swell())
    end,
  })
end

--- A game with a bot as partner sets no record, but is still told what it would have earned.
---@private
---@param results luamino.Results
---@param outcome luamino.Outcome
function Ranks:add_unkept_rank(results, outcome)
  local info, view = self.play.session.info, self.play.view
  local thresholds = ranks.thresholds(info, outcome.game.variant)
  if not (thresholds[1] and info.rank == "score") then return end
  local earned = ranks.earned(thresholds, { merit = view.score })
  table.insert(results.strips, {
    height = ladder.HEIGHT,
    draw = function(box)
      ladder.draw(thresholds, earned, box, 1)
    end,
  })
end

---@param results luamino.Results
function Ranks:results(results)
  local outcome = self.play.game.saving.recorder.outcome
  local match = self.play.session.info.match
  if outcome and match and match.is_coop and outcome.game.marks == "bot" then
    return self:add_unkept_rank(results, outcome)
  end
  if not outcome or outcome.game.marks ~= "" then return end
  self:add_ranks(results, outcome)
  -- Trouble with the records is reported when a game is saved.
  local ok, games = fault.catch(records.last_finished, outcome.game.category)
  for _, figure in ipairs(ok and results_of.averages(games, self.play.session.info) or {}) do
    table.insert(results.figures, figure)
  end
end

return { new = new, order = 60 }
