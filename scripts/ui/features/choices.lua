--- Keeps what the player has chosen in the menu and on the Versus screen for the next run.
local ItemFile = require("host.base.item_file")
local fault = require("host.base.fault")
local validate = require("host.base.validate")

local optional, TEXT = validate.optional, validate.type("nil", "string")

local KINDS = {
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

---@class luamino.ModeChoices
---@field favourite? boolean
---@field played? integer higher for a mode that was played later
---@field variant? string the id of the variant that its entry stands for
---@field options? table<string, luamino.OptionValue> those that differ from the defaults

---@class luamino.Choices
---@field modes table<string, luamino.ModeChoices> by id
---@field screens table<string, table<string, any>> by name
---@field private app luamino.App
---@field private file luamino.ItemFile
local Choices = {}
Choices.__index = Choices

---@param app luamino.App
---@return luamino.Choices
function Choices.new(app)
  local file = ItemFile.new("menu.choices", KINDS)
  local ok, kept = fault.catch(file.load, file)
  if not ok then app:warn_once(kept.message) end
  local self = { app = app, file = file }
  self.modes, self.screens = ok and kept.modes or {}, ok and kept.screens or {}
  return setmetatable(self, Choices)
end

--- A mode's choices, to be changed.
---@param id string
---@return luamino.ModeChoices
function Choices:of_mode(id)
  self.modes[id] = self.modes[id] or {}
  return self.modes[id]
end

--- A screen's choices, to be changed.
---@param name string
---@return table<string, any>
function Choices:of_screen(name)
  self.screens[name] = self.screens[name] or {}
  return self.screens[name]
end

--- Makes a mode the most recent.
---@param id string
function Choices:note_played(id)
  local latest = 0
  for _, mode in pairs(self.modes) do
    latest = math.max(latest, mode.played or 0)
  end
  local mode = self:of_mode(id)
  if mode.played ~= latest then mode.played = latest + 1 end
end

--- Writes what has changed.
function Choices:keep()
  for kind in pairs(KINDS) do
    local items = {}
    for name, item in pairs(self[kind]) do
      -- A game from the command line has no id.
      items[name] = name ~= "" and next(item) and item or nil
    end
    local ok, problem = fault.catch(self.file.keep, self.file, kind, items)
    if not ok then self.app:warn_once(problem.message) end
  end
end

Choices.screen, Choices.quit = Choices.keep, Choices.keep

return Choices
