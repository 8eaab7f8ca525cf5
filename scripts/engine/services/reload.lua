--- The entry points by which `host.reload` compares two runs of a game.
local carry_over = require("engine.game.carry_over")
local current = require("engine.entries.game").current
local placement_text = require("engine.util.placement_text")

local entries = {}

---@type string[]
local placements = {}

--- Notes each placement from now on, and takes those of the events so far. It switches events off,
--- as a game runs several times as fast without them.
function entries.note_placements()
  local run, placement_of = current().internal, placement_text.of_pieces()
  for _, event in ipairs(run.events or {}) do
    placements[#placements + 1] = placement_text.of_event(event)
  end
  run.events = false
  function run.note_lock(...)
    placements[#placements + 1] = placement_of(...)
  end
end

--- Takes the placements that have been noted.
---@param is_last boolean? whether to note no more
---@return string[]
function entries.placements(is_last)
  local taken = placements
  placements = {}
  if is_last then current().internal.note_lock = false end
  return taken
end

--- The position to go on from; nil once the game is over.
---@return luamino.Carried?
function entries.carried()
  return current().status == "playing" and carry_over.take(current()) or nil
end

return entries
