--- The entry points by which `host.game.session` plays one game.
local Loader = require("engine.load.loader")
local core = require("luamino.core")
local games = require("engine.game")
local host = require("luamino.host")
local loop = require("engine.game.loop")
local state = require("engine.output.state")
local view = require("engine.output.view")

local entries = {}

local NEVER = core.NEVER

---@type luamino.Game
local game

--- The game, for other entry points of the same rules state.
---@return luamino.Game
function entries.current()
  return game
end

--- What the calls that move a game on return: its next timer, and once it is over, its status.
---@param due integer
---@return integer due
---@return string? status
local function outcome(due)
  if due < NEVER or game.status == "playing" then return due end
  local run = game.internal
  -- Only now has the last press, and all that came of it, been counted.
  if game.status == "won" and run.mode.stage and not run.stars then
    require("engine.game.stage").award(game, math.max(0, run.now))
  end
  return NEVER, game.status
end

--- Also adds the entry point `input(time, action, down)`, which is made for the game.
---@param setup luamino.Setup
---@return luamino.Info
function entries.load(setup)
  game = games.new(Loader.new(), setup)
  host.entries.input = loop.listener(game, outcome)
  return view.info(game)
end

---@param setup luamino.Setup
---@param listens boolean
function entries.start(setup, listens)
  game.internal.events = listens and {}
  return outcome(games.start(game, setup))
end

---@param limit integer
function entries.advance(limit)
  return outcome(loop.advance(game, limit))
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
---@param omits? luamino.Omitted
---@return luamino.View?
function entries.view(now, plain, omits)
  if plain and view.runs_scripts(game) then return nil end
  return view.of(game, now, omits)
end

--- Raises any error that `view` would and `state` would not.
---@param now integer
---@param plain? boolean give false rather than run a script
---@return boolean
function entries.try_view(now, plain)
  if not plain then return view.of(game, now) ~= nil end
  if view.runs_scripts(game) then return false end
  view.verify(game)
  return true
end

---@param now integer
---@param plain? boolean give nothing rather than run a script
---@return luamino.State?
function entries.state(now, plain)
  if plain and view.reading_runs_scripts(game) then return nil end
  return state.of(game, now)
end

--- Answers one of the questions of `engine.bots.observe`, and changes nothing.
---@param question string
---@param _ integer the player, who matters only in a match
---@return any ...
function entries.sight(question, _, ...)
  return require("engine.bots.observe")[question](game, ...)
end

return entries
