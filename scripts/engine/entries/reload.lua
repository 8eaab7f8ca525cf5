--- The entry points by which `host.reload` compares two runs of a game.
local carry = require("engine.carry")
local current = require("engine.entries.game").current

local entries = {}

--- Takes the events so far, and gives a text for each lock: the piece's name and its cells.
---@return string[]
function entries.placements()
  local run, placements = current().internal, {}
  for _, event in ipairs(run.events or {}) do
    if event.type == "lock" then
      local spots = {}
      for i, cell in ipairs(event.cells) do
        spots[i] = cell[2] * 64 + cell[1]
      end
      table.sort(spots)
      placements[#placements + 1] = event.piece .. " " .. table.concat(spots, " ")
    end
  end
  run.events = {}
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
