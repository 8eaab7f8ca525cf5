--- Runs a definition of kind `screen` in a rules state. It reaches the program only by the
--- requests and the drawing that are checked here; whatever is wrong with them is a script's fault.
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local mods = require("host.mods")
local sandboxes = require("host.sandbox")

---@class luamino.ScreenRun
---@field path string how messages name its script
---@field private script string
---@field private sandbox luamino.Sandbox
---@field own luamino.Listing[] the definitions of its mod, once `survey` has been called
---@field private ids table<string, string> by "KIND ID", how the host names each definition
local ModScreen = {}
ModScreen.__index = ModScreen

--- Our screens that a mod may open, and whether it may replace each. Settings switch a mod off.
ModScreen.OURS = {
  menu = true,
  versus = true,
  custom = true,
  editor = true,
  history = true,
  lab = true,
  ladder = true,
  royale = true,
  profile = true,
  mods = false,
  online = false,
  settings = false,
}

--- The types of event that a mod is told of, and the fields that it gets of each.
-- stylua: ignore
local EVENTS = {
  key = { "key", "down", "repeated", "nav" },
  pad_button = { "button", "down", "repeated", "nav" },
  text = { "text" },
  pointer = { "x", "y" },
  button = { "button", "down", "x", "y" },
  scroll = { "amount", "x", "y" },
}

--- Reads a screen's definition, as `catalog.load` does.
---@param id string
---@return table
function ModScreen.definition(id)
  local definition = catalog.load("screen", id)
  if definition.replaces and not ModScreen.OURS[definition.replaces] then
    local message = "%s: replaces: '%s' is not a screen that can be replaced"
    fault.script(message, mods.show(definition.script), definition.replaces)
  end
  return definition
end

--- What a mod is told of one of the window's events, if anything.
---@param event luamino.InputEvent
---@return luamino.ModEvent?
function ModScreen.event(event)
  if not EVENTS[event.type] then return nil end
  local told = { type = event.type }
  for _, field in ipairs(EVENTS[event.type]) do
    told[field] = event[field]
  end
  return told
end

---@param script string a screen's
---@param print? fun(line: string) as in `luamino.SandboxOptions`
---@return luamino.ScreenRun
function ModScreen.new(script, print)
  local self = setmetatable({ script = script, path = mods.show(script), ids = {} }, ModScreen)
  self.sandbox = sandboxes.open({ "screen" }, { blame = script, print = print })
  self.sandbox:call("load", "@" .. script)
  return self
end

--- Says which definitions there are, and gives the facts that `on_open` is to be run with.
---@param listings luamino.Listing[]
---@param language string
---@return table<string, any> facts
function ModScreen:survey(listings, language)
  local modes = {}
  local mod = mods.split(self.script) --[[@as luamino.Mod]]
  self.ids = {}
  self.own = mod.form ~= "loose" and mod ~= mods.shipped and catalog.of_mod(mod, {}) or {}
  -- The listed id of one of its own depends on which other mods are installed.
  for _, entry in ipairs(self.own) do
    self.ids[entry.kind .. " " .. entry.id] = "@" .. entry.script
    self.ids[("%s %s/%s"):format(entry.kind, mod.name, entry.id)] = "@" .. entry.script
  end
  for _, entry in ipairs(listings) do
    self.ids[entry.kind .. " " .. entry.id] = entry.id
    if entry.kind == "mode" then
      table.insert(modes, {
        id = entry.id,
        title = entry.title,
        description = entry.description,
        group = entry.group,
      })
    end
  end
  return { modes = modes, date = os.date("%Y-%m-%d"), language = language }
end

--- The game that a mod asks for. Only known ids pass: a path would let it look at files.
---@private
---@param wish any
---@return luamino.Setup
function ModScreen:check_game(wish)
  local function known(kind, id)
    local found = self.ids[kind .. " " .. tostring(id)]
    if found then return found end
    fault.script("%s: screen:play: there is no %s '%s'", self.path, kind, tostring(id))
  end
  if type(wish) ~= "table" or type(wish.with or {}) ~= "table" then
    fault.script('%s: screen:play: expected as { mode = "sprint", with = { "big" } }', self.path)
  end
  local named = tostring(wish.mode)
  if wish.stage or self.ids["campaign " .. named] and not self.ids["mode " .. named] then
    local stage = wish.stage and tostring(wish.stage)
    return { campaign = known("campaign", named), stage = stage } --[[@as any]]
  end
  local setup = { mode = known("mode", wish.mode), with = {} }
  for _, kind in ipairs({ "pieces", "rotation", "randomizer", "scoring" }) do
    setup[kind] = wish[kind] and known(kind, wish[kind])
  end
  for index, id in ipairs(wish.with or {}) do
    setup.with[index] = known("modifier", id)
  end
  if wish.seed ~= nil and not math.tointeger(wish.seed) or type(wish.options or {}) ~= "table" then
    fault.script("%s: screen:play: `seed` is a whole number, and `options` a table", self.path)
  end
  setup.seed, setup.options = math.tointeger(wish.seed), wish.options
  return setup
end

--- What a hook has asked for.
---@class luamino.ScreenAnswer
---@field request? { type: "play"|"open"|"close", setup: table?, name: string? }
---@field items luamino.DrawItem[]
---@field animate boolean?
---@field used boolean whether it used its event

---@param hook "on_open"|"on_event"|"on_draw"
---@param facts table<string, any> the fields of `luamino.ModScreen` that have changed
---@param event luamino.ModEvent?
---@return luamino.ScreenAnswer
function ModScreen:run(hook, facts, event)
  local requests, items = self.sandbox:call("run", hook, facts, event)
  for _, item in ipairs(items) do
    local image = item.asset or item.style and item.style.image
    if image and mods.split(image) ~= mods.split(self.script) then
      fault.script("%s: canvas:%s: it is outside this mod", self.path, item.type)
    end
  end
  -- Only the player's own doing moves to another screen, so a mod cannot keep them from leaving.
  local request = hook == "on_event" and requests[1] or nil
  if request and request.type == "play" then request.setup = self:check_game(request.setup) end
  if request and request.type == "open" and ModScreen.OURS[request.name] == nil then
    fault.script("%s: screen:open: there is no screen '%s'", self.path, tostring(request.name))
  end
  local used = requests.used or request ~= nil
  return { request = request, items = items, animate = requests.animate, used = used }
end

function ModScreen:close()
  self.sandbox:close()
end

ModScreen.__close = ModScreen.close

return ModScreen
