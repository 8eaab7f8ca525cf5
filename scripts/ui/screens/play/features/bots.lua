--- Lets the bots of `flags.bots` play. In a match, the last also takes each board that nobody has.
local Bots = require("host.bots")
local strings = require("ui.text.strings")

---@class luamino.BotsFeature
---@field private play luamino.Play
---@field private bots luamino.Bots?
local Feature = {}
Feature.__index = Feature

---@param play luamino.Play
---@return luamino.BotsFeature?
function Feature.new(play)
  local applies = (play.flags.bots or play.request.match) and not play.flags.replay
  return applies and setmetatable({ play = play }, Feature) or nil
end

--- Bots are loaded for each game, so a restart takes up the changes to one that is being written.
function Feature:start()
  local play = self.play
  local specs = Bots.line_up(play.flags.bots, play.session.info, play.flags.second and 2 or 1)
  self.bots = nil
  if not specs[1] or not play.session.sources.has_installed_engine then return end
  local function report(message)
    play.app:warn(message)
  end
  self.bots = Bots.new(specs, { live = true, report = report }):join(play.session)
  play.driver, play.unranked = self.bots, play.unranked or "bot"
  play.shows_keys = self.bots.first > 1
end

--- After a jump in time the bots start afresh, from where the game now is.
function Feature:rewound()
  local play, bots = self.play, self.bots
  if bots and play:guard(bots.join, bots, play.session) then play.driver = bots end
end

function Feature:update()
  if self.play.driver ~= self.bots and self.play.state ~= "failed" then self:rewound() end
end

function Feature:stop()
  if self.bots then self.bots:leave() end
end

--- The name of the bot at a board, if there is one.
---@param player integer
---@return string?
function Feature:name(player)
  local strategy = self.bots and self.bots.strategies[player - self.bots.first + 1]
  return strategy and strategy.title
end

---@param results luamino.Results
function Feature:results(results)
  local name = not self.play.request.match and self:name(1)
  if name then table.insert(results.notes, strings.get("bots.played_by", { name = name })) end
end

return Feature
