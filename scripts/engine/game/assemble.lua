--- Fits a game with the board, pieces, randomizer, hooks and steps that its settings name: when it
--- is made, and again when a script changes a setting in play.
local award = require("engine.game.steps.award")
local controls = require("engine.game.steps.controls")
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local game_settings = require("engine.game.settings")
local goals = require("engine.game.goals")
local hooks = require("engine.load.hooks")
local locking = require("engine.game.steps.locking")
local matching = require("engine.game.steps.matching")
local misuse = require("engine.game.misuse")
local motion = require("engine.pieces.motion")
local movement = require("engine.game.steps.movement")
local options = require("engine.load.options")
local piece_set = require("engine.pieces.piece_set")
local receive = require("engine.game.steps.receive")
local schema = require("engine.util.schema")
local supply = require("engine.game.steps.supply")

local assemble = {}

local MAX_ROWS, USUAL_HIDDEN = motion.MAX_ROWS, 20
local STEPS = schema.join(
  controls,
  locking.steps,
  movement,
  supply,
  { award = award, finish = goals.finish, pop = matching.pop, receive = receive }
)

--- Makes each step a method of the game, wrapped in its replacements.
---@param game luamino.Game
---@param replacements table<string, function[]|false>
local function fit_steps(game, replacements)
  local cursor = game.internal.merged.cursor and require("engine.game.cursor")
  if cursor then cursor.fit(game) end
  for name, step in pairs(cursor and schema.join(STEPS, cursor.steps) or STEPS) do
    for _, replacement in ipairs(replacements[name] or {}) do
      local replaced = step
      local function inherited(self, ...)
        if self ~= game and not (type(self) == "table" and rawget(self, "internal")) then
          local place = hooks.step_places[name][replacement]
          place:fail("pass the game first, as in inherited(game, ...)")
        end
        return replaced(self, ...)
      end
      step = function(self, ...)
        return replacement(self, inherited, ...)
      end
    end
    rawset(game, name, step)
  end
end

--- Resizes the board, and keeps the active piece between its walls.
---@param game luamino.Game
---@param size table
function assemble.fit_board(game, size)
  local rows = size.height + (size.hidden or math.min(USUAL_HIDDEN, MAX_ROWS - size.height))
  if rows > MAX_ROWS then
    game.internal.mode.place:at("board"):fail("`height` and `hidden` add up to over %d", MAX_ROWS)
  end
  game.board:resize(size.width, rows)
  local piece = game.piece
  if not piece then return end
  local left, _, width = piece.shape:bounds(piece.state)
  piece.x = math.min(piece.x, size.width - width - left)
end

--- Checks the settings `matching` and `colors`, now that they are whole, and loads what they name.
---@param run luamino.Run
---@param merged table
local function fit_matching(run, merged)
  local place, colors = run.mode.place, merged.colors
  if merged.matching and not merged.matching.find then
    place:at("matching"):fail("it needs a function `find`, which returns the groups that pop")
  end
  run.joined = nil
  if merged.matching and merged.matching.fall == "linked" then
    local values = {}
    for i, color in ipairs(colors and colors.cells or {}) do
      values[i] = type(color) == "table" and color or { color }
    end
    for _, type in ipairs(run.set.list) do
      values[#values + 1] = type.values
    end
    run.joined = require("engine.pieces.joins").prepare(values)
  end
  if not colors then return end
  if not colors.cells then place:at("colors"):fail("it needs a list of `cells`") end
  local randomizer = colors.randomizer and run.loader:resolve(colors.randomizer)
    or run.loader:get("randomizer", "uniform")
  if colors.cells ~= run.colors or randomizer ~= run.color_randomizer then
    run.color_dealer = nil
  end
  run.colors, run.color_randomizer = colors.cells, randomizer
end

---@param game luamino.Game
---@param merged table
local function fit_definitions(game, merged)
  local run = game.internal
  local loader = run.loader
  local pieces, rotation = loader:resolve(merged.pieces), loader:resolve(merged.rotation)
  local randomizer = loader:resolve(merged.randomizer)
  if pieces ~= run.pieces or randomizer ~= run.randomizer then run.dealer = nil end
  if pieces ~= run.pieces or rotation ~= run.rotation or merged.scale ~= run.scale then
    run.set = piece_set.new(pieces, rotation, merged.scale)
  end
  run.pieces, run.rotation, run.randomizer, run.scale = pieces, rotation, randomizer, merged.scale
  game.types = run.set.list
  local scoring = merged.scoring and loader:resolve(merged.scoring).settings or {}
  run.hooks = hooks.join({ pieces.settings, rotation.settings, scoring, merged })
  -- An attack that was given to `award` overrules the scoring's, and then the mode may change it.
  run.score_clear = hooks.chain({ pieces.settings, rotation.settings, scoring }, "on_clear")
  run.hooks.on_clear = hooks.chain({ merged }, "on_clear")
  motion.verify(run.set, game.board, merged.board.height, merged.spawn)
  run.entry_places = {}
  for _, type in ipairs(game.types) do
    local x, y = motion.entry(type, 0, game.board, merged.board.height, merged.spawn)
    run.entry_places[type] = { x, y, game.board:size() }
  end
end

--- Whether no script of a game runs when a key is let go, or when it shifts or turns the piece.
---@param run luamino.Run
---@param merged table
---@return boolean
local function steers_unseen(run, merged)
  local steps, on = merged.steps, run.hooks
  local is_replaced = steps.press or steps.release or steps.shift or steps.turn or steps.fall
  local is_hooked = on.on_press or on.on_release or on.on_shift or on.on_turn
  return not (is_replaced or is_hooked or run.sampled or merged.cursor or run.partners)
end

--- Fits everything.
---@param game luamino.Game
---@param merged table all the layers of its settings
function assemble.fit(game, merged)
  local run = game.internal
  game_settings.install(game, merged, defaults.settings)
  fit_definitions(game, merged)
  fit_matching(run, merged)
  fit_steps(game, merged.steps)
  run.deal_place = misuse.replaced_at(game, "deal") or false
  run.fields = options.in_order(merged.fields)
  run.results = merged.results and options.in_order(merged.results) or nil
  run.sampled = merged.timing.sampled or false
  run.steers_unseen = steers_unseen(run, merged)
  if run.sampled and not merged.steps.update then
    run.mode.place:at("timing"):fail("`sampled` needs a step `update` to move the piece")
  end
  if run.hooks.on_beat and merged.tempo == nil then
    run.mode.place:at("on_beat"):fail("it needs the setting `tempo`, as in `tempo = 120`")
  end
  local each_frame = merged.steps.update or run.hooks.on_frame or merged.cursor
  local this_frame = game.frame * core.FRAME + core.FRAME - 1
  if run.frame_due == core.NEVER and each_frame then run.frame_due = this_frame end
end

--- These are only read as the game goes, so changing them is cheap.
local TUNING_ONLY =
  " gravity timing handling goal levels spins hold ghost previews stack_opacity music tempo "
local FIXED = " with options actions progress start rank ranks rank_unfinished headline vars "
  .. "attack_per_row cursor scene "

--- Lays one more layer over the settings of a game in play.
---@param game luamino.Game
---@param layer table holding a single setting
function assemble.change(game, layer)
  local name = next(layer)
  local timing = layer.timing or {}
  if FIXED:find(" " .. name .. " ") or timing.rate ~= nil or timing.sampled ~= nil then
    error(("this setting of `%s` cannot change in play"):format(name), 0)
  end
  local run = game.internal
  local merged = schema.merge(run.merged, layer)
  defaults.restore(merged)
  if TUNING_ONLY:find(" " .. name .. " ") then
    game_settings.install(game, merged, defaults.settings)
  else
    if name == "board" then assemble.fit_board(game, merged.board) end
    assemble.fit(game, merged)
  end
  game_settings.retune(game)
end

return assemble
