--- The board with a column on each side, and a few quiet effects. Any other scene that fails gives
--- way to this one.
local layout = require("shared.layout")

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Plain",
  description = "The board, the hold, the queue and the figures, with nothing behind them.",
  on_arrange = layout.arrange,
  on_layout = layout.anchors,
  components = {
    backdrop = require("components.backdrop"),
    well = require("components.well"),
    hold = require("components.hold"),
    queue = require("components.queue"),
    rates = require("components.rates"),
    fields = require("components.fields"),
    title = require("components.title"),
    callouts = require("components.callouts"),
    back_to_back = require("components.back_to_back"),
    drawing_under = require("components.drawing")("under", 30),
    drop_trail = require("effects.drop_trail"),
    clear_sparks = require("effects.clear_sparks"),
    clear_flash = require("effects.clear_flash"),
    level_sweep = require("effects.level_sweep"),
    cell_pop = require("effects.cell_pop"),
    stack = require("components.stack"),
    lock_bar = require("components.lock_bar"),
    matched = require("components.matched"),
    lock_flash = require("effects.lock_flash"),
    garbage_flash = require("effects.garbage_flash"),
    drawing_over = require("components.drawing")("over", 70),
    garbage_bar = require("components.garbage_bar"),
    name = require("components.player_name"),
    banner = require("components.banner"),
    small_board = require("components.small_board"),
    crowd = require("components.crowd"),
    aims = require("components.aims"),
    crossfire = require("effects.crossfire"),
    knock_out = require("effects.knock_out"),
  },
}
