-- Two players fill one wide well. Rows score most when they take turns to clear them.
local WIDTH, MOST_RELAY, ROWS = 14, 8, { 100, 300, 500, 800 }

--- Each player's pieces are in shades of one colour, so that it is plain whose is whose.
local SHADES = {}
for lane, colors in ipairs({
  { "#ff9f43", "#ffc25c", "#ff7a59" },
  { "#37c6e8", "#5b9dff", "#4fe0c0" },
}) do
  SHADES[lane] = {}
  for i, color in ipairs(colors) do
    local letter = lane == 1 and "A" or "B"
    SHADES[lane][i] = luamino.cell({ color = color, letter = letter, joins = "piece" })
  end
end

--- The first player of a well keeps what is the team's.
---@param game luamino.Game
---@return table
local function team(game)
  return (game.lane == 1 and game or game.partners[1]).vars
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Tandem",
  description = "Two players, one well. Take turns to clear rows, and the score multiplies.",
  group = "Together",
  order = 1,
  match = "coop",
  music = "duet",
  scene = "twilight",
  ranks = { 30000, 120000, 300000, 600000, 1000000 },

  board = { width = WIDTH, height = 20 },
  goal = { lines = 150 },
  levels = { lines = 10, last = 15 },
  colors = { cells = SHADES[1], per = "piece", randomizer = "bag" },
  scoring = false,
  previews = 4,
  vars = { relay = 1, last = 0 },
  -- Two pieces need time to get past each other, so gravity stops well short of Marathon's.
  gravity = function(game)
    return 1.27 ^ (math.min(game.level, 15) - 1) / 60
  end,

  on_start = function(game)
    game:set("colors.cells", SHADES[(game.lane - 1) % #SHADES + 1])
  end,

  on_clear = function(game, clear)
    local ours = team(game)
    local is_turn = ours.last ~= 0 and ours.last ~= game.lane
    ours.relay = is_turn and math.min(ours.relay + 1, MOST_RELAY) or (ours.relay + 1) // 2
    ours.last = game.lane
    if is_turn then game:play("mark", 2 * ours.relay) end
    local points = ROWS[math.min(clear.lines, #ROWS)] * (clear.spin == "full" and 3 or 1)
    game.score = game.score + points * game.level * ours.relay
    clear.attack = clear.attack + (is_turn and ours.relay // 4 or 0)
  end,

  scene_data = function(game)
    return { relay = team(game).relay, last = team(game).last }
  end,

  fields = {
    relay = {
      title = "Relay",
      order = 1.5,
      value = function(game)
        return "×" .. team(game).relay
      end,
    },
  },
  options = {
    level = { title = "Start level", setting = "levels.first", min = 1, max = 15, order = 1 },
  },

  bot = "general",
  evaluate = require("shared/teamwork"),

  -- stylua: ignore
  tests = {
    { name = "a row scores", board = { "#####....#####" }, queue = { "I" }, inputs = "hard",
      expect = { lines = 1, score = 100 } },
  },
}
