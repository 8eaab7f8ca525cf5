local modifier = require("engine.load.kinds.modifier")
local ranking = require("engine.load.ranking")
local schema = require("engine.util.schema")

---@type luamino.Kind
return {
  verify = ranking.verify,
  fields = schema.join(modifier.fields, {
    ranks = ranking.check_ranks,
    rank_unfinished = schema.boolean,
    with = schema.list(schema.reference("modifier"), 0, 64),
  }),
}
