--- The file of favourites, recent modes, and what was chosen in the menu and on the Versus screen.
local ItemFile = require("host.base.item_file")
local validate = require("host.base.validate")

local optional, TEXT = validate.optional, validate.type("nil", "string")

local menu_choices = {}

--- The shape of one item of each kind.
menu_choices.KINDS = {
  modes = validate.record({
    favourite = validate.type("nil", "boolean"),
    played = optional(validate.integer(1, 1 << 53)),
    variant = TEXT,
    options = optional(validate.map(validate.type("boolean", "number", "string"))),
  }),
  screens = validate.record({
    mode = TEXT,
    match = TEXT,
    opponent = TEXT,
    speed = optional(validate.number(0.1, 1000)),
    rounds = optional(validate.integer(1, 1000)),
  }),
}

---@return luamino.ItemFile
function menu_choices.file()
  return ItemFile.new("menu.choices", menu_choices.KINDS)
end

return menu_choices
