--- The rules between the boards of a match; see scripts/types/match.lua.
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  fields = {
    players = schema.integer(2, 64),
    wells = schema.list(schema.integer(1, 16), 2, 16),
    rounds = schema.integer(1, 99),
    pause = schema.integer(0, 100000),
    same_pieces = schema.boolean,
    with = schema.list(schema.reference("modifier"), 0, 64),
    base_attack = schema.callable,
    attack = schema.callable,
    multiplier = schema.tunable(schema.number(0, 1e6)),
    target = schema.callable,
    targeting = schema.map(schema.record({
      title = schema.text,
      order = schema.number(-1e9, 1e9),
      score = schema.callable,
    })),
    garbage = schema.record({
      cancel = schema.boolean,
      delay = schema.number(0, 1e6),
      cap = schema.integer(1, 128),
      blocking = schema.boolean,
      holes = schema.callable,
    }),
    scene = schema.named("scene"),
    scene_data = schema.callable,
    on_round = schema.hook,
    on_knock_out = schema.hook,
  },
}
