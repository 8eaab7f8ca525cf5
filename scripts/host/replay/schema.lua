--- What the parts of a replay's file may hold, once they are unpacked.
local Sources = require("host.sandbox.sources")
local validate = require("host.base.validate")

--- In ticks, either side of 0: over 300 hours at 60 frames a second.
local MAX_TIME = 1 << 36

local schema = { MAX_TIME = MAX_TIME }

local STRING = validate.type("string")
local WHOLE = validate.integer(math.mininteger, math.maxinteger)
local COUNT = validate.integer(0, 0xffffffff)
local TIME, STEP =
  validate.integer(-MAX_TIME, MAX_TIME), validate.integer(-2 * MAX_TIME, 2 * MAX_TIME)
local NAME, NAMES = validate.optional(STRING), validate.optional(validate.list(STRING))
local VALUES = validate.optional(validate.map(validate.type("number", "string", "boolean")))

local SETUP = validate.record({
  mode = STRING,
  seed = WHOLE,
  pieces = NAME,
  rotation = NAME,
  randomizer = NAME,
  scoring = NAME,
  match = NAME,
  stage = NAME,
  seat = validate.optional(validate.integer(1, 1000)),
  with = NAMES,
  options = VALUES,
  vars = VALUES,
  progress = VALUES,
  handling = VALUES,
  board = NAMES,
  queue = NAMES,
  hold = NAME,
  carried = validate.optional(validate.type("table")),
})

local API = validate.integer(1, Sources.api)
local SOURCES = validate.map(validate.type("table"))

--- What the first part holds, besides its sources and its share of the game.
schema.HEAD_KEYS = {
  "api",
  "played_at",
  "about",
  "setup",
  "entries",
  "seating",
  "trail",
  "ledger",
  "error",
  "differs",
}

--- What only the first part must have.
schema.HEAD = validate.record({
  api = API,
  played_at = validate.integer(0, 1 << 37),
  about = validate.record({
    id = STRING,
    title = STRING,
    variant = STRING,
    rules = STRING,
    rank = STRING,
    rate = validate.number(1e-3, 1e6),
  }),
  setup = SETUP,
  entries = validate.list(STRING),
  sources = SOURCES,
  seating = validate.optional(validate.record({
    bots = validate.optional(validate.list(validate.record({ id = STRING, options = VALUES }))),
    second = NAME,
  })),
  ledger = validate.optional(
    validate.record({ mode = STRING, owners = validate.map(STRING), from = VALUES, to = VALUES })
  ),
  error = NAME,
  differs = NAME,
  trail = validate.optional(validate.record({
    length = COUNT,
    frames = validate.list(COUNT),
    hashes = validate.list(COUNT),
  })),
})

--- What every part must have.
schema.BODY = validate.record({
  api = validate.optional(API),
  time = TIME,
  sources = validate.optional(SOURCES),
  marks = validate.list(STRING),
  inputs = validate.record({
    after = COUNT,
    actions = validate.list(STRING),
    times = validate.list(STEP),
    keys = validate.list(COUNT),
  }),
  checks = validate.record({
    after = COUNT,
    times = validate.list(STEP),
    counts = validate.list(COUNT),
    hashes = validate.list(COUNT),
  }),
  result = validate.optional(validate.record({
    status = STRING,
    seconds = validate.number(-math.huge, math.huge),
    score = validate.number(-math.huge, math.huge),
    lines = WHOLE,
    level = WHOLE,
    pieces = WHOLE,
    progress = VALUES,
    headline = validate.optional(validate.record({
      value = validate.type("number", "string"),
      is_time = validate.type("boolean"),
    })),
    merit = validate.optional(validate.number(-math.huge, math.huge)),
  })),
})

return schema
