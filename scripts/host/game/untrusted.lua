--- A replay brings its own engine, which may be anyone's. This checks what such a session says of
--- its game before the interface draws it; see scripts/types/view.lua.
local color = require("engine.color")
local fault = require("host.base.fault")
local validate = require("host.base.validate")

local untrusted = {}

local integer, list, optional, record =
  validate.integer, validate.list, validate.optional, validate.record

local STRING, NUMBER = validate.type("string"), validate.number(-1e308, 1e308)
local WHOLE, SMALL = integer(math.mininteger, math.maxinteger), integer(-4096, 4096)
--- A script may put a piece far off the board.
local POSITION = integer(-(1 << 21), 1 << 21)
local VALUE = validate.type("number", "string", "boolean")

---@type luamino.Validator
local function is_color(value)
  return not color.rgba(value) and "" or nil
end

local ACTIONS = list(record({
  name = function(value)
    return value == "" and "" or STRING(value)
  end,
  title = optional(STRING),
  keys = optional(list(STRING)),
  buttons = optional(list(STRING)),
  strategy = optional(STRING),
}))
local OWN_MODE = record({
  width = optional(integer(1, 64)),
  rows = optional(integer(1, 128)),
  title = STRING,
  actions = ACTIONS,
})

--- By player, the boards that have modes of their own.
---@type luamino.Validator
local function own_modes(value)
  if type(value) ~= "table" then return "" end
  for _, board in pairs(value) do
    if OWN_MODE(board) then return "" end
  end
end

local INFO = record({
  id = STRING,
  title = STRING,
  description = optional(STRING),
  script = optional(STRING),
  rank = STRING,
  colors = optional(list(STRING)),
  stage = optional(record({ campaign = STRING, id = STRING, key = STRING, title = STRING })),
  scene = optional(record({ id = STRING, from = STRING })),
  ranking = optional(record({
    headline = optional(STRING),
    grades = optional(list(STRING)),
    ranks = validate.map(list(validate.type("number", "string"))),
  })),
  rate = validate.number(1e-3, 1e6),
  width = integer(1, 64),
  rows = integer(1, 128),
  pieces = list(STRING),
  match = optional(record({
    id = STRING,
    title = optional(STRING),
    mode_title = optional(STRING),
    players = integer(2, 64),
    rounds = WHOLE,
    boards = optional(own_modes),
    wells = optional(list(integer(1, 64))),
  })),
  translations = optional(validate.map(validate.map(STRING))),
  actions = ACTIONS,
  options = list(record({ name = STRING, title = STRING, value = VALUE, default = VALUE })),
})

local STATE = record({
  hash = function(value)
    return not (type(value) == "string" and #value == 16 and value:find("^%x+$")) and "" or nil
  end,
  board = optional(list(STRING)),
})

local FIELD = record({
  name = STRING,
  title = optional(STRING),
  value = validate.type("number", "string"),
  max = optional(validate.type("number")),
})

local AMOUNT = record({ amount = NUMBER })

--- What a terminal reads of each type of drawing. The window's painter distrusts all that it reads.
local ITEMS = {
  rect = record({ x = NUMBER, y = NUMBER, width = NUMBER, height = NUMBER }),
  text = record({
    x = NUMBER,
    y = NUMBER,
    height = NUMBER,
    text = STRING,
    values = optional(validate.map(STRING)),
  }),
  move = record({ x = NUMBER, y = NUMBER }),
  scale = AMOUNT,
  rotate = AMOUNT,
  opacity = AMOUNT,
}
local ITEM = record({ type = STRING, asset = optional(STRING) })

---@type luamino.Validator
local function draw_item(item)
  return ITEM(item) or ITEMS[item.type] and ITEMS[item.type](item)
end

---@param styles integer how many the view has
---@return luamino.Validator
local function view_shape(styles)
  local cell = record({ POSITION, POSITION, integer(1, styles) })
  local piece =
    record({ name = STRING, cells = list(cell), ghost = optional(SMALL), lock = optional(NUMBER) })
  return record({
    status = STRING,
    reason = optional(STRING),
    stars = optional(integer(0, 3)),
    music = optional(function(value)
      return value and STRING(value) or nil
    end),
    tempo = optional(validate.number(1, 1e6)),
    beat = optional(NUMBER),
    now = WHOLE,
    width = integer(1, 64),
    height = integer(1, 128),
    rows = list(list(integer(0, styles))),
    styles = list(
      record({ color = is_color, mark = optional(STRING), opacity = optional(NUMBER) })
    ),
    scale = optional(integer(1, 4)),
    stack_opacity = NUMBER,
    clearing = optional(record({ rows = list(SMALL), from = WHOLE, to = WHOLE })),
    piece = optional(piece),
    hold = optional(piece),
    next = list(piece),
    flashing = optional(record({ cells = list(cell), from = WHOLE, to = WHOLE })),
    back_to_back_count = optional(WHOLE),
    fields = list(FIELD),
    results = optional(list(FIELD)),
    drawing = list(draw_item),
    score = NUMBER,
    lines = WHOLE,
    level = WHOLE,
    pieces = WHOLE,
    presses = WHOLE,
    attack = WHOLE,
    combo = WHOLE,
    progress = validate.map(VALUE),
  })
end

--- By the number of styles, and the views that have passed, which a match uses again.
local shapes, passed = setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "k" })

---@type luamino.Validator
local function board_view(value)
  if passed[value] then return nil end
  local styles = type(value) == "table" and type(value.styles) == "table" and #value.styles or 0
  local shape = shapes[styles] or view_shape(styles)
  local path = shape(value) or value.tempo and not value.beat and ".beat" or nil
  shapes[styles] = shape
  if not path then passed[value] = true end
  return path
end

local STANDING = record({
  name = optional(STRING),
  outcome = optional(STRING),
  strategy = optional(STRING),
  attacks = optional(list(record({ rows = NUMBER, ready_at = optional(NUMBER), delay = NUMBER }))),
  wins = WHOLE,
  incoming = WHOLE,
  ready = WHOLE,
  sent = NUMBER,
  place = optional(WHOLE),
  knock_outs = optional(WHOLE),
  knocked_out_by = optional(integer(1, 64)),
  target = optional(integer(1, 64)),
})

---@param boards integer? of a match
---@return luamino.Validator
local function whole_view(boards)
  if not boards then
    return function(value)
      return board_view(value) or value.match ~= nil and ".match" or nil
    end
  end
  local players = { [boards + 1] = validate.type("nil") }
  for number = 1, boards do
    players[number] = STANDING
  end
  local match = record({
    match = record({
      seat = optional(integer(1, boards)),
      round = WHOLE,
      starts_in = WHOLE,
      winner = optional(integer(1, boards)),
      players = record(players),
    }),
  })
  return function(value)
    local path = board_view(value) or match(value)
    if path then return path end
    for number = 1, boards do
      local view = value.match.players[number].view
      path = (view ~= nil or number ~= (value.match.seat or 1)) and board_view(view) or nil
      if path then return (".match.players.%d.view%s"):format(number, path) end
    end
  end
end

---@param name string
---@param expected luamino.Validator
---@param value any
---@return any value
local function checked(name, expected, value)
  local path = expected(value)
  if path then fault.script("the replay's engine gave a bad %s%s", name, path) end
  return value
end

--- Makes a session raise a script's fault rather than give a malformed view or state.
---@param session luamino.Session
---@return luamino.Session
function untrusted.session(session)
  checked("info", INFO, session.info)
  local boards = session.info.match and session.info.match.players
  if (boards == nil) ~= (session.setup.match == nil) then
    fault.script("the replay's engine gave a bad info.match")
  end
  for name, expected in pairs({ state = STATE, view = whole_view(boards) }) do
    local method = session[name]
    session[name] = function(...)
      return checked(name, expected, method(...))
    end
  end
  return session
end

local CELLS = list(record({ SMALL, SMALL }))
local EVENT = record({ type = STRING, time = WHOLE })
local EVENTS = {
  drop = record({ rows = SMALL, cells = CELLS }),
  lock = record({ piece = STRING, cells = CELLS, lines = SMALL }),
  clear = record({ lines = SMALL, rows = list(SMALL), combo = WHOLE }),
  cells_pop = record({ cells = CELLS }),
  level = record({ level = WHOLE }),
  message = record({ text = STRING }),
  sound = record({ asset = STRING }),
}

---@param event any
---@param boards integer? of a match
---@return boolean
local function is_well_formed(event, boards)
  if EVENT(event) then return false end
  local known = EVENTS[event.type]
  if known then return not (known(event) or event.color and is_color(event.color)) end
  if event.type ~= "opponent" then return true end
  return boards ~= nil and not integer(1, boards)(event.player) and is_well_formed(event.event)
end

--- Keeps the events that the interface can act on. A mod may send events of its own, and can spoil
--- what the engine's are made from, so one that is malformed is dropped, and is no fault.
---@param events any
---@param boards integer?
---@param is_wanted? fun(event: any): boolean is asked first, which spares checking the others
---@return luamino.Event[]
function untrusted.events(events, boards, is_wanted)
  local kept = {}
  for _, event in ipairs(type(events) == "table" and events or {}) do
    if (not is_wanted or is_wanted(event)) and is_well_formed(event, boards) then
      kept[#kept + 1] = event
    end
  end
  return kept
end

return untrusted
