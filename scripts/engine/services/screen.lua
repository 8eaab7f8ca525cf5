--- The entry points by which the window runs a mod's screen. The mod only fills lists, of things
--- to draw and of requests, and the host checks both.
local Canvas = require("engine.canvas")
local Loader = require("engine.load.loader")

local entries = {}

local MAX_REQUESTS = 8

---@type table
local hooks
local requests, screen, canvas = {}, {}, Canvas.new("screen")

---@param request table
local function add(request)
  if #requests == MAX_REQUESTS then
    error(("the limit is %d in one call"):format(MAX_REQUESTS), 3)
  end
  requests[#requests + 1] = request
end

function screen:play(setup)
  add({ type = "play", setup = setup })
end

function screen:open(name)
  add({ type = "open", name = name })
end

function screen:close()
  add({ type = "close" })
end

function screen:animate()
  requests.animate = true
end

--- Returns the screen's script.
---@param id string
---@return string
function entries.load(id)
  local definition = Loader.new():get("screen", id)
  hooks = definition.settings
  return definition.place.script
end

--- Runs a hook, after giving the screen the facts that have changed.
---@param hook "on_open"|"on_event"|"on_draw"
---@param facts table<string, any>
---@param event table?
---@return table requests
---@return luamino.DrawItem[]
function entries.run(hook, facts, event)
  requests = {}
  for name, value in pairs(facts) do
    screen[name] = value
  end
  for _, run in ipairs(hooks[hook] or {}) do
    if run(screen, hook == "on_draw" and canvas or event) == true then requests.used = true end
  end
  return requests, canvas:finish()
end

return entries
