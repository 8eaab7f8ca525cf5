--- Lets the bots of `flags.bots` play. In a match, the last also takes each board that nobody has.
local Crew = require("host.bots")
local strings = require("ui.text.strings")

---@class luamino.BotsFeature
---@field private play luamino.Play
---@field private crew luamino.Crew?
local Bots = {}
Bots.__index = Bots

---@param play luamino.Play
---@return luamino.BotsFeature?
function Bots.new(play)
  local applies = (play.flags.bots or play.request.match) and not play.flags.replay
  return applies and setmetatable({ play = play }, Bots) or nil
end

--- Bots are loaded for each game, so a restart takes up the changes to one that is being written.
function Bots:start()
  local play = self.play
  local specs = Crew.line_up(play.flags.bots, play.session.info, play.flags.second and 2 or 1)
  self.crew = nil
  if not specs[1] or not play.session.sources.has_installed_engine then return end
  local function report(message)
    play.app:warn(message)
  end
  self.crew = Crew.new(specs, { live = true, report = report }):join(play.session)
  play.driver, play.unranked = self.crew, play.unranked or "bot"
  play.shows_keys = self.crew.first > 1
end

--- After a jump in time the bots start afresh, from where the game now is.
function Bots:rewound()
  local play, crew = self.play, self.crew
  if crew and play:guard(crew.join, crew, play.session) then play.driver = crew end
end

function Bots:update()
  if self.play.driver ~= self.crew and self.play.state ~= "failed" then self:rewound() end
end

function Bots:stop()
  if self.crew then self.crew:leave() end
end

--- The name of the bot at a board, if there is one.
---@param player integer
---@return string?
function Bots:name(player)
  local brain = self.crew and self.crew.brains[player - self.crew.first + 1]
  return brain and brain.title
end

---@param results luamino.Results
function Bots:results(results)
  local name = not self.play.request.match and self:name(1)
  if name then table.insert(results.notes, strings.get("bots.played_by", { name = name })) end
end

return Bots
