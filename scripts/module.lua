--- The table that `require "luamino"` gives in a stock Lua 5.4; see docs/embedding.md. Our scripts
--- get a `require` of their own, so that they take none of the program's module names.
local openers, root = ...

local loaded, globals = {}, setmetatable({}, { __index = _G })

---@param name string
---@return any
function globals.require(name)
  local path = ("%s/scripts/%s.lua"):format(root, name:gsub("%.", "/"))
  loaded[name] = loaded[name] or (openers[name] or assert(loadfile(path, "t", globals)))()
  return loaded[name]
end

local Session = globals.require("host.session")
local core = globals.require("luamino.core")

--- A whole game with no window. Times are in frames, and may have fractions.
---@class luamino.HeadlessGame
---@field package session luamino.Session
local Game = {}
Game.__index = Game

---@param action string
---@param down boolean
function Game:input(action, down)
  self.session:input(self.session.time, action, down and true or false)
end

---@param frames? number 1 if left out
---@return "playing"|"won"|"lost" status
function Game:step(frames)
  self.session:advance(self.session.time + math.floor((frames or 1) * core.FRAME))
  return self.session.status
end

---@return luamino.State
function Game:state()
  return self.session:state()
end

---@return luamino.Moment
function Game:snapshot()
  return self.session:snapshot()
end

---@param snapshot luamino.Moment
function Game:restore(snapshot)
  self.session:restore(snapshot)
end

---@param seed? integer
function Game:restart(seed)
  self.session:restart(seed)
  self.session:advance(0)
end

function Game:close()
  self.session:close()
end

Game.__close = Game.close

local luamino = { version = globals.require("luamino.system").version }
for name, value in pairs(core) do
  luamino[name] = value
end
luamino.steering = nil

---@param setup? table as `luamino.Setup`; by default marathon, with seed 1
---@return luamino.HeadlessGame
function luamino.game(setup)
  local chosen = { mode = "marathon", seed = 1 }
  for key, value in pairs(setup or {}) do
    chosen[key] = value
  end
  local game = setmetatable({ session = Session.new(chosen, { start = false }) }, Game)
  game:restart()
  return game
end

return luamino
