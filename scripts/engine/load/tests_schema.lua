--- The check of a definition's `tests`, which `luamino check` runs.
local schema = require("engine.util.schema")

local names = schema.list(schema.text, 0, 1000)
local number = schema.number(-math.huge, math.huge)

return schema.list(
  schema.record({
    name = schema.text,
    mode = schema.text,
    seed = schema.integer(math.mininteger, math.maxinteger),
    options = schema.map(schema.scalar),
    board = names,
    queue = names,
    inputs = schema.text,
    frames = schema.integer(0, 1000000),
    expect = schema.record({
      board = names,
      status = schema.one_of("playing", "won", "lost"),
      score = number,
      lines = number,
      level = number,
      pieces = number,
      fields = schema.map(schema.scalar),
    }),
  }),
  0,
  1000
)
