--- What a game needs when a person plays it: a seed, their handling, and a countdown.
local Session = require("host.game.session")
local copy = require("host.base.copy")
local core = require("luamino.core")

local new_game = {}

local COUNTS, COUNT_SECONDS, USUAL_RATE = 3, 0.5, 60

new_game.COUNTDOWN_SECONDS = COUNTS * COUNT_SECONDS

--- A new seed that is short enough to pass on.
---@return integer
function new_game.seed()
  return math.random(1, 999999999)
end

--- Starts a game with the player's handling, unless the setup has its own. Handling in milliseconds
--- depends on the mode's rate, which only a session knows.
---@param setup luamino.Setup
---@param settings luamino.Settings
---@param has_second boolean? whether a second person plays board 2, with their own handling
---@return luamino.Session
function new_game.open(setup, settings, has_second)
  if setup.handling then return Session.new(setup, { events = true }) end
  setup.handling = settings:handling(USUAL_RATE)
  local session = Session.new(setup, { events = true })
  local info = session.info
  local match = has_second and info.match
  if info.rate == USUAL_RATE and not match or info.fixed_handling then return session end
  setup.handling = settings:handling(info.rate)
  if match then
    local players = {}
    for number = 1, match.players do
      players[number] = copy((setup.players or {})[number] or {})
    end
    setup.players, players[2].handling = players, settings:handling(info.rate, 2)
  end
  session:close()
  return Session.new(setup, { events = true })
end

--- The time, below 0, at which the countdown begins.
---@param rate number frames a second
---@return integer
function new_game.countdown(rate)
  return -math.floor(new_game.COUNTDOWN_SECONDS * rate) * core.FRAME
end

--- The number that the countdown shows, and the part of its time that is left.
---@param wait integer ticks until play begins
---@param rate number
---@return integer? count nil once it has
---@return number left
function new_game.count(wait, rate)
  local counts = wait / core.FRAME / rate / COUNT_SECONDS
  return wait > 0 and math.ceil(counts) or nil, counts - math.ceil(counts) + 1
end

return new_game
