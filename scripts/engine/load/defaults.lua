--- The settings under every mode: the modern game, with no goal and no levels.
local Location = require("engine.util.location")
local mode = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")

local defaults = {}

---@type string[]
defaults.actions = require("engine.util.actions")

local actions = {}
for _, name in ipairs(defaults.actions) do
  actions[name] = true
end

defaults.settings = schema.record(mode.fields)({
  pieces = "tetrominoes",
  rotation = "srs",
  randomizer = "bag",
  scoring = "guideline",
  board = { width = 10, height = 20 },
  goal = {},
  levels = { first = 1 },
  gravity = 1 / 60,
  scale = 1,
  hold = true,
  ghost = true,
  previews = 5,
  lookahead = 0,
  block_out = true,
  lock_out = true,
  clutch = false,
  stack_opacity = 1,
  rank = "score",
  spawn = { align = "bottom", row = 0, drop = 1 },
  spins = { corners = true, immobile = "none" },
  timing = { rate = 60, entry = 0, clear = 0, lock = 30, reset = "move", resets = 15 },
  handling = {
    das = 10,
    arr = 2,
    sdf = 20,
    dcd = 0,
    drop_guard = 1,
    keep_charge = true,
    initial_turn = true,
    initial_hold = true,
  },
  start = {},
  steps = {},
  options = {},
  progress = {},
  actions = actions,
  fields = {
    score = { order = 1 },
    level = { order = 2 },
    lines = { order = 3 },
    time = { order = 4 },
  },
}, Location.root())

--- What `false` switches off, where for any other setting it brings back the default.
local OPTIONAL = { scoring = true, resets = true }

--- Brings back the defaults of the settings that were removed but cannot be done without.
---@param merged table
---@param base? table
function defaults.restore(merged, base)
  for key, default in pairs(base or defaults.settings) do
    if key == "fields" or key == "actions" then
      merged[key] = merged[key] or {}
    elseif merged[key] and schema.merges(default) then
      defaults.restore(merged[key], default)
    elseif merged[key] == nil or not (merged[key] or default == true or OPTIONAL[key]) then
      merged[key] = schema.merge(nil, default)
    end
  end
end

return defaults
