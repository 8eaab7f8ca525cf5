--- The entry points by which `host.reload` compares two runs of a game.
local carry = require("engine.carry")
local current = require("engine.entries.game").current
local placement = require("engine.placement")

local entries = {}

--- Takes the events so far, but for the last turn, and gives the placement of each lock.
---@return string[]
function entries.placements()
  local run, placements, kept = current().internal, {}, {}
  for _, event in ipairs(run.events or {}) do
    placements[#placements + 1] = placement(event)
    if event.type == "turn" then kept[1] = event end
  end
  run.events = kept
  return placements
end

--- The position to go on from; nil once the game is over.
---@return luamino.Carried?
function entries.carried()
  return current().status == "playing" and carry.take(current()) or nil
end

--- The actions that are held.
---@return string[]
function entries.held_actions()
  local actions = {}
  for action, down in pairs(current().down) do
    if down then actions[#actions + 1] = action end
  end
  return actions
end

return entries
