--- Keeps what the player has chosen in the menu and on the Versus screen for the next run.
local fault = require("host.base.fault")
local menu_choices = require("host.settings.menu_choices")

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
  local self = setmetatable({ app = app, file = menu_choices.file() }, Choices)
  self:load()
  return self
end

--- Takes what the file has. What has not been kept is lost.
function Choices:load()
  local ok, kept = fault.catch(self.file.load, self.file)
  if not ok then self.app:warn_once(kept.message) end
  self.modes, self.screens = ok and kept.modes or {}, ok and kept.screens or {}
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
  for kind in pairs(menu_choices.KINDS) do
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
