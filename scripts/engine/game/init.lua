--- Makes a game from a setup, and starts it. Making needs no seed and takes milliseconds; starting
--- takes microseconds, so the host keeps a snapshot from between the two.
local Location = require("engine.util.location")
local assemble = require("engine.game.assemble")
local beat = require("engine.game.beat")
local board_text = require("engine.pieces.board_text")
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local environment = require("engine.load.environment")
local field_checks = require("engine.game.field_checks")
local game_settings = require("engine.game.settings")
local loop = require("engine.game.loop")
local methods = require("engine.game.methods")
local mode_kind = require("engine.load.kinds.mode")
local options = require("engine.load.options")
local queue = require("engine.pieces.queue")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local games = {}

local NEVER = core.NEVER

--- The engine's own state of a game. Scripts leave it alone. Times and delays are in ticks.
---@class luamino.Run
---@field loader luamino.Loader
---@field mode luamino.Loaded
---@field settings luamino.LiveSettings what `game.settings` shows
---@field merged table the settings as they were written
---@field options luamino.OptionInfo[]
---@field declarers table<string, string> the script that each value of `progress` belongs to
---@field stars integer? that it has earned, as a stage of a campaign
---@field tunables { holder: table, key: string, evaluate: function }[]
---@field pieces luamino.Loaded
---@field rotation luamino.Loaded
---@field randomizer luamino.Loaded
---@field scale integer
---@field set luamino.PieceSet
---@field dealer (fun(): string)?
---@field deal_place luamino.Location|false where the step `deal` was replaced
---@field hooks table<string, function|false> `on_clear` without `score_clear`
---@field score_clear function|false the `on_clear` of the rotation system and the scoring
---@field base_attack (fun(clear: luamino.Clear): number)? a match's
---@field entry_places table<luamino.PieceType, integer[]> x, y, and the board size that they suit
---@field goal table<string, integer|false> false, which is quicker to look up than nil
---@field streams table<string, luamino.Random>
---@field events luamino.Event[]|false
---@field note_lock function|false for hot reload, which has no time for events
---@field values luamino.Game its fields without the check on writing, for the hottest paths
---@field doubts { name: string, place: luamino.Location }[]|false fields given bad numbers
---@field level integer as of the last `on_level`
---@field fields table[] those beside the board, in order
---@field results table[]? the figures that are shown once the game is over, in order
---@field back_to_back_count integer? of the last clear
---@field sampled boolean
---@field steers_unseen boolean no script runs when a key is let go, or shifts or turns the piece
---@field now integer
---@field due integer the earliest of the times below
---@field other_due integer the earliest of them but that of auto-repeat
---@field wait_due integer the end of a delay, when `resume` is called
---@field repeat_due integer
---@field fall_due integer
---@field lock_due integer
---@field timer_due integer the first of `timers`
---@field beat luamino.Beat
---@field beat_due integer
---@field frame_due integer the last tick of this frame, if anything runs every frame
---@field end_due integer
---@field listener fun(time: integer, action: string, down: boolean): integer
---@field resume fun(game: luamino.Game)
---@field timers luamino.Timers
---@field auto_repeat luamino.AutoRepeat
---@field gravity luamino.Gravity
---@field lock_timer luamino.LockTimer
---@field direction integer that is held: -1, 0 or 1
---@field falling_at number|false the speed that `gravity` was last given for this fall
---@field has_rested boolean
---@field floats boolean the piece has never rested, as far as the loop and the usual steps know
---@field lifted integer rows that garbage has lifted this piece; its lowest row so far rises too
---@field has_pressed boolean whether `game.pressed` holds anything
---@field moves integer that the lock timer has not been told of
---@field lock_after integer the lock timer ends no sooner than this
---@field guard_until integer no hard drop counts before this
---@field early table<string, true>|false what was pressed in a wait; false if there has been none
---@field resolving luamino.Lock|luamino.Resolving|false
---@field clearing { rows: integer[], from: integer, to: integer }|false
---@field flashing { groups: table?, others: table?, shown: table }|false|nil what is about to pop
---@field popped table|false|nil the clear that `pop` is awarding
---@field scattered integer[]|false|nil cells that drop in before the next piece
---@field colors integer[]? those that `color_dealer` deals from
---@field color_randomizer luamino.Loaded
---@field joined table<integer, table<integer, integer>>? the styles that show links
---@field color_dealer { count: integer, deal: fun(): integer }?
---@field flowing luamino.Resolving|false what counts the chain while cells fall and pop during play
---@field partners luamino.Game[]|false the other games in its well, if there are any
---@field crowded luamino.Board room for the board with their pieces on it
---@field link { take: fun(), release: fun(), count: fun(): integer, integer }? a match's garbage
---@field cursor_key string? the direction that was pressed last
---@field cursor_due number when it repeats
---@field matches luamino.Found[]? in a game with a cursor, what flashes
---@field chain integer? in a game with a cursor, the links so far
---@field swapped luamino.Point[]? the places of the last swap
---@field unsent integer? what was too small to send in another mode's units
---@field hit_by integer? in a match, the player whose garbage last reached the board
---@field aimed_at number? the match's time when a strategy last chose a target
---@field held_attacks { time: number }[]? those of the chain that is going on
---@field entry_delay integer
---@field lock_delay integer
---@field stride integer|false
---@field keeps_charge boolean
---@field das integer
---@field arr integer
---@field dcd integer
---@field speed number rows a frame; infinite if the piece is always on the stack
---@field soft_speed number
---@field queue_length integer

local RULES = field_checks.rules
local READ_ONLY =
  { time = true, frame = true, beat = true, in_match = true, lane = true, partners = true }

--- Raises an error for a name that is close to one of the game's. Any other reads as nil, so that
--- a script can test for what a later version adds.
---@param game luamino.Game
---@param key any
local function misspelt(game, key)
  local hint = spelling.hint(tostring(key), schema.names(schema.join(game, methods, RULES)))
  if hint ~= "" then error(("a game has no field '%s'%s"):format(key, hint), 0) end
end

--- Shows settings without letting them be written to, which the engine would not notice.
---@param settings table
---@param prefix string of their names
---@return table
local function read_only(settings, prefix)
  local groups = {}
  local function read(_, key)
    local value = settings[key]
    if type(value) ~= "table" then return value end
    groups[key] = groups[key] or read_only(value, key .. ".")
    return groups[key]
  end
  return setmetatable({}, {
    __index = read,
    __newindex = function(_, key)
      error(('change a setting with game:set("%s%s", ...)'):format(prefix, key), 2)
    end,
    __pairs = function()
      return function(_, after)
        local key = next(settings, after)
        return key, key and read(nil, key)
      end
    end,
  })
end

--- Raises the error for a write to what is no field of a game.
---@param game luamino.Game
---@param key any
---@return luamino.FieldRule never
local function refuse(game, key)
  if READ_ONLY[key] then error(("game.%s cannot be changed"):format(key), 3) end
  local name = tostring(key)
  local hint = spelling.hint(name, schema.names(game))
  if mode_kind.fields[key] then
    hint = ('; change a setting with game:set("%s", ...)'):format(name)
  end
  if hint == "" then hint = ("; keep your own state in game.vars.%s"):format(name) end
  error(("a game has no field '%s'%s"):format(name, hint), 3)
end

--- A game whose fields are kept in a table behind it, so that every write to one is seen.
---@param run luamino.Run
---@param values table
---@return luamino.Game
local function guard(run, values)
  local game = { internal = run } ---@type table
  run.values = values
  -- Few scripts ask for the time, so it is worked out only when one does.
  local function missing(_, key)
    if RULES[key] then return nil end
    if key == "beat" then return beat.now(run) end
    if key ~= "time" and key ~= "frame" then return methods[key] or misspelt(game, key) end
    local now = math.max(run.now, 0)
    return key == "time" and now / core.FRAME or now // core.FRAME
  end
  return setmetatable(game, {
    __index = setmetatable(values, { __index = missing }),
    __newindex = function(_, key, value)
      local rule = RULES[key] or refuse(game, key)
      if not rule.accepts(value) then field_checks.object(game, key, value) end
      values[key] = value
    end,
    __pairs = function()
      local all = schema.join(values)
      for key, value in next, game do
        all[key] = value
      end
      return pairs(all)
    end,
  })
end

--- A value of `progress` belongs to the first definition that declares it. What a mode extends, and
--- the modifiers that it names itself, count as part of the mode.
---@param declarers table<string, string>
---@param merged table
---@param definition luamino.Loaded the last to be merged
local function note_declarers(declarers, merged, definition)
  for name in pairs(merged.progress) do
    declarers[name] = declarers[name] or definition.place.script
  end
end

--- The defaults, the mode, its modifiers and the player's choices, each over those before.
---@param loader luamino.Loader
---@param mode luamino.Loaded
---@param setup luamino.Setup
---@param extra table?
---@return table merged
---@return luamino.OptionInfo[]
---@return table<string, string> declarers
local function merge_layers(loader, mode, setup, extra)
  local merged, place = schema.merge(defaults.settings, mode.settings), Location.root()
  local chosen = schema.record(mode_kind.fields)({
    pieces = setup.pieces,
    rotation = setup.rotation,
    randomizer = setup.randomizer,
    scoring = setup.scoring,
    with = setup.with,
    handling = setup.handling,
  }, place)
  place:raise()
  local applied, declarers = {}, {}
  note_declarers(declarers, merged, mode)
  for _, list in ipairs({ merged.with or {}, chosen.with or {} }) do
    for _, reference in ipairs(list) do
      local modifier = loader:resolve(reference)
      if not applied[modifier] then merged = schema.merge(merged, modifier.settings) end
      applied[modifier] = true
      note_declarers(declarers, merged, list == chosen.with and modifier or mode)
    end
  end
  merged = schema.merge(merged, extra)
  defaults.restore(merged)
  local infos
  merged, infos = options.apply(merged, setup.options or {})
  if merged.handling.fixed then chosen.handling = nil end
  merged = schema.merge(merged, chosen)
  defaults.restore(merged)
  return merged, infos, declarers
end

---@param loader luamino.Loader
---@param mode luamino.Loaded
---@return luamino.Run
local function new_run(loader, mode)
  ---@type table the rest is filled in as the game is fitted
  local run = {
    loader = loader,
    mode = mode,
    settings = {},
    events = false,
    note_lock = false,
    doubts = false,
    clearing = false,
    resolving = false,
    flowing = false,
    partners = false,
    streams = {},
    timers = {},
    now = -NEVER,
    -- The first piece enters just before time 0, and so before the inputs of that time.
    due = -1,
    wait_due = -1,
    resume = function(game)
      if not game.piece then game:spawn() end
    end,
    repeat_due = NEVER,
    fall_due = NEVER,
    lock_due = NEVER,
    timer_due = NEVER,
    beat = beat.new(),
    beat_due = NEVER,
    frame_due = NEVER,
    guard_until = 0,
    lock_after = 0,
    auto_repeat = core.auto_repeat(),
    gravity = core.gravity(),
    lock_timer = core.lock_timer(),
    direction = 0,
    moves = 0,
    falling_at = false,
    has_rested = false,
    floats = false,
    lifted = 0,
    has_pressed = false,
    early = {},
  }
  return run
end

--- The mode that a setup names, or that its stage of a campaign is.
---@param loader luamino.Loader
---@param setup luamino.Setup
---@return luamino.Loaded
function games.mode_of(loader, setup)
  if setup.stage then return require("engine.game.stage").mode(loader, setup) end
  return loader:get("mode", setup.mode)
end

--- Loads all that a game needs. Of the setup, `seed` and what follows `handling` wait for `start`.
---@param loader luamino.Loader
---@param setup luamino.Setup
---@param mode? luamino.Loaded in place of the setup's
---@param extra? table checked settings to lay over the mode's and its modifiers'
---@return luamino.Game
function games.new(loader, setup, mode, extra)
  mode = mode or games.mode_of(loader, setup)
  local run = new_run(loader, mode)
  local merged
  merged, run.options, run.declarers = merge_layers(loader, mode, setup, extra)
  if merged.cursor then require("engine.game.cursor").adapt(merged) end
  run.level = merged.levels.first
  local game = guard(run, {
    settings = read_only(run.settings, ""),
    board = core.board(4, 1),
    types = {},
    queue = {},
    vars = schema.join(merged.vars or {}, setup.vars or {}),
    options = {},
    progress = {},
    down = {},
    pressed = {},
    status = "playing",
    seed = 0,
    score = 0,
    lines = 0,
    level = run.level,
    pieces = 0,
    presses = 0,
    attack = 0,
    combo = -1,
    back_to_back = false,
    hold_used = false,
    in_match = setup.match ~= nil,
    lane = 1,
    partners = {},
  })
  run.listener = loop.listener(game)
  for _, option in ipairs(run.options) do
    game.options[option.name] = option.value
  end
  for name, action in pairs(merged.actions) do
    if action then game.down[name] = false end
  end
  assemble.fit_board(game, merged.board)
  assemble.fit(game, merged)
  -- `pairs` orders tables by their age, so these must not be made only once a bot looks at them.
  schema.join(game.settings)
  return game
end

--- Seeds a game, sets its first position and deals. Its first piece enters at time 0.
---@param game luamino.Game
---@param setup luamino.Setup
---@return integer due
function games.start(game, setup)
  local run = game.internal
  local start, saved = run.merged.start, setup.progress or {}
  game.seed = setup.seed
  environment.set_random(function()
    return game:random("script")
  end)
  for name, default in pairs(run.merged.progress) do
    game.progress[name] = default
    if type(saved[name]) == type(default) then game.progress[name] = saved[name] end
  end
  return loop.interrupt(game, -NEVER, function()
    local board, held = setup.board or start.board, setup.hold or start.hold
    ---@param key string
    ---@return luamino.Location? place nil if the setup has given it
    local function written(key)
      return not setup[key] and run.mode.place:at("start"):at(key) or nil
    end
    if board then board_text.write(game.board, board, run.set, written("board")) end
    if run.hooks.on_start then run.hooks.on_start(game) end
    run.level = game.level
    game_settings.retune(game)
    if held then game.held = queue.new_piece(game, held, written("hold")) end
    for i, name in ipairs(setup.queue or start.queue or {}) do
      table.insert(game.queue, i, queue.new_piece(game, name, written("queue")))
    end
    if setup.carried then require("engine.game.carry_over").apply(game, setup.carried) end
  end)
end

return games
