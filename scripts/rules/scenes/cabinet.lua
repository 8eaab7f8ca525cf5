--- An arcade board of the nineties, in steel and gold.
local arcade = require("shared.arcade")
local panels = require("shared.panels")

local BEVEL = { 0, 80, 8, 8 }
-- stylua: ignore
local TINTS = {
  cyan = "#30e0f0", yellow = "#ffe020", purple = "#e848f0", green = "#40e838", red = "#ff3838",
  blue = "#4068ff", orange = "#ff9020", gray = "#b0b4c0",
}

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Cabinet",
  description = "An arcade board in a steel frame, with a background for each section.",
  extends = "plain",
  on_start = function(scene)
    function scene.vars.tile(_, color)
      return BEVEL, TINTS[color] or color
    end
  end,
  -- The grade takes the top of the callouts' room, or as much of it as leaves them a line.
  on_layout = function(board)
    panels.inset(board)
    local box, first = board.anchors.callouts, board.view.fields[1]
    if not (box and first and first.name == "grade") then return end
    local fields = board.anchors.fields
    box.h = box.h + (fields and fields.h / #board.view.fields - 0.5 * board.unit or 0)
    local height = math.min(box.w, box.h - 1.2 * board.unit)
    board.anchors.grade = { x = box.x, y = box.y - 0.2 * board.unit, w = box.w, h = height }
    box.y, box.h = box.y + height, box.h - height
  end,
  components = arcade({
    inks = { text = "#f4f6ff", muted = "#8fa2cc", accent = "#ffcf40" },
    shine = "#e4ecf8",
    shadow = "#46526c",
    panel = "#070a16",
    -- stylua: ignore
    sections = {
      { "gear", "#12306a", "#6fb4ff" }, { "orbits", "#0c4a48", "#7dffd8" },
      { "compass", "#54340e", "#ffd070" }, { "crystal", "#1c4468", "#d8f4ff" },
      { "vortex", "#3c1868", "#d08cff" }, { "gear", "#5c1c14", "#ff9860" },
      { "orbits", "#1c1c64", "#a0a8ff" }, { "vortex", "#104420", "#90ff80" },
      { "crystal", "#581444", "#ffa0d8" }, { "compass", "#3c3c48", "#ffffff" },
    },
  }),
}
