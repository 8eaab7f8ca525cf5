--- Sets up a last-one-standing match against a crowd of bots.
local Versus = require("ui.screens.versus")
local copy = require("host.base.copy")
local ids = require("host.sandbox.ids")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.RoyaleScreen: luamino.VersusScreen
local Screen = setmetatable({ title_key = "royale.title" }, { __index = Versus })
Screen.__index = Screen

local SIZES, SPEEDS = { 9, 17, 25, 33, 49 }, { 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2 }

-- stylua: ignore
local DEFAULTS = {
  against = ":same", mode = "zen", opponent = "beam", speed = 0.75, players = 49,
}

---@param app luamino.App
---@return luamino.RoyaleScreen
function Screen.new(app)
  local defaults = copy(DEFAULTS, { match = ids.shipped("match", "royale") })
  local chosen =
    setmetatable(app.features.named.choices:of_screen("royale"), { __index = defaults })
  local self = setmetatable({ app = app, chosen = chosen, list = widgets.list(app, {}) }, Screen)
  self:relist()
  return self
end

---@protected
function Screen:refresh()
  self.list:set_rows({
    rows.primary("versus.start", function()
      self:start_match(1)
    end),
    self:choice("players", SIZES, tostring),
    self:choice("speed", SPEEDS, function(value)
      return strings.get("versus.pieces_a_second", { speed = ("%g"):format(value) })
    end, function()
      return strings.get("royale.speed_help")
    end),
    self:definition_choice("mode", "mode", self.ids.mode),
    widgets.heading({ label = strings.get("versus.watch"), height = 36 }),
    rows.button("versus.watch_match", function()
      self:start_match(0)
    end),
  })
end

return Screen
