--- What `master` and `death` share: the field, the levels from 0 to 999, and the section times.

local LAST_LEVEL, SECTION = 999, 100

local sections, section_start = {}, 0

--- The level at which the present section ends. Pieces stop one short of it.
---@param game luamino.Game
---@return integer
local function section_end(game)
  return math.min(game.level // SECTION * SECTION + SECTION, LAST_LEVEL)
end

---@param game luamino.Game
---@param title string its levels
local function end_section(game, title)
  local frames = game.frame + 1 - section_start
  sections[#sections + 1], section_start = { title = title, frames = frames }, game.frame + 1
  game:say(("%s  %d:%05.2f"):format(title, frames // 3600, frames % 3600 / 60))
end

---@type luamino.ModeSettings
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
    if game.level >= last then end_section(game, first .. "-" .. last) end
  end,

  -- The finished sections become fields, to be shown with the results.
  on_finish = function(game)
    if game.level == LAST_LEVEL then game:set("fields.section", false) end
    for i, section in ipairs(sections) do
      game:set("fields.section_" .. i, {
        title = section.title,
        format = "time",
        order = 100 + i,
        value = function()
          return section.frames
        end,
      })
    end
  end,
}
