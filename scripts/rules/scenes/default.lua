--- What a game is shown in unless its mode or the player names another scene.
local portrait = require("shared.portrait")

--- The height of a player's name.
local NAME = 30

--- Players who share a well have their names over their own columns.
---@param board luamino.SceneBoard
---@return boolean
local function has_name_above(board)
  return not board.is_small and board.lanes == 1
end

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Default",
  description = "A board on springs, over a city at night that answers your play.",
  extends = "plain",
  -- In a match the names stand over the boards, so the room for them moves from below to above.
  on_arrange = function(scene)
    for _, board in ipairs(scene.match and scene.boards or {}) do
      if has_name_above(board) then board.box.y = board.box.y + NAME end
    end
  end,
  on_layout = function(board, scene)
    if #scene.boards == 1 then return portrait(board) end
    local name, well = board.anchors.name, board.anchors.well
    if not (name and well) or not has_name_above(board) then return end
    -- The number of waiting rows is wider than their bar.
    local fields = board.anchors.fields
    if fields then fields.w = fields.w - 0.4 * board.unit end
    well.ceiling = math.max(board.box.y, well.y - 2.2 * well.cell)
    name.y, name.h = well.ceiling - NAME, NAME
  end,
  components = {
    sky = require("scenery.sky"),
    stars = require("scenery.stars"),
    aurora = require("scenery.aurora"),
    moon = require("scenery.moon"),
    fireworks = require("scenery.fireworks"),
    skyline = require("scenery.skyline"),
    springs = require("effects.springs"),
    alarm = require("effects.alarm"),
    chain_flames = require("effects.chain_flames"),
    streak_count = require("effects.streak_count"),
    level_up = require("effects.level_up"),
    clear_beam = require("effects.clear_beam"),
    shatter = require("effects.shatter"),
    clear_sparks = false,
    drop_sparks = require("effects.drop_sparks"),
    spin_flourish = require("effects.spin_flourish"),
    pop_burst = require("effects.pop_burst"),
    fall_streaks = require("effects.fall_streaks"),
    all_clear = require("effects.all_clear"),
    starting_ring = require("effects.starting_ring"),
    attacks = require("effects.attacks"),
    ending = require("effects.ending"),
    garbage_timer = require("components.garbage_timer"),
    round_figures = require("components.round_figures"),
    stack = require("components.cascade_stack"),
    well = { rim_color = "muted" },
    name = { size = 20 },
    banner = { size = 1.85, punch = 0.5 },
    callouts = {
      punch = 0.3,
      styles = {
        spin = { size = 0.8, upper = true, band = true },
        mini_spin = { size = 0.66, upper = true, band = true },
        clear = { color = "text", size = 1.15, upper = true },
        chain = { size = 1.15, upper = true, band = true },
        combo = { color = "text", size = 0.66 },
      },
    },
  },
}
