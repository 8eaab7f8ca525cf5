local modifier = require("engine.load.kinds.modifier")
local ranking = require("engine.load.ranking")
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  verify = ranking.verify,
  about = { variant_of = schema.text, family = schema.text, match = schema.text },
  fields = schema.join(modifier.fields, {
    ranks = ranking.check_ranks,
    rank_unfinished = schema.boolean,
    with = schema.list(schema.reference("modifier"), 0, 64),
  }),
}
