--- What the Grand Master games share: levels that pieces and rows both raise, in timed sections.
local frame = require("arcade_frame")
local row_at = require("sampled").row_at

local arcade = {}

local SECTION = 100

--- From this level, this many 256ths of a row a frame.
-- stylua: ignore
local GRAVITY = {
  { 0, 4 }, { 30, 6 }, { 35, 8 }, { 40, 10 }, { 50, 12 }, { 60, 16 }, { 70, 32 }, { 80, 48 },
  { 90, 64 }, { 100, 80 }, { 120, 96 }, { 140, 112 }, { 160, 128 }, { 170, 144 }, { 200, 4 },
  { 220, 32 }, { 230, 64 }, { 233, 96 }, { 236, 128 }, { 239, 160 }, { 243, 192 }, { 247, 224 },
  { 251, 256 }, { 300, 512 }, { 330, 768 }, { 360, 1024 }, { 400, 1280 }, { 420, 1024 },
  { 450, 768 }, { 500, 5120 },
}

--- A hundred levels that have been played.
---@class luamino.ArcadeSection
---@field first integer its first level
---@field last integer the level that ended it
---@field frames integer
---@field quads integer its clears of four rows

--- How one game differs from another.
---@class luamino.ArcadeRules
---@field last? integer the level that wins; default 999
---@field steps? integer[] the levels that clearing one to four rows adds; by default one a row
---@field stops? boolean false if only the last section needs a clear to end it
---@field delays? table[] each a level, with `entry`, `entry_after_clear`, `clear`, `lock`, `das`
---@field speed? fun(game: luamino.Game): integer the level at which to read `delays`
---@field on_section? fun(game: luamino.Game, section: luamino.ArcadeSection)

--- Those that are finished.
---@type luamino.ArcadeSection[]
arcade.sections = {}

local section_start, quads = 0, 0

--- The frames for which the present section has run, this one included.
---@param game luamino.Game
---@return integer
function arcade.section_frames(game)
  return game.frame + 1 - section_start
end

--- The gravity of the first game at a level, by default the game's.
---@param game luamino.Game
---@param level integer?
---@return number
function arcade.gravity(game, level)
  return row_at(GRAVITY, level or game.level)[2] / 256
end

---@param game luamino.Game
---@return boolean
function arcade.ghost(game)
  return game.level < SECTION
end

--- Ends the game at the end of a section, if it has lasted over `frames`.
---@param game luamino.Game
---@param section luamino.ArcadeSection
---@param frames integer?
function arcade.time_limit(game, section, frames)
  if not frames or game.frame < frames then return end
  game.level = section.last
  game:finish("lost", ("Too slow to pass level %d"):format(section.last))
end

--- Shows the finished sections as fields, with the results.
---@param game luamino.Game
local function list_sections(game)
  for i, section in ipairs(arcade.sections) do
    game:set("fields.section_" .. i, {
      title = section.first .. "-" .. section.last,
      format = "time",
      order = 100 + i,
      value = function()
        return section.frames
      end,
    })
  end
end

---@param rules luamino.ArcadeRules
---@return luamino.Timing?
---@return luamino.Handling?
local function delay_settings(rules)
  if not rules.delays then return nil, nil end
  ---@param name string
  ---@param after_clear string?
  ---@return fun(game: luamino.Game): integer
  local function delay(name, after_clear)
    return function(game)
      local row = row_at(rules.delays, rules.speed and rules.speed(game) or game.level)
      return game.last_lock and game.last_lock.lines > 0 and row[after_clear] or row[name]
    end
  end
  local entry = delay("entry", "entry_after_clear")
  return { entry = entry, clear = delay("clear"), lock = delay("lock") }, { das = delay("das") }
end

--- The settings for a mode to extend.
---@param rules luamino.ArcadeRules
---@return luamino.ModeSettings
function arcade.settings(rules)
  local last_level, starts = rules.last or 999, {}
  for level = 0, last_level - 1, SECTION do
    starts[#starts + 1] = level
  end
  local timing, handling = delay_settings(rules)

  ---@param game luamino.Game
  ---@return integer
  local function section_end(game)
    return math.min(game.level // SECTION * SECTION + SECTION, last_level)
  end

  --- The level that only a clear can reach.
  ---@param game luamino.Game
  ---@return integer
  local function stop(game)
    return rules.stops == false and last_level or section_end(game)
  end

  ---@param game luamino.Game
  ---@param levels integer
  local function advance(game, levels)
    local before, last = game.level, section_end(game)
    game.level = math.min(before + levels, last_level)
    if game.level < last or before == last_level then return end
    local frames = arcade.section_frames(game)
    local section =
      { first = before // SECTION * SECTION, last = last, frames = frames, quads = quads }
    table.insert(arcade.sections, section)
    section_start, quads = game.frame + 1, 0
    game:say(("%d-%d  %d:%05.2f"):format(section.first, last, frames // 3600, frames % 3600 / 60))
    if rules.on_section then rules.on_section(game, section) end
  end

  return {
    extends = frame.settings,

    scene = "cabinet",
    rotation = "ars",
    scoring = "arcade",
    timing = timing,
    handling = handling,
    levels = { first = 0, announce = SECTION },
    goal = { level = last_level },

    options = {
      level = { title = "Start level", setting = "levels.first", choices = starts, order = 1 },
    },

    fields = {
      lines = false,
      level = { max = stop },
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
        if game.pieces > 0 and not game.hold_used and game.level < stop(game) - 1 then
          advance(game, 1)
        end
        inherited(game)
      end,
    },

    on_clear = function(game, clear)
      if clear.lines >= 4 then quads = quads + 1 end
      advance(game, rules.steps and rules.steps[math.min(clear.lines, 4)] or clear.lines)
    end,

    scene_data = function()
      return { sections = arcade.sections }
    end,

    on_finish = function(game)
      if game.level == last_level then game:set("fields.section", false) end
      list_sections(game)
    end,
  }
end

return arcade
