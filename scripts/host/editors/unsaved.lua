--- Keeps work that has not been saved as a mod from one run to the next; see
--- docs/reference/formats.md.
local ItemFile = require("host.base.item_file")
local validate = require("host.base.validate")

local STRING = validate.type("string")

---@param ... type
---@return luamino.Validator
local function maybe(...)
  return validate.type("nil", ...)
end

local PICTURE = validate.list(validate.type("string", "table"))

--- The shape of one item of each kind of work.
local KINDS = {
  pieces = validate.list(validate.record({
    name = STRING,
    colors = validate.optional(validate.map(STRING)),
    shape = validate.optional(PICTURE),
    states = validate.optional(validate.list(PICTURE)),
  })),
  board = validate.record({
    cells = validate.list(
      validate.record({ validate.integer(0, 63), validate.integer(0, 1000000), STRING })
    ),
    queue = validate.list(STRING),
    hold = maybe("string"),
  }),
  custom = validate.record({
    mode = STRING,
    with = validate.map(validate.type("boolean")),
    width = maybe("number"),
    height = maybe("number"),
    goal = maybe("string"),
    gravity = maybe("string"),
    lock = maybe("number"),
  }),
}

---@alias luamino.WorkKind "pieces"|"board"|"custom"

local unsaved = { KINDS = KINDS }

---@return luamino.ItemFile
function unsaved.file()
  return ItemFile.new("unsaved.work", KINDS)
end

return unsaved
