--- A scene shows a game or a match, from a sandbox of its own; see scripts/types/scene.lua.
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

--- The keys of a component that the engine reads. All others are the component's own settings.
---@type table<string, luamino.Check>
local KNOWN = {
  order = schema.number(-1e9, 1e9),
  anchor = schema.text,
  whole = schema.boolean,
  small = schema.boolean,
  on = schema.text,
  seconds = schema.number(0.001, 3600),
  detail = schema.number(0, 1),
  hidden = schema.boolean,
  start = schema.callable,
  event = schema.callable,
  update = schema.callable,
  depends = schema.callable,
  draw = schema.callable,
}

---@type luamino.Check
local function own_setting(value, place)
  local plain = tostring(place.key):match("^on_(.*)")
  if plain and rawget(KNOWN, plain) then
    return place:report("in a component this is called `%s`", plain)
  end
  return value
end

setmetatable(KNOWN, {
  __index = function()
    return own_setting
  end,
})

--- Checks the settings that a scene gives to a component whose functions it has only inherited.
--- Otherwise a mistake would do nothing, or be laid at a line of the inherited scene.
---@param own table
---@param inherited table
---@param place luamino.Location
local function verify_settings(own, inherited, place)
  if own.start or own.event or own.update or own.depends or own.draw then return end
  for _, key in ipairs(schema.names(own)) do
    local value, at = own[key], place:at(key)
    if inherited[key] == nil and not rawget(KNOWN, key) then
      local hint = spelling.hint(key, schema.names(inherited))
      if hint ~= "" then at:report("unknown setting%s", hint) end
    elseif type(value) == "string" and (key:find("%f[%a]color$") or key == "bottom") then
      local is_color, cause = pcall(require("engine.canvas.arguments").color, value)
      if not is_color then at:report("%s", cause) end
    elseif type(value) == "string" and key == "image" and not value:find("/") then
      at:report('write asset("%s")', value)
    end
  end
end

---@param definition luamino.Loaded
local function verify(definition)
  local inherited = definition.parent and definition.parent.settings.components or {}
  for name, own in pairs(definition.own.components or {}) do
    local place = definition.place:at("components"):at(name)
    local merged, hint = definition.settings.components[name], ""
    if inherited[name] == nil then hint = spelling.hint(name, schema.names(inherited)) end
    if not own then
      if inherited[name] == nil then
        place:report("there is no such component to leave out%s", hint)
      end
    elseif not (merged.draw or merged.update or merged.event) then
      place:report("a new component needs `draw`, `update` or `event`%s", hint)
    elseif merged.on and not (merged.seconds and merged.draw) then
      place:report("a component with `on` needs `seconds` and `draw`")
    elseif inherited[name] then
      verify_settings(own, inherited[name], place)
    end
  end
end

---@type luamino.Kind
return {
  verify = verify,
  fields = {
    components = schema.map(schema.record(KNOWN)),
    on_start = schema.hook,
    on_arrange = schema.hook,
    on_layout = schema.hook,
    on_event = schema.hook,
    on_draw = schema.hook,
  },
}
