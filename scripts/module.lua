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
local spelling = globals.require("engine.spelling")

--- The choices that `sim` takes as flags. A definition is named by id or path.
---@class luamino.GameSetup
---@field mode? string "marathon"
---@field seed? integer 1
---@field pieces? string
---@field rotation? string
---@field randomizer? string
---@field scoring? string
---@field with? string[]
---@field options? table<string, luamino.OptionValue>
---@field board? string[] rows from the top, "." for empty
---@field queue? string[] dealt first

local SETUP_KEYS = {
  "mode",
  "seed",
  "pieces",
  "rotation",
  "randomizer",
  "scoring",
  "with",
  "options",
  "board",
  "queue",
}

--- A moment of a game, good for that game only. Its contents are internal.
---@alias luamino.GameSnapshot table

--- A whole game with no window. A script's fault is raised as an error that `tostring` words.
---@class luamino.HeadlessGame
---@field session luamino.Session internal
---@field actions string[] the names that `input` takes; read only
local Game = {}
Game.__index = Game

--- Raises an error in the caller of a public function, unless a name is one of a list.
---@param noun string
---@param name any
---@param names string[]
local function expect_one_of(noun, name, names)
  for _, known in ipairs(names) do
    if name == known then return end
  end
  error(("unknown %s '%s'%s"):format(noun, name, spelling.hint(tostring(name), names)), 3)
end

--- Presses or releases an action now.
---@param action string
---@param down boolean
function Game:input(action, down)
  expect_one_of("action", action, self.actions)
  self.session:input(self.session.time, action, down and true or false)
end

--- Lets time pass.
---@param frames? number 1 if left out; it may have a fraction
---@return "playing"|"won"|"lost"
function Game:step(frames)
  frames = frames or 1
  if not (math.type(frames) and frames >= 0 and frames <= 1 << 40) then
    error("expected a number of frames, from 0 to 2^40", 2)
  end
  self.session:advance(self.session.time + math.floor(frames * core.FRAME))
  return self.session.status
end

--- What `sim` prints; see docs/cli.md.
---@return table
function Game:state()
  return self.session:state()
end

--- Keeps the game as it is now.
---@return luamino.GameSnapshot
function Game:snapshot()
  return self.session:snapshot()
end

--- Goes back, or forward, to a snapshot.
---@param snapshot luamino.GameSnapshot
function Game:restore(snapshot)
  self.session:restore(snapshot)
end

--- Starts again, with the first piece active.
---@param seed? integer the same, if left out
function Game:restart(seed)
  if seed ~= nil and math.type(seed) ~= "integer" then error("a seed is an integer", 2) end
  self.session:restart(seed)
  self.session:advance(0)
end

--- Frees its memory now. So does leaving the scope of a `<close>` variable.
function Game:close()
  self.session:close()
end

Game.__close = Game.close

--- What `require "luamino"` gives in a stock Lua 5.4; see docs/embedding.md. It is not for mods.
---@class luamino.Module: luamino.core
---@field version string
---@field game fun(setup: luamino.GameSetup?): luamino.HeadlessGame with its first piece active

local luamino = { version = globals.require("luamino.system").version }
for name, value in pairs(core) do
  luamino[name] = value
end
luamino.steering = nil

---@param setup? luamino.GameSetup
---@return luamino.HeadlessGame
function luamino.game(setup)
  local chosen = { mode = "marathon", seed = 1 }
  for key, value in pairs(setup or {}) do
    expect_one_of("key of a setup", key, SETUP_KEYS)
    chosen[key] = value
  end
  local game =
    setmetatable({ session = Session.new(chosen, { start = false }), actions = {} }, Game)
  for i, action in ipairs(game.session.info.actions) do
    game.actions[i] = action.name
  end
  game:restart(chosen.seed)
  return game
end

return luamino
