--- The options that a mode offers, and the values that the player gave them.
local Location = require("engine.util.location")
local mode = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local options = {}

--- The entries of a map that are not removed, each with its `name`, by their `order` and then name.
---@param map table<string, table|false>
---@return table[]
function options.in_order(map)
  local list = {}
  for name, entry in pairs(map) do
    if entry then list[#list + 1] = schema.join(entry, { name = name }) end
  end
  table.sort(list, function(a, b)
    return (a.order or 100) < (b.order or 100)
  end)
  return list
end

--- Checks a value for the setting at a path such as "goal.lines".
---@param path string
---@param value any
---@param place luamino.Location
---@return table layer settings that hold it alone
function options.layer(path, value, place)
  local group, key = path:match("^([^.]*)%.(.*)$")
  local layer =
    schema.record(mode.fields)({ [group or path] = group and { [key] = value } or value }, place)
  place:raise()
  return layer
end

---@param merged table
---@param path string
---@return any
local function setting_at(merged, path)
  local group, key = path:match("^([^.]*)%.(.*)$")
  local value = merged[group or path]
  if group then value = type(value) == "table" and value[key] or nil end
  return type(value) == "table" and value.target or value
end

--- The choice that a value names; the command line gives them all as text.
---@param choices luamino.OptionValue[]
---@param given any
---@return luamino.OptionValue?
local function find_choice(choices, given)
  for _, choice in ipairs(choices) do
    if choice == tonumber(given) or tostring(choice):lower() == tostring(given):lower() then
      return choice
    end
  end
end

--- An option tied to a setting starts at that setting's value, so a mode that extends another and
--- changes the setting keeps the option.
---@param option table
---@param merged table
---@return luamino.OptionInfo? info nil if the setting no longer has a value to choose
local function describe(option, merged)
  local default, choices, min, max = option.default, option.choices, option.min, option.max
  if option.setting then
    options.layer(option.setting, false, option.place:at("setting"))
    local current = setting_at(merged, option.setting)
    if type(current) == "function" or type(current) == "table" then return nil end
    if default == nil then default = current end
    if default == nil or default == false and (choices or min) then return nil end
  end
  if default == nil then default = choices and choices[1] or min end
  if not (choices or min) and type(default) == "boolean" then choices = { false, true } end
  local info = { name = option.name, title = option.title or option.name, default = default }
  info.setting = option.setting
  if choices then
    info.choices = table.move(choices, 1, #choices, 1, {})
    if find_choice(choices, default) == nil then table.insert(info.choices, 1, default) end
  elseif min and max and min <= max and math.type(default) == "integer" then
    info.min, info.max = math.min(min, default), math.max(max, default)
  else
    option.place:fail("an option needs `choices`, or `min` to `max` and a whole number as default")
  end
  return info
end

---@param info luamino.OptionInfo
---@param given any
---@return luamino.OptionValue
local function choose(info, given)
  if given == nil then return info.default end
  local place = Location.root():at(info.name)
  if not info.choices then
    return schema.integer(info.min, info.max)(tonumber(given) or given, place) or place:raise()
  end
  local choice, names = find_choice(info.choices, given), {}
  for i, each in ipairs(info.choices) do
    names[i] = tostring(each)
  end
  if choice == nil then
    place:fail("expected one of %s, got %s", table.concat(names, ", "), Location.show(given))
  end
  return choice --[[@as luamino.OptionValue]]
end

--- Gives every option its value, and lays those that are tied to settings over them.
---@param merged table
---@param given table<string, any>
---@return table merged
---@return luamino.OptionInfo[]
function options.apply(merged, given)
  local infos, known = {}, {}
  for _, option in ipairs(options.in_order(merged.options)) do
    local info = describe(option, merged)
    if info then
      info.value = choose(info, given[info.name])
      infos[#infos + 1], known[info.name] = info, true
      if option.setting then
        merged = schema.merge(merged, options.layer(option.setting, info.value, option.place))
      end
    end
  end
  for name in pairs(given) do
    if not known[name] then
      local names = schema.names(known)
      local hint = spelling.hint(name, names)
      if hint == "" and #names > 0 then hint = "; it has " .. table.concat(names, ", ") end
      Location.root():fail("this mode has no option '%s'%s", name, hint)
    end
  end
  return merged, infos
end

return options
