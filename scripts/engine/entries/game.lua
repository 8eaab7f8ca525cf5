--- The entry points by which `host.session` plays one game.
local Loader = require("engine.loader")
local core = require("luamino.core")
local games = require("engine.game")
local loop = require("engine.loop")
local state = require("engine.state")
local steering = require("engine.steering")
local view = require("engine.view")

local entries = {}

local NEVER, input = core.NEVER, loop.input

---@type luamino.Game
local game

--- The game, for other entry points of the same rules state.
---@return luamino.Game
function entries.current()
  return game
end

--- When the game's next timer is due. Once the game is over, before any time.
local due = -NEVER

--- Set by `feed` alone, which the host follows with `advance` before any other call.
---@type luamino.Steering?
local steered

local function take_back()
  steering.disengage(game, steered --[[@as luamino.Steering]])
  due, steered = loop.find_due(game.internal), nil
end

--- What the calls that move a game on return: its next timer, and once it is over, its status.
---@param next_due integer
---@return integer due
---@return string? status
local function outcome(next_due)
  due = next_due
  if due < NEVER or game.status == "playing" then return due end
  due = -NEVER
  return NEVER, game.status
end

---@param setup luamino.Setup
---@return luamino.Info
function entries.load(setup)
  game = games.new(Loader.new(), setup)
  local info = view.info(game)
  info.feeds, info.plain_view = true, true
  return info
end

---@param setup luamino.Setup
---@param listens boolean
function entries.start(setup, listens)
  game.internal.events = listens and {}
  return outcome(games.start(game, setup))
end

---@param limit integer
function entries.advance(limit)
  if steered then take_back() end
  return outcome(loop.advance(game, limit))
end

---@param time integer
---@param action string
---@param down boolean
function entries.input(time, action, down)
  return outcome(input(game, time, action, down))
end

--- Takes an input and returns nothing, unless a timer comes first or the game is over.
---@param time integer
---@param action string
---@param down boolean
---@return true? refused
function entries.feed(time, action, down)
  if steered then take_back() end
  if due < time then return true end
  due = input(game, time, action, down)
  if due == NEVER then outcome(due) end
  steered = steering.engage(game)
end

--- Takes the events so far.
---@param listens boolean whether to keep those to come
---@return luamino.Event[]
function entries.events(listens)
  local events = game.internal.events or {}
  game.internal.events = listens and {}
  return events
end

---@return boolean active whether there is an active piece
---@return integer pieces
function entries.glance()
  return game.piece ~= nil, game.pieces
end

---@param now integer
---@param plain? boolean give nothing rather than run a script
---@return luamino.View?
function entries.view(now, plain)
  if plain and view.runs_scripts(game) then return nil end
  return view.of(game, now)
end

---@param now integer
---@return luamino.State
function entries.state(now)
  return state.of(game, now)
end

--- Answers one of the questions of `engine.bots.sight`, and changes nothing.
---@param question string
---@param _ integer the player, who matters only in a match
---@return any ...
function entries.sight(question, _, ...)
  return require("engine.bots.sight")[question](game, ...)
end

return entries
