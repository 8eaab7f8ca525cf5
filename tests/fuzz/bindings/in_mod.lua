--- The one caller that a game's scripts share. The bytes come as a saved value, and the bindings that
--- accept a call are printed if `reports` is saved too.
local Caller = require("caller")

local caller = Caller.new(require("game_calls"))
local in_mod = { caller = caller }

caller.modules.luamino = luamino -- luacheck: read globals luamino
caller.modules.own = {}

function caller.modules.own.assign(holder, key, value)
  assert(key ~= "internal" and holder ~= caller and holder ~= caller:the("Canvas"))
  holder[key] = value
end

local reports

function in_mod.start(game)
  if game.progress.bytes ~= "" and caller.bytes == "" then caller:start(game.progress.bytes) end
  reports, game.vars.bytes, game.progress.bytes = game.progress.reports, caller.bytes, ""
  in_mod.step(game)
end

--- A match has its own copy of this script. It reads the bytes from their other end.
function in_mod.start_match(match)
  local game = match.players[1].game
  if caller.bytes == "" then
    caller:start(tostring(game.vars.bytes or game.progress.bytes):reverse():sub(2))
  end
end

function in_mod.step(game, given)
  if caller.at >= #caller.bytes then return end
  caller:keep(game, "Game")
  caller:keep(game.board)
  caller:keep(game.piece or game.held or game.queue[1], "Piece")
  if type(given) == "table" then caller:keep(given) end
  caller:step(given and caller:the("Canvas") == given and caller:flag() and "Canvas" or nil)
  for name in pairs(reports and caller.accepted or {}) do
    print(name)
    caller.accepted[name] = nil
  end
end

--- Makes a function that keeps its arguments, and returns `usual` or else anything.
function in_mod.answer(usual)
  return function(first, second)
    caller:keep(first)
    caller:keep(second)
    local way = caller:byte() % 8
    if way == 1 and type(first) == "table" then
      pcall(function()
        caller.modules.own.assign(
          caller:field(first.players and caller:pick(first.players) or first)
        )
      end)
    end
    if way == 2 then return caller:vary(usual) end
    return usual
  end
end

return in_mod
