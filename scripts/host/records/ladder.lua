--- The ladder: bots to beat one after another, and how far the player has climbed.
local database = require("host.records.database")
local msgpack = require("host.base.msgpack")
local progress = require("host.records.progress")

local ladder = {}

--- No definition's id starts with a colon.
ladder.OWNER = ":ladder"

---@class luamino.Rung
---@field name string
---@field level "beginner"|"casual"|"skilled"|"expert"
---@field bot luamino.BotSpec

---@param name string
---@param level "beginner"|"casual"|"skilled"|"expert"
---@param id string
---@param speed number
---@param nodes? integer
---@return luamino.Rung
local function rung(name, level, id, speed, nodes)
  return {
    name = name,
    level = level,
    bot = { id = id, options = { speed = speed, nodes = nodes } },
  }
end

--- From the weakest.
ladder.RUNGS = {
  rung("Rustbucket", "beginner", "greedy", 0.25),
  rung("Wind-Up 2", "beginner", "beam", 0.4, 600),
  rung("Sprocket-3", "casual", "beam", 0.65, 600),
  rung("Servo Mk IV", "casual", "beam", 0.95, 800),
  rung("Pistonator", "skilled", "beam", 1.3, 1200),
  rung("Dynamo-6000", "skilled", "beam", 1.8, 2000),
  rung("Overclock", "expert", "beam", 2.5),
  rung("Mainframe X", "expert", "beam", 3.5),
}

--- The match against a rung's bot.
---@param number integer
---@return luamino.Setup
---@return { bots: luamino.BotSpec[] } flags
function ladder.match(number)
  local opponent = ladder.RUNGS[number]
  local players = { {}, { name = opponent.name } }
  return { mode = "zen", match = "versus", rounds = 2, players = players }, {
    bots = { opponent.bot },
  }
end

--- The rung that a match is against. It goes by the match itself, so that one which is continued in
--- a later run still counts.
---@param setup luamino.Setup
---@param bots luamino.BotSpec[]?
---@return integer?
function ladder.rung_of(setup, bots)
  local function identity(match, seated)
    return msgpack.encode({ match.mode, match.match, match.rounds, match.players, seated })
  end
  if not (bots and setup.match and setup.rounds and setup.players) then return nil end
  for number in ipairs(ladder.RUNGS) do
    local match, flags = ladder.match(number)
    if identity(match, flags.bots) == identity(setup, bots) then return number end
  end
end

---@param query luamino.Sql
---@return integer
function ladder.read(query)
  local beaten = progress.whole_number(progress.stored(query, ladder.OWNER, "beaten"))
  return math.max(0, math.min(beaten, #ladder.RUNGS))
end

--- How many rungs the player has beaten. Raises a usage fault if the records cannot be read.
---@return integer
function ladder.beaten()
  return database.read(ladder.read) or 0
end

--- Saves a win. Raises a usage fault if it cannot.
---@param number integer
function ladder.beat(number)
  database.write(function(query)
    if number <= ladder.read(query) then return end
    progress.store(query, ladder.OWNER, "beaten", msgpack.encode(number))
  end)
end

return ladder
