--- Hot reload in the window: of the game on top, of the interface's files, the shaders, the theme,
--- the scene and mods' screens.
local Freshness = require("host.reload.freshness")
local InterfaceFiles = require("ui.features.reload.interface_files")
local Sources = require("host.sandbox.sources")
local Watch = require("host.reload.watch")
local appearance = require("ui.look.appearance")
local fault = require("host.base.fault")
local files = require("luamino.files")
local catalog = require("host.catalog")
local strings = require("ui.text.strings")
local system = require("luamino.system")

---@class luamino.AppReload
---@field app luamino.App
---@field interface luamino.InterfaceFiles
---@field shaders luamino.Watch with the default theme, which lies under every other
---@field chosen? string the theme and mods' screens that `definitions` is of
---@field definitions luamino.Freshness
---@field stopped? luamino.Play the game that a faulty save has paused
local Reload = {}
Reload.__index = Reload

---@param app luamino.App
---@return luamino.AppReload
function Reload.new(app)
  local self = setmetatable({ app = app, interface = InterfaceFiles.new() }, Reload)
  local folder = system.data_folder .. "/shaders/"
  self.shaders = Watch.new({ system.data_folder .. "/scripts/rules/themes/default.lua" })
  for _, name in ipairs(files.list(folder) or {}) do
    self.shaders:add(folder .. name)
  end
  self:settings()
  return self
end

--- Learns which files the theme and the mods' screens are made of.
---@private
function Reload:read_definitions()
  local settings, sources = self.app.settings, Sources.new()
  local theme = settings:get("theme")
  local ok = theme == "default" or fault.catch(catalog.load, "theme", theme, sources)
  for _, id in ipairs(settings:get("screens")) do
    ok = fault.catch(catalog.load, "screen", id, sources) and ok
  end
  self.definitions = Freshness.new(sources, not ok)
end

function Reload:settings()
  local settings = self.app.settings
  local chosen = settings:get("theme") .. " " .. table.concat(settings:get("screens"), " ")
  if chosen ~= self.chosen then self:read_definitions() end
  self.chosen = chosen
end

function Reload:screen()
  self.interface:follow()
end

--- Pauses the game, so that a problem can be read.
---@private
function Reload:stop_game()
  local top = self.app:top() --[[@as any]]
  if top.name ~= "play" or top.state ~= "running" then return end
  self.stopped = top
  top.game:pause()
  top.features.named.reload.is_waiting = true
end

--- Has what is on the screen made again from the new code and definitions.
---@private
function Reload:refresh()
  local app = self.app
  appearance.apply(app)
  appearance.reload(app)
  local top = app:top() --[[@as any]]
  if top.refresh then top:refresh() end
  app:animate()
end

--- A mod's screen that is open is opened again.
---@private
function Reload:reload_mod_screens()
  local app = self.app
  local feature, name = app.features.named.mod_screens, app:top().name
  feature.in_force = nil
  feature:settings()
  if
    app.screens[name] and (app:top() --[[@as any]]).definition
  then
    app:try(app.replace, app, name)
  end
end

--- Puts in force whatever has been saved. Returns whether anything was.
---@private
---@return boolean
function Reload:take_saves()
  local app = self.app
  local changed = self.interface:poll(function(...)
    return app:try(...)
  end)
  local playfield = (app:top() --[[@as any]]).playfield
  changed = playfield and playfield:reload() or changed
  if self.definitions:is_stale() then
    changed = true
    self:read_definitions()
    self:reload_mod_screens()
  end
  changed = self.shaders:changes() ~= nil or changed
  if changed then self:refresh() end
  return changed
end

--- Every failure of a save comes to a warning, whether of a script, a theme or a shader.
function Reload:tick()
  local app = self.app
  local top = app:top() --[[@as any]]
  if top.name == "play" and top.game.reload then top.features.named.reload:poll() end
  if top.name == "waiting" then top:poll() end
  local warnings = app.warnings
  local changed = self:take_saves()
  if app.warnings ~= warnings then return self:stop_game() end
  if not changed then return end
  if self.stopped == top and not top.dialog then top.game:resume() end
  self.stopped = nil
  app:toast(strings.get("tools.reloaded"))
end

--- An error in code that was reloaded takes that code back, where any other ends the program.
---@param traceback string
---@return boolean
function Reload:bug(traceback)
  if not self.interface:revert() then return false end
  self.app:warn(tostring(traceback):match("^[^\n]*"))
  self:stop_game()
  return true
end

return Reload
