--- The names of the hooks, and the joining of all the functions given for each.
local schema = require("engine.util.schema")

local hooks = {}

-- stylua: ignore
local NAMES = {
  "on_start", "on_deal", "on_spawn", "on_shift", "on_turn", "on_drop", "on_hold", "on_lock",
  "on_clear", "on_level", "on_press", "on_release", "on_frame", "on_finish", "on_draw",
  "on_beat",
}

--- For the kinds that may have hooks.
---@type table<string, luamino.Check>
hooks.fields = {}
for _, name in ipairs(NAMES) do
  hooks.fields[name] = schema.hook
end

--- Whatever `on_draw` loads is undone with it, so the canvas is loaded beforehand.
---@type luamino.Check
function hooks.fields.on_draw(value, place)
  require("engine.canvas")
  return schema.hook(value, place)
end

--- Where each replacement of each step was written. One function may replace several steps.
---@type table<string, table<function, luamino.Location>>
hooks.step_places = {}

---@type luamino.Check
function hooks.step(value, place)
  local places = hooks.step_places[place.key] or {}
  if type(value) == "function" then places[value] = place end
  hooks.step_places[place.key] = places
  return schema.hook(value, place)
end

--- One function that runs a hook of all the layers in order, or false if they have none.
---@param layers table[] merged settings
---@param name string
---@return function|false
function hooks.chain(layers, name)
  local list = {}
  for _, layer in ipairs(layers) do
    local given = layer[name] or {}
    table.move(given, 1, #given, #list + 1, list)
  end
  if not list[2] then return list[1] or false end
  return function(game, first, second)
    for i = 1, #list do
      list[i](game, first, second)
    end
  end
end

--- The `chain` of every hook.
---@param layers table[] merged settings
---@return table<string, function|false>
function hooks.join(layers)
  local joined = {}
  for _, name in ipairs(NAMES) do
    joined[name] = hooks.chain(layers, name)
  end
  return joined
end

return hooks
