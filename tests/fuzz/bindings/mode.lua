-- Calls the methods of a game, and sets its fields, from inside each kind of hook. The bytes come as
-- a saved value.
local Caller = require("caller")
local examples = require("examples")

local caller

--- The steps are in the game itself, and the other methods are found by their names.
local function methods_of(game, names)
  local methods = {}
  for name in names:gmatch("%S+") do
    methods[name] = game[name]
  end
  return methods
end

local function assign(holder, key, value)
  assert(key ~= "internal")
  holder[key] = value
end

local function step(game, given)
  caller:keep(game.piece or game.held or game.queue[1], "Piece")
  if type(given) == "table" then caller:keep(given) end
  caller:step()
end

return {
  kind = "mode",
  extends = "marathon",
  progress = { bytes = "", methods = "" },
  on_start = function(game)
    caller = Caller.new(game.progress.bytes, examples.game, examples.game_words, print)
    caller:learn("Game", methods_of(game, game.progress.methods), true)
    caller:learn("Game", { assign = assign }, true)
    caller:learn("Piece", { assign = assign }, true)
    caller:learn("luamino", luamino) -- luacheck: read globals luamino
    game.progress.bytes, game.progress.methods = "", ""
    caller:keep(game, "Game")
    caller:keep(game.board)
    caller:keep(game.types[1].shape)
    step(game)
  end,
  on_press = step,
  on_spawn = step,
  on_shift = step,
  on_turn = step,
  on_drop = step,
  on_hold = step,
  on_lock = step,
  on_clear = step,
  on_level = step,
  on_finish = step,
  on_draw = function(game, canvas)
    if not caller.kept.Canvas then caller:learn("Canvas", getmetatable(canvas), true) end
    caller:keep(canvas, "Canvas")
    caller:step("Canvas")
    step(game)
  end,
}
