--- How the player's game feels, for the components that follow it rather than single events.

---@class luamino.Mood
---@field clock number seconds of play, which stop in a pause
---@field drift number as `clock`, but faster when there is `energy`
---@field energy number from 0 to 1. Clears raise it, and it ebbs
---@field danger number from 0 to 1, with no sudden change
---@field level number rises slowly by 1 at a new level or ten lines, at most every few seconds
---@field pulse number 1 on a beat, and then falling. It skips the beats of music that is too fast
---@field pulses integer how many there have been
---@field seconds? number when it was worked out
---@field pulsed_at number
---@field beat? number
---@field lines number
---@field goal number what `level` is heading for
---@field seen number the game's own level
---@field raised_at number
---@field heat number what `energy` is heading for

local mood = {}

local LEAST_PULSE, LEAST_LEVEL, SILENT_TEMPO, LONGEST_STEP = 0.4, 6, 100, 0.1
--- The colours of the levels, in turn: one for the horizon and one for the lights above it.
local PALETTES = {
  { "#5b4bdb", "#35e0c8" },
  { "#1f7fd6", "#8f7bff" },
  { "#12a596", "#b6f05a" },
  { "#b0459e", "#5fb4ff" },
  { "#d9743a", "#ff6fb1" },
  { "#3d5cf0", "#ff8fe0" },
}

--- How near a board is to topping out, from 0 to 1, once the waiting garbage has risen.
---@param board luamino.SceneBoard
---@return number
function mood.danger(board)
  local view, standing = board.view, board.standing
  if view.status ~= "playing" or view.stack_opacity == 0 or standing and standing.outcome then
    return 0
  end
  local filled = (#view.rows + (standing and standing.incoming or 0)) / view.height
  return math.max(0, math.min(1, (filled - 0.7) / 0.2))
end

--- Moves a value towards another, by at most a step.
---@param from number
---@param to number
---@param step number
---@return number
function mood.approach(from, to, step)
  return from < to and math.min(to, from + step) or math.max(to, from - step)
end

---@param view luamino.SceneView
---@return number
local function level_of(view)
  return math.max(0, view.level > 1 and view.level - 1 or view.lines // 10)
end

---@param scene luamino.Scene
---@return luamino.Mood
function mood.of(scene)
  local now, view = scene.vars.mood, scene.view
  if not now then
    now = { clock = 0, drift = 0, energy = 0, heat = 0, danger = 0, pulse = 0, pulses = 0 }
    now.level, now.lines, now.pulsed_at = level_of(view), view.lines, -1
    now.goal, now.seen, now.raised_at = now.level, now.level, -LEAST_LEVEL
    scene.vars.mood = now
  end
  if now.seconds == scene.seconds then return now end
  local step = scene.state == "running" and math.min(scene.elapsed, LONGEST_STEP) or 0
  local streak = math.max(view.combo, view.back_to_back_count or 0)
  local gain = math.max(0, view.lines - now.lines) * 0.16
  now.heat = math.min(1, math.max(now.heat + gain - step * 0.1, streak * 0.12, 0))
  now.seconds, now.lines, now.clock = scene.seconds, view.lines, now.clock + step
  now.energy = mood.approach(now.energy, now.heat, step * 2)
  now.drift = now.drift + step * (1 + 3 * now.energy) * scene.effects
  now.danger = mood.approach(now.danger, mood.danger(scene.board), step * 1.2)
  if level_of(view) > now.seen and now.clock - now.raised_at >= LEAST_LEVEL then
    now.goal, now.raised_at = now.goal + 1, now.clock
  end
  now.seen, now.level = level_of(view), mood.approach(now.level, now.goal, step * 0.8)
  local beat = (view.beat or now.clock * SILENT_TEMPO / 60) // 1
  if beat ~= now.beat and now.clock - now.pulsed_at >= LEAST_PULSE then
    now.pulsed_at, now.pulses = now.clock, now.pulses + 1
  end
  now.beat, now.pulse = beat, math.max(0, 1 - (now.clock - now.pulsed_at) / LEAST_PULSE) ^ 2
  return now
end

--- A number that changes whenever `mood.color` does, in few enough steps for `depends`.
---@param now luamino.Mood
---@return number
function mood.shade(now)
  return now.level * 16 // 1 * 17 + now.danger * 16 // 1
end

--- The level's colour, which danger turns red.
---@param now luamino.Mood
---@param canvas luamino.Canvas
---@param index 1|2 the horizon's or the lights'
---@return luamino.Paint
function mood.color(now, canvas, index)
  local from, to =
    PALETTES[now.level // 1 % #PALETTES + 1], PALETTES[(now.level // 1 + 1) % #PALETTES + 1]
  local color = canvas:mix(from[index], to[index], now.level % 1)
  return canvas:mix(color, index == 1 and "#d0203c" or "#ff6a3c", now.danger * 0.9)
end

--- An `update` for a part of the scenery.
---@param self luamino.ComponentCopy
function mood.update_scenery(self)
  local scene = self.scene
  self.hidden = scene.effects == 0 or scene.theme.calm or scene.vars.has_backdrop
  self.mood = mood.of(scene)
end

--- A number from 0 to 1 that looks random, and is always the same for a whole number.
---@param number number
---@return number
function mood.noise(number)
  local bits = (math.floor(number) + 1) * 0x9e3779b97f4a7c15
  bits = (bits ~ bits >> 31) * 0xbf58476d1ce4e5b9
  return (bits >> 40) / (1 << 24)
end

return mood
