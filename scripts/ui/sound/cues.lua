--- Which effects an event of a game sets off.
local cues = {}

--- How many semitones each step of a combo or a chain is above the first: a pentatonic scale.
local COMBO = { 0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 29 }

local PLAIN = { spawn = true, hold = true, land = true, shift = true, level = true, message = true }

--- A mod may send an event of any type with any fields.
---@param value any
---@param low integer
---@param high integer
---@return integer
local function whole(value, low, high)
  if not (math.type(value) and value >= low) then return low end
  return math.floor(math.min(value, high))
end

--- More rows of garbage sound lower.
---@param lines any
---@return integer semitones
local function weight(lines)
  return ({ 0, -5, -12 })[whole(lines, 0, 8) // 4 + 1]
end

---@param event luamino.Event
---@param play fun(name: string, semitones: integer?)
local function clear(event, play)
  play("clear_" .. whole(event.lines, 1, 4))
  local step = whole(event.combo, 0, #COMBO)
  local link = whole(event.chain, 1, #COMBO + 1) - 1
  if link > 0 then
    play("chain", COMBO[link])
  elseif step > 0 then
    play("combo", COMBO[step])
  end
  if event.back_to_back then play("back_to_back") end
  if event.perfect then play("perfect_clear") end
end

---@param event luamino.Event
---@param play fun(name: string, semitones: integer?)
function cues.of(event, play)
  local type = event.type
  if type == "garbage" then
    play("garbage", 2 - whole(event.lines, 1, 8))
  elseif PLAIN[type] then
    play(type)
  elseif type == "turn" then
    play(whole(event.kick, 1, 2) > 1 and "kick" or "turn")
  elseif type == "drop" then
    play(event.kind == "soft" and "soft_drop" or "hard_drop")
  elseif type == "lock" then
    play("lock")
    if event.spin and event.spin ~= "none" then play("spin") end
  elseif type == "clear" then
    clear(event, play)
  elseif type == "attack" then
    if whole(event.lines, 0, 1) > 0 then play("attack", weight(event.lines)) end
  elseif type == "opponent" then
    local sent = event.event
    if sent.type == "attack" and sent.to == (event.seat or 1) then
      play("warning", weight(sent.lines))
    end
  elseif type == "finish" then
    play(event.status == "won" and "won" or "lost")
  end
end

return cues
