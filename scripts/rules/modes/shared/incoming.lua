--- Attacks on a board that has no opponent. They wait, your own attack cancels them, and what is
--- left rises after a piece that clears nothing.
local garbage = require("garbage")

local incoming = {}

---@type { lines: integer, place: integer, from: number, due: number }[] oldest first
local waiting = {}

--- Queues an attack.
---@param game luamino.Game
---@param lines integer
---@param delay number the frames before it can rise
---@param margin? number the part of the board's width, on each side, in which its gap is not
function incoming.add(game, lines, delay, margin)
  local places = garbage.places(game)
  local edge = math.floor(places * (margin or 0))
  local place = game:random("garbage"):integer(edge, places - 1 - edge)
  table.insert(waiting, { lines = lines, place = place, from = game.time, due = game.time + delay })
end

--- How many lines wait.
---@return integer
function incoming.count()
  local lines = 0
  for _, attack in ipairs(waiting) do
    lines = lines + attack.lines
  end
  return lines
end

--- What a mode extends to have all this.
---@type luamino.ModeSettings
incoming.mode = {
  gravity = 1 / 30,
  timing = { lock = 60 },
  fields = {
    score = false,
    level = false,
    lines = false,
    attack = { title = "Attack", order = 2 },
    incoming = { title = "Incoming", order = 3, value = incoming.count },
  },

  on_clear = function(_, clear)
    local left = clear.attack
    while left > 0 and waiting[1] do
      local cancelled = math.min(left, waiting[1].lines)
      left, waiting[1].lines = left - cancelled, waiting[1].lines - cancelled
      if waiting[1].lines == 0 then table.remove(waiting, 1) end
    end
  end,

  on_lock = function(game, lock)
    while lock.lines == 0 and waiting[1] and waiting[1].due <= game.time do
      local attack = table.remove(waiting, 1)
      garbage.add(game, attack.lines, attack.place)
    end
  end,

  -- A bar for each attack, which fills with red as its time runs out.
  on_draw = function(game, canvas)
    local y, top = 0, game.settings.board.height
    for _, attack in ipairs(waiting) do
      local height = math.min(attack.lines * game.settings.scale, top - y) - 0.1
      if height <= 0 then break end
      local used = math.min(1, (game.time - attack.from + 1) / (attack.due - attack.from + 1))
      canvas:rect(-0.4, y, 0.3, height, "yellow")
      canvas:rect(-0.4, y, 0.3, height * used, "red")
      y = y + attack.lines * game.settings.scale
    end
  end,
}

return incoming
