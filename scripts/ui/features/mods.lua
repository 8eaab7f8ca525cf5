--- Installs a mod that is dropped on the window, and keeps lists of definitions up to date.
local ModIndex = require("host.mods.index")
local Watch = require("host.reload.watch")
local busy = require("host.base.busy")
local catalog = require("host.catalog")
local install = require("host.editors.install")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")
local system = require("luamino.system")

---@class luamino.ModsFeature
---@field app luamino.App
---@field watch? luamino.Watch while a screen that lists definitions is on top
---@field is_reading boolean whether the screen on top is waiting for the mods to be read
---@field has_news? boolean this frame has something new to show, so it reads none and comes early
local Mods = {}
Mods.__index = Mods

--- The screens that follow changes to the mods. Each has a method `refresh`.
local LISTING = { menu = true, custom = true, lab = true, mods = true }

--- How long the mods are read for in a frame, in nanoseconds.
local SLICE = 20000000

--- How many of their files and folders are looked at in a tick, besides the mods folder.
local LOOKS = 200

--- The kinds that Custom game can put into a game.
local PARTS = { pieces = true, rotation = true, randomizer = true, scoring = true, modifier = true }

--- Of a new mod's definitions, the one whose kind is highest here is shown.
local SHOWN_FIRST = { mode = 1, campaign = 2 }

---@param app luamino.App
---@return luamino.ModsFeature
function Mods.new(app)
  return setmetatable({ app = app, is_reading = false }, Mods)
end

--- Every script, and every folder on the way to one, where another may appear.
---@return luamino.Watch
local function watch_mods()
  local watch, index = Watch.new({ mods.folder() }, LOOKS), ModIndex.new()
  for _, mod in ipairs(mods.all()) do
    watch:add(mod.root)
    for _, path in ipairs(mod.form == "folder" and index:scripts(mod) or {}) do
      while path do
        watch:add(mod.root .. "/" .. path)
        path = path:match("^(.*)/")
      end
    end
  end
  return watch
end

--- Whether a list of definitions that is on show may lack some.
---@return boolean
local function is_behind()
  return catalog.has_left_out or not catalog.read_ahead(0)
end

--- A screen reads the definitions as it comes to the top, so only later changes matter.
---@param screen luamino.Screen
function Mods:screen(screen)
  local lists = LISTING[screen.name] or screen.relist ~= nil
  self.is_reading, self.has_news = lists and is_behind(), true
  self.watch = LISTING[screen.name] and not self.is_reading and watch_mods() or nil
end

---@private
---@param has_changed? boolean a file has changed; otherwise more of them have been read
function Mods:refresh(has_changed)
  local top = self.app:top() --[[@as any]]
  self.watch = LISTING[top.name] and catalog.read_ahead(0) and watch_mods() or nil
  catalog.has_left_out = false
  top[top.relist and not has_changed and "relist" or "refresh"](top)
  self.is_reading = is_behind()
  self.app:animate()
end

--- With many or slow mods a screen opens without them, and they are read between its frames. Any
--- input puts a slow one off. After each of those, the screen gains what has been read so far.
function Mods:update()
  if not self.is_reading then return end
  local deadline, delays = self.has_news and 0 or system.now() + SLICE, busy.delays
  self.has_news = false
  while system.now() < deadline do
    if catalog.read_ahead(1, "input") then return self:refresh() end
  end
  if busy.delays > delays + 1 then self:refresh() end
  self.app:animate()
end

function Mods:tick()
  if self.watch and self.watch:changes() then self:refresh(true) end
end

--- Brings what a mod offers into view, if the player is choosing.
---@private
---@param listing luamino.Listing
function Mods:show(listing)
  local app = self.app
  local top = app:top() --[[@as any]]
  if top.name == "menu" and PARTS[listing.kind] then
    top = app:push("custom")
  elseif top.name == "menu" and listing.kind == "mode" then
    top:refresh(listing.id)
  elseif top.name == "menu" and listing.kind == "campaign" then
    top:refresh("@" .. listing.script)
  end
  if top.choose then top:choose(listing) end
end

---@private
---@param path string
function Mods:take(path)
  local installed, is_new = install(path)
  local problems = {}
  local own = catalog.of_mod(assert(mods.open(installed)), problems)
  local listed = mods_folder.listings_at((catalog.at_hand()), installed)
  local found = listed[1] and listed or own
  if problems[1] then self.app:warn(problems[1]) end
  local main = found[1]
  for _, listing in ipairs(found) do
    if (SHOWN_FIRST[listing.kind] or 0) > (SHOWN_FIRST[main.kind] or 0) then main = listing end
  end
  if not main then return end
  local values = { title = strings.translate(main.title), path = installed }
  self.app:toast(strings.get(is_new and "tools.installed" or "tools.already_installed", values))
  self:show(main)
end

---@param event luamino.InputEvent
---@return boolean
function Mods:event(event)
  self.has_news = true
  if event.type ~= "drop" or standalone.game then return false end
  self.app:try(self.take, self, event.path)
  return true
end

--- Late, so that other features can take the files that are theirs.
return { new = Mods.new, order = 90 }
