--- Shows an interface mod. It runs in a rules state, and reaches the program only by the requests
--- that are checked here. A fault closes it.
local board = require("ui.playfield.board")
local discover = require("ui.discover")
local draw_items = require("ui.interface_mod.canvas")
local fault = require("host.fault")
local library = require("host.library")
local mods = require("host.mods")
local rules = require("host.rules")
local strings = require("ui.strings")

---@class luamino.InterfaceMod: luamino.Screen
---@field app luamino.App
---@field definition table from `library.load`
---@field path string how messages name it
---@field image_of fun(handle: string): luamino.Image
---@field private sandbox luamino.Sandbox
---@field private ids table<string, true> "KIND ID" of every definition
---@field private opened number
---@field private items table[]
---@field private on_fault fun()
local Mod = {}
Mod.__index = Mod

local PASSED_ON =
  { key = true, text = true, pointer = true, button = true, scroll = true, pad_button = true }

---@param app luamino.App
---@param id string
---@param definition table
---@param on_fault fun()
---@return luamino.InterfaceMod
function Mod.new(app, id, definition, on_fault)
  local self =
    setmetatable({ app = app, definition = definition, on_fault = on_fault, items = {} }, Mod)
  self.path, self.opened = mods.show(definition.script), app.seconds
  self.sandbox = rules.open({ "screen" }, { blame = definition.script })
  self.sandbox:call("load", id)
  self.image_of = board.images(function(handle)
    if mods.split(handle) ~= mods.split(definition.script) then
      return nil, "it is outside this mod"
    end
    return mods.asset(handle)
  end)
  return self
end

--- The game that a mod asks for. Only known ids pass: a path would let it look at files.
---@private
---@param wish any
---@return luamino.Setup
function Mod:check_game(wish)
  local function known(kind, id)
    if self.ids[kind .. " " .. tostring(id)] then return id end
    fault.script("%s: screen:play: there is no %s '%s'", self.path, kind, tostring(id))
  end
  wish = type(wish) == "table" and wish or { mode = wish }
  local setup = { mode = known("mode", wish.mode), with = {} }
  for _, kind in ipairs({ "pieces", "rotation", "randomizer" }) do
    setup[kind] = wish[kind] and known(kind, wish[kind])
  end
  for index, id in ipairs(type(wish.with) == "table" and wish.with or { wish.with }) do
    setup.with[index] = known("modifier", id)
  end
  if wish.seed ~= nil and not math.tointeger(wish.seed) or type(wish.options or {}) ~= "table" then
    fault.script("%s: screen:play: `seed` is a whole number, and `options` a table", self.path)
  end
  setup.seed, setup.options = math.tointeger(wish.seed), wish.options
  return setup
end

--- Opens one of our own screens that need no arguments.
---@private
---@param name any
function Mod:open(name)
  local module = {}
  for _, known in ipairs(discover.names("ui.screens")) do
    if known == name then module = require("ui.screens." .. name) end
  end
  if not (module.menu or name == "menu") then
    fault.script("%s: screen:open: there is no screen '%s'", self.path, tostring(name))
  end
  local screen = module.new(self.app)
  screen.name = name
  self.app:push(screen)
end

--- Returns whether the hook used its event.
---@private
---@param hook string
---@param facts table<string, any>
---@param event table?
---@return boolean
function Mod:run(hook, facts, event)
  local app = self.app
  facts.width, facts.height, facts.seconds = app.width, app.height, app.seconds - self.opened
  local requests, items = self.sandbox:call("run", hook, facts, event)
  if hook == "on_draw" then self.items = items end
  if requests.animate then app:animate() end
  -- Only the player's own doing moves to another screen, so a mod cannot keep them from leaving.
  local request = hook == "on_event" and requests[1] or {}
  if request.type == "play" then
    local setup = self:check_game(request.setup)
    app:try(app.push, app, "play", setup, { seed = setup.seed })
  elseif request.type == "open" then
    self:open(request.name)
  elseif request.type == "close" then
    app:pop()
  end
  return requests.used or request.type ~= nil
end

---@private
---@param action function
---@return any
function Mod:guard(action, ...)
  if self.has_failed then return end
  local ok, result = self.app:try(action, ...)
  self.has_failed = not ok
  return ok and result
end

--- Tells the mod the modes and the date anew.
function Mod:refresh()
  local modes = {}
  self.ids = {}
  for _, entry in ipairs((library.list())) do
    self.ids[entry.kind .. " " .. entry.id] = true
    if entry.kind == "mode" then
      table.insert(modes, {
        id = entry.id,
        title = entry.title,
        description = entry.description,
        group = entry.group or "",
      })
    end
  end
  local facts = { modes = modes, date = os.date("%Y-%m-%d"), language = strings.language }
  self:guard(self.run, self, "on_open", facts)
end

Mod.enter = Mod.refresh

--- Back on a mod that stands in for the menu opens ours, from which it can be switched off.
---@param event luamino.InputEvent
---@return boolean
function Mod:event(event)
  if not PASSED_ON[event.type] then return false end
  if self:guard(self.run, self, "on_event", {}, event) then return true end
  if event.nav ~= "back" or self.name ~= "menu" then return false end
  self:open("menu")
  return true
end

function Mod:update()
  self:guard(self.run, self, "on_draw", {})
  if not self.has_failed then return end
  self.on_fault()
  self.app:pop()
end

function Mod:draw()
  self:guard(draw_items, self.items, self)
end

function Mod:close()
  self.sandbox:close()
end

return Mod
