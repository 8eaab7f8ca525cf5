--- What `master` and `death` share: the field, the levels from 0 to 999, and the section times.

local LAST_LEVEL, SECTION = 999, 100

local section_times, section_start = {}, 0

--- The level at which the present section ends. Pieces stop one short of it.
---@param game luamino.Game
---@return integer
local function section_end(game)
  return math.min(game.level // SECTION * SECTION + SECTION, LAST_LEVEL)
end

---@param frames integer
---@return string
local function clock(frames)
  return ("%d:%02d.%02d"):format(frames // 3600, frames // 60 % 60, frames % 60 * 100 // 60)
end

---@param game luamino.Game
---@param first integer the section's first level
local function end_section(game, first)
  local now = game.frame + 1
  local line = ("%03d  %s"):format(first, clock(now - section_start))
  section_times[#section_times + 1], section_start = line, now
  game:say(line)
end

---@type luamino.Settings
return {
  extends = require("arcade_frame"),

  pieces = {
    pieces = {
      { name = "I", color = "red", shape = "####" },
      { name = "J", color = "blue", shape = "#../###" },
      { name = "L", color = "orange", shape = "..#/###" },
      { name = "O", color = "yellow", shape = "##/##" },
      { name = "S", color = "magenta", shape = ".##/##." },
      { name = "T", color = "cyan", shape = ".#./###" },
      { name = "Z", color = "green", shape = "##./.##" },
    },
  },
  rotation = "ars",
  scoring = "arcade",
  spawn = { align = "top", drop = 0 },
  spins = { corners = false },
  hold = false,
  previews = 1,
  lock_out = false,
  levels = { first = 0, announce = SECTION },
  goal = { level = LAST_LEVEL },

  options = {
    level = {
      title = "Start level",
      setting = "levels.first",
      choices = { 0, 100, 200, 300, 400, 500, 600, 700, 800, 900 },
      order = 1,
    },
  },

  fields = {
    lines = false,
    level = { max = section_end },
    section = {
      title = "Section",
      format = "time",
      value = function(game)
        return math.max(0, game.time - section_start)
      end,
    },
  },

  steps = {
    prepare = function(game, inherited)
      if game.pieces > 0 and not game.hold_used and game.level < section_end(game) - 1 then
        game.level = game.level + 1
      end
      inherited(game)
    end,
  },

  on_clear = function(game, clear)
    local first, last = game.level // SECTION * SECTION, section_end(game)
    game.level = math.min(game.level + clear.lines, LAST_LEVEL)
    if game.level >= last then end_section(game, first) end
  end,

  on_draw = function(game, canvas)
    if game.status == "playing" or #section_times == 0 then return end
    local width, top = game.settings.board.width, game.settings.board.height
    canvas:rect(0, top - #section_times - 1, width, #section_times + 1, "#000000c0")
    for i, line in ipairs(section_times) do
      canvas:text(line, width / 2, top - i - 0.5, 0.8, "white", "center")
    end
  end,
}
