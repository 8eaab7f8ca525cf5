--- The entry points by which the window runs a mod's screen. The mod only fills lists, of things
--- to draw and of requests, and the host checks both.
local Loader = require("engine.load.loader")

local entries = {}

local MAX_ITEMS, MAX_REQUESTS = 4096, 8

---@type table
local hooks
local items, requests = {}, {}
local screen, canvas = {}, {}

---@param list table
---@param limit integer
---@param item table
local function add(list, limit, item)
  if #list == limit then error(("the limit is %d in one call"):format(limit), 3) end
  list[#list + 1] = item
end

function screen:play(setup)
  add(requests, MAX_REQUESTS, { type = "play", setup = setup })
end

function screen:open(name)
  add(requests, MAX_REQUESTS, { type = "open", name = name })
end

function screen:close()
  add(requests, MAX_REQUESTS, { type = "close" })
end

function screen:animate()
  requests.animate = true
end

function canvas:rect(x, y, width, height, color, radius)
  add(items, MAX_ITEMS, { "rect", color or "surface", x, y, width, height, radius or 0 })
end

function canvas:block(x, y, size, color)
  add(items, MAX_ITEMS, { "block", color or "accent", x, y, size })
end

function canvas:text(text, x, y, size, color, align, width)
  local item = { "text", color or "text", x, y, size or 17, width or 1e5 }
  item.text, item.align = tostring(text), align or "left"
  add(items, MAX_ITEMS, item)
end

function canvas:image(image, x, y, width, height, color)
  add(items, MAX_ITEMS, { "image", color or "#ffffff", x, y, width, height, asset = image })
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
---@return table items
function entries.run(hook, facts, event)
  items, requests = {}, {}
  for name, value in pairs(facts) do
    screen[name] = value
  end
  for _, run in ipairs(hooks[hook] or {}) do
    if run(screen, hook == "on_draw" and canvas or event) == true then requests.used = true end
  end
  return requests, items
end

return entries
