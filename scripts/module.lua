--- The table that `require "luamino"` gives in a stock Lua 5.4; see docs/reference/embedding.md.
--- Our scripts get a `require` of their own, so that they take none of the program's module names.
local openers, paths = ...

local loaded, globals = {}, setmetatable({}, { __index = _G })

---@param name string
---@return any
function globals.require(name)
  if loaded[name] then return loaded[name] end
  local open = openers[name] or assert(loadfile(package.searchpath(name, paths), "t", globals))
  loaded[name] = open()
  return loaded[name]
end

local Session = globals.require("host.game.session")
local core = globals.require("luamino.core")
local fault = globals.require("host.base.fault")
local sorted_keys = globals.require("host.base.sorted_keys")
local spelling = globals.require("engine.util.spelling")
local validate = globals.require("host.base.validate")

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

---@type table<string, string>
local SETUP_TYPES = {
  mode = "string",
  seed = "integer",
  pieces = "string",
  rotation = "string",
  randomizer = "string",
  scoring = "string",
  with = "list of strings",
  options = "table",
  board = "list of strings",
  queue = "list of strings",
}

local TYPES = {
  boolean = validate.type("boolean"),
  integer = validate.integer(math.mininteger, math.maxinteger),
  string = validate.type("string"),
  table = validate.type("table"),
  ["list of strings"] = validate.list(validate.type("string")),
}

--- A moment of a game, good for that game only. Its contents are internal.
---@alias luamino.GameSnapshot table

--- A whole game with no window. A script's fault is raised as an error that `tostring` words,
--- and again by every call until the game is restarted or restored.
---@class luamino.HeadlessGame
---@field session luamino.Session? internal
---@field actions string[] the names that `input` takes; read only
local Game = {}
Game.__index = Game

--- Each of the next three raises its error in the caller of a public function.
local CALLER = 3

---@param noun string
---@param name any
---@param names string[]
local function expect_one_of(noun, name, names)
  for _, known in ipairs(names) do
    if name == known then return end
  end
  error(("unknown %s '%s'%s"):format(noun, name, spelling.hint(tostring(name), names)), CALLER)
end

---@param name string
---@param value any
---@param wanted string a key of `TYPES`
local function expect_type(name, value, wanted)
  if TYPES[wanted](value) then
    error(("%s: expected %s, got %s"):format(name, wanted, type(value)), CALLER)
  end
end

---@param game any
---@return luamino.Session
local function session_of(game)
  if getmetatable(game) ~= Game then error("expected a game; call its methods with ':'", CALLER) end
  return game.session or error("the game is closed", CALLER)
end

--- Presses or releases an action now.
---@param action string
---@param down boolean
function Game:input(action, down)
  local session = session_of(self)
  expect_one_of("action", action, self.actions)
  expect_type("down", down, "boolean")
  session:input(session.time, action, down)
end

--- Lets time pass.
---@param frames? number 1 if left out; it may have a fraction
---@return "playing"|"won"|"lost"
function Game:step(frames)
  local session = session_of(self)
  frames = frames or 1
  if not (type(frames) == "number" and frames >= 0 and frames <= 1 << 40) then
    error("expected a number of frames, from 0 to 2^40", 2)
  end
  if session.fault then fault.script("%s", session.fault) end
  session:advance(session.time + math.floor(frames * core.FRAME))
  return session.status
end

--- What `sim` prints; see docs/reference/cli.md.
---@return table
function Game:state()
  return session_of(self):state()
end

--- Keeps the game as it is now.
---@return luamino.GameSnapshot
function Game:snapshot()
  local session = session_of(self)
  return { moment = session:snapshot(), seed = session.setup.seed, game = self }
end

--- Goes back, or forward, to a snapshot.
---@param snapshot luamino.GameSnapshot
function Game:restore(snapshot)
  local session = session_of(self)
  if type(snapshot) ~= "table" or snapshot.game ~= self then
    error("expected a snapshot of this game", 2)
  end
  session:restore(snapshot.moment)
  session.setup.seed = snapshot.seed
end

--- Starts again, with the first piece active.
---@param seed? integer the same, if left out
function Game:restart(seed)
  local session = session_of(self)
  if seed ~= nil then expect_type("seed", seed, "integer") end
  session:restart(seed)
  session:advance(0)
end

--- Frees its memory now. So does leaving the scope of a `<close>` variable.
function Game:close()
  if self.session then self.session:close() end
  self.session = nil
end

Game.__close = Game.close

--- What `require "luamino"` gives in a stock Lua 5.4; see docs/reference/embedding.md. It is not
--- for mods.
---@class luamino.Module: luamino.core
---@field version string
---@field game fun(setup: luamino.GameSetup?): luamino.HeadlessGame with its first piece active

local luamino = { version = globals.require("luamino.system").version }
for name, value in pairs(core) do
  luamino[name] = value
end

---@param setup? luamino.GameSetup
---@return luamino.HeadlessGame
function luamino.game(setup)
  local chosen = { mode = "marathon", seed = 1 }
  if setup ~= nil then expect_type("setup", setup, "table") end
  for key, value in pairs(setup or {}) do
    expect_one_of("key of a setup", key, sorted_keys(SETUP_TYPES))
    expect_type(key, value, SETUP_TYPES[key])
    chosen[key] = value
  end
  local game =
    setmetatable({ session = Session.new(chosen, { start = false }), actions = {} }, Game)
  for i, action in ipairs(game.session.info.actions) do
    game.actions[i] = action.name
  end
  game:restart()
  return game
end

return luamino
