--- Describes a game as plain data for the interface; see scripts/types/view.lua.
local Location = require("engine.util.location")
local beat = require("engine.game.beat")
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local drawing_of = require("engine.output.drawing")
local events = require("engine.game.events")
local field_checks = require("engine.game.field_checks")
local ranking = require("engine.load.ranking")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local styles = require("engine.styles")

local view = {}

local COUNTERS = { "score", "lines", "level", "pieces", "presses", "attack", "combo" }

--- Whole numbers come out as integers.
---@param game luamino.Game
---@return table<string, any>
function view.counters(game)
  ---@type table<string, any>
  local counters = { status = game.status, reason = game.reason and tostring(game.reason) or nil }
  if game.internal.doubts then field_checks.verify(game) end
  for _, name in ipairs(COUNTERS) do
    counters[name] = math.tointeger(game[name]) or game[name]
  end
  return counters
end

--- The stack, from row 0, as numbers of styles. Cleared rows leave the board at once, but show as
--- blank rows until the clear delay is over.
---@param game luamino.Game
---@return integer[][]
function view.rows(game)
  local board, rows, clearing = game.board, {}, game.internal.clearing
  local width, count = board:size(), #styles.all
  for y = 1, board:height() do
    local row = board:values(y - 1)
    for x = 1, width do
      -- Most values are the number of a style and nothing more.
      if row[x] > count then row[x] = styles.number(row[x]) end
    end
    rows[y] = row
  end
  local joined = game.internal.joined
  if joined then require("engine.pieces.joins").show(rows, board, joined) end
  for _, y in ipairs(clearing and clearing.rows or {}) do
    if y < #rows then table.insert(rows, y + 1, { ("\0"):rep((board:size())):byte(1, -1) }) end
  end
  return rows
end

---@param piece luamino.Piece
---@param x integer
---@param y integer
---@return luamino.ViewPiece
local function describe_piece(piece, x, y)
  local cells = piece.shape:cells(piece.state, x, y) --[[@as luamino.ViewCell[] ]]
  for i, cell in ipairs(cells) do
    cell[3] = styles.number(math.tointeger(piece.values[i]) or 0)
  end
  return { name = tostring(piece.name), state = piece.state, cells = cells }
end

--- A piece that is not on the board.
---@param piece luamino.Piece
---@return luamino.ViewPiece
function view.waiting_piece(piece)
  field_checks.verify_piece(piece, "piece")
  local left, bottom = piece.shape:bounds(piece.state)
  return describe_piece(piece, -left, -bottom)
end

---@param game luamino.Game
---@param piece luamino.Piece
---@param now integer
---@return luamino.ViewPiece
local function active_piece(game, piece, now)
  field_checks.verify_piece(piece, "game.piece")
  local run, described = game.internal, describe_piece(piece, piece.x, piece.y)
  if run.settings.ghost then
    described.ghost =
      shared_well.room(game):drop_distance(piece.shape, piece.state, piece.x, piece.y)
  end
  local used = run.lock_due < core.NEVER and 1 - (run.lock_due - now) / math.max(1, run.lock_delay)
    or tonumber(piece.lock_used)
  described.lock = used and used == used and math.max(0, math.min(1, used)) or nil
  return described
end

---@param game luamino.Game
---@param field table
---@param counters table
---@return luamino.ViewField
local function describe_field(game, field, counters)
  local name, max = field.name, field.max
  if type(max) == "function" then max = max(game) end
  local described = { name = name, title = field.title or nil, max = max or nil }
  if field.value then
    described.title, described.value = field.title or name, field.value(game)
  elseif name == "time" then
    described.value, described.format = counters.time, "time"
    described.max = described.max or game.internal.settings.goal.frames or nil
  else
    described.value, described.max =
      counters[name], described.max or game.internal.settings.goal[name] or nil
    if not defaults.settings.fields[name] then described.title = field.title or name end
  end
  local value = described.value
  if type(value) == "string" then
    described.value, described.format = value:sub(1, 100), "text"
  elseif type(value) == "number" and value - value == 0 then
    described.format = field.format or described.format or "number"
    if described.format == "text" then described.value = tostring(value) end
    if described.format == "meter" and not described.max then
      field.place:fail("a meter needs `max`")
    end
  else
    field.place:fail(
      "its `value` must be a function that gives a number or text, not %s",
      Location.show(value)
    )
  end
  return described --[[@as luamino.ViewField]]
end

--- What is to be saved: the declared values alone, each of the type that it was declared with.
---@param game luamino.Game
---@return table<string, luamino.OptionValue>
local function progress_of(game)
  local saved, place = {}, game.internal.mode.place:at("progress")
  for name, value in pairs(game.progress) do
    local default = game.internal.merged.progress[name]
    if type(value) ~= type(default) then
      place
        :at(name)
        :fail("it was given %s, but not declared with a %s", Location.show(value), type(value))
    end
    saved[name] = schema.scalar(value, place:at(name))
  end
  place:raise()
  return saved
end

---@param piece any
---@return boolean
local function has_metamethods(piece)
  return type(piece) == "table"
    and (getmetatable(piece) ~= nil or getmetatable(piece.values) ~= nil)
end

--- Whether merely reading the pieces or the progress could run a script's metamethods.
---@param game luamino.Game
---@return boolean
function view.reading_runs_scripts(game)
  local queue = game.queue
  if getmetatable(queue) ~= nil or getmetatable(game.progress) ~= nil then return true end
  for i = 1, #queue do
    if has_metamethods(queue[i]) then return true end
  end
  return has_metamethods(game.piece) or has_metamethods(game.held)
end

---@param field table
---@return boolean
local function is_scripted(field)
  return field.value or type(field.max) == "function"
end

--- Whether `view.of` would run a script. If so, the host calls it between a snapshot and a restore.
---@param game luamino.Game
---@return boolean
function view.runs_scripts(game)
  for _, field in ipairs(game.internal.fields) do
    if is_scripted(field) then return true end
  end
  if game.internal.merged.scene_data or game.internal.results and game.status ~= "playing" then
    return true
  end
  return game.internal.hooks.on_draw ~= false or view.reading_runs_scripts(game)
end

--- A copy of what a definition's `scene_data` returns for a game or a match.
---@param give function|false|nil
---@param subject luamino.Game|luamino.Contest
---@return table?
function view.scene_data(give, subject)
  if not give then return nil end
  local data = give(subject)
  if type(data) == "table" then return events.plain(data) end
  if data ~= nil then error("`scene_data` must return a table, not " .. Location.show(data), 0) end
end

--- How the scene that a definition names is to be found.
---@param reference luamino.Reference|false|nil
---@return luamino.SceneName?
function view.scene_name(reference)
  return reference and { id = reference.target, from = reference.place.script } or nil
end

---@param game luamino.Game
---@param fields table[]
---@param counters table
---@param omits luamino.Omitted?
---@return luamino.ViewField[]
local function describe_fields(game, fields, counters, omits)
  local described = {}
  for _, field in ipairs(fields) do
    if not (omits == "scripts" and is_scripted(field)) then
      described[#described + 1] = describe_field(game, field, counters)
    end
  end
  return described
end

--- What a view leaves out: `on_draw`, or that and all else that runs a script.
---@alias luamino.Omitted "drawing"|"scripts"

---@param game luamino.Game
---@param now integer
---@param omits luamino.Omitted?
---@return luamino.View
function view.of(game, now, omits)
  local run, settings = game.internal, game.internal.settings
  local last = run.now
  now = game.status == "playing" and now or last + 1
  run.now = now
  local result = view.counters(game)
  result.now, result.time = now, math.max(now, 0) / core.FRAME
  result.width, result.height = game.board:size(), settings.board.height
  result.scale = settings.scale
  result.rows, result.clearing, result.stack_opacity =
    view.rows(game), run.clearing or nil, settings.stack_opacity
  result.flashing = run.flashing and game.status == "playing" and run.flashing.shown or nil
  result.piece = game.piece and active_piece(game, game.piece, now) or nil
  result.hold = game.held and view.waiting_piece(game.held) or nil
  result.has_hold, result.hold_used = settings.hold, game.hold_used and true or false
  result.back_to_back = game.back_to_back and true or false
  result.music, result.tempo, result.beat = run.merged.music, settings.tempo or nil, beat.now(run)
  result.back_to_back_count = game.back_to_back and run.back_to_back_count or 0
  result.stars, result.next = run.stars, {}
  for i = 1, math.min(settings.previews, #game.queue) do
    result.next[i] = view.waiting_piece(game.queue[i])
  end
  result.fields = describe_fields(game, run.fields, result, omits)
  if run.results and game.status ~= "playing" then
    result.results = describe_fields(game, run.results, result, omits)
  end
  if omits ~= "scripts" then result.scene_data = view.scene_data(run.merged.scene_data, game) end
  result.progress, result.drawing, result.styles =
    progress_of(game), omits and {} or drawing_of(game), styles.all
  run.now = last
  return result --[[@as luamino.View]]
end

--- Raises any error that `view.of` would and `state.of` would not, where no script is to run.
---@param game luamino.Game
function view.verify(game)
  local counters = view.counters(game)
  counters.time = 0
  describe_fields(game, game.internal.fields, counters)
  progress_of(game)
end

---@param game luamino.Game
---@return luamino.Info
function view.info(game)
  local run = game.internal
  local mode, merged = run.mode, run.merged
  local actions, pieces, standard = {}, {}, defaults.settings.actions
  for _, name in ipairs(defaults.actions) do
    local action = merged.actions[name]
    if action and (name ~= "hold" or merged.hold) then
      actions[#actions + 1] =
        { name = name, title = action.title or nil, keys = action.keys or nil }
    end
  end
  for name, action in pairs(merged.actions) do
    if action and not standard[name] then
      actions[#actions + 1] =
        { name = name, title = action.title or name, keys = action.keys or nil }
    end
  end
  for i, type in ipairs(game.types) do
    pieces[i] = type.name
  end
  local colors = {}
  for _, value in ipairs(merged.colors and merged.colors.cells or {}) do
    local style = styles.of(type(value) == "table" and value[1] or value --[[@as integer]])
    colors[#colors + 1] = style and style.letter or nil
  end
  local width, rows = game.board:size()
  local mod = (mode.place.script or ""):match("^[^/]*")
  return {
    id = mod == "luamino" and mode.id or mod .. "/" .. mode.id,
    script = mode.place.script,
    title = mode.about.title or mode.name,
    translations = run.loader:translations(),
    description = mode.about.description or "",
    rate = merged.timing.rate,
    sampled = run.sampled,
    width = width,
    rows = rows,
    scene = view.scene_name(merged.scene),
    rank = merged.rank,
    ranking = ranking.describe(mode, merged),
    fixed_handling = merged.handling.fixed or false,
    actions = actions,
    options = run.options,
    progress = run.declarers,
    first_progress = merged.progress,
    stage = mode.stage,
    pieces = pieces,
    colors = colors[1] and colors or nil,
  }
end

return view
