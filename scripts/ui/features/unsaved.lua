--- Keeps the work in the Piece lab, the board editor and Custom game for the next run.
local fault = require("host.base.fault")
local unsaved_work = require("host.editors.unsaved")

--- While one of those screens is open, so that a crash loses no more than this.
local NANOSECONDS_BETWEEN_WRITES = 1e9

--- For each screen, how what it has in `app.remembered` is stored.
---@type table<string, { kind: luamino.WorkKind, store: (fun(held: any): table), revive: function }>
local SCREENS = {
  lab = {
    kind = "pieces",
    store = function(sets)
      return sets.edits
    end,
    revive = function(items)
      return require("host.editors.open_sets").new(items)
    end,
  },
  editor = {
    kind = "board",
    store = function(draft)
      return { draft = draft:stored() }
    end,
    revive = function(items)
      return items.draft and require("ui.screens.editor.draft").new(items.draft)
    end,
  },
  custom = {
    kind = "custom",
    store = function(choices)
      return { choices = choices }
    end,
    revive = function(items)
      return items.choices
    end,
  },
}

---@class luamino.UnsavedFeature
---@field private app luamino.App
---@field private unsaved luamino.ItemFile
---@field private due number when to look for changes next
local Feature = {}
Feature.__index = Feature

---@param app luamino.App
---@return luamino.UnsavedFeature
function Feature.new(app)
  local self = setmetatable({ app = app, unsaved = unsaved_work.file(), due = 0 }, Feature)
  self:load()
  return self
end

--- Takes what the file has. While one of the screens is open that is left to the next run, since
--- whatever the screen lacks would be taken for discarded.
function Feature:load()
  local app = self.app
  for name in pairs(SCREENS) do
    if app:find(name) then return end
  end
  local ok, work = fault.catch(self.unsaved.load, self.unsaved)
  if not ok then app:warn_once(work.message) end
  for name, screen in pairs(ok and SCREENS or {}) do
    if next(work[screen.kind]) then app.remembered[name] = screen.revive(work[screen.kind]) end
  end
end

--- Writes what has changed.
function Feature:keep()
  self.due = self.app.now + NANOSECONDS_BETWEEN_WRITES
  for name, screen in pairs(SCREENS) do
    local held = self.app.remembered[name]
    if held then
      local ok, problem =
        fault.catch(self.unsaved.keep, self.unsaved, screen.kind, screen.store(held))
      if not ok then self.app:warn_once(problem.message) end
    end
  end
end

function Feature:tick()
  local top = self.app:top()
  if top and SCREENS[top.name] and self.app.now >= self.due then self:keep() end
end

Feature.screen, Feature.quit = Feature.keep, Feature.keep

return Feature
