--- Makes up moves for a game that has no falling piece and offers none. It learns which actions
--- change the stack, takes the rest to aim them, and tries runs of those with one of the first.
local core = require("luamino.core")

local GUESSES, LONGEST_RUN = 48, 4

---@class luamino.Guesses
---@field private acts table<string, true> the actions that have been seen to change the stack
local Guesses = {}
Guesses.__index = Guesses

---@return luamino.Guesses
function Guesses.new()
  return setmetatable({ acts = {} }, Guesses)
end

---@param play table
---@return string
local function result_of(play)
  return ("%s/%s/"):format(play.status, play.score) .. table.concat(play.packed)
end

---@param actions string[] all of the mode's
---@param seed integer
---@param make fun(move: luamino.OfferedMove): table tries a move, and gives its play
function Guesses:try(actions, seed, make)
  if not actions[1] then return end
  local random, acting, aiming = core.random(seed, "guesses"), {}, {}
  local function any(list)
    list = list[1] and list or actions
    return list[random:integer(1, #list)]
  end
  for _, action in ipairs(actions) do
    table.insert(self.acts[action] and acting or aiming, action)
  end
  -- These come first, so that where no move does any good, the bot looks elsewhere.
  for _ = 1, GUESSES do
    local move = {}
    for _ = 1, 2 do
      local action = any(aiming)
      for _ = 1, random:integer(0, LONGEST_RUN) do
        move[#move + 1] = action
      end
    end
    move[#move + 1] = any(acting)
    make(move)
  end
  local idle = result_of(make({}))
  for _, action in ipairs(aiming) do
    self.acts[action] = result_of(make({ action })) ~= idle or nil
  end
end

return Guesses
