--- The rows of the Custom game screen.
local catalog = require("host.catalog")
local custom = require("host.editors.custom")
local listings = require("ui.text.listings")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

--- Stands among a row's choices for nil: as the mode has it.
local OWN = {}

local LOCKS = { 0, 10, 15, 30, 60, 120, math.huge }

---@param first integer
---@param last integer
---@return integer[]
local function range(first, last)
  local numbers = {}
  for number = first, last do
    numbers[#numbers + 1] = number
  end
  return numbers
end

---@param goal string
---@return string
local function show_goal(goal)
  local count, unit = goal:match("^(%d+) (%a+)$")
  return strings.get("tools.goal_" .. (unit or goal), { count = count or 0 })
end

---@param gravity string
---@return string
local function show_gravity(gravity)
  return gravity:gsub(" ", "") .. " G"
end

---@param frames number
---@return string
local function show_lock(frames)
  return frames == math.huge and "∞" or strings.get("tools.frames", { count = frames })
end

---@param on boolean
---@return string
local function show_switch(on)
  return strings.get(on and "menu.yes" or "menu.no")
end

---@param screen luamino.Custom
---@param field string
---@param values any[]
---@param show fun(value: any): string
---@return luamino.Row
local function optional(screen, field, values, show)
  return widgets.choice({
    label = strings.get("tools." .. field),
    choices = { OWN, table.unpack(values) },
    get = function()
      local value = screen.choices[field]
      return value == nil and OWN or value
    end,
    set = function(value)
      screen.choices[field], screen.is_stale = value, true
      if value == OWN then screen.choices[field] = nil end
    end,
    show = function(value)
      return value == OWN and strings.get("tools.own") or show(value)
    end,
  })
end

--- A size shows the mode's own until it is moved.
---@param screen luamino.Custom
---@param field "width"|"height"
---@param max integer
---@return luamino.Row
local function size(screen, field, max)
  return widgets.slider({
    label = strings.get("tools." .. field),
    min = 4,
    max = max,
    get = function()
      return screen.choices[field] or screen.size[field]
    end,
    set = function(value)
      screen.choices[field], screen.is_stale = value, true
    end,
  })
end

---@param key string
---@return luamino.Row
local function heading(key)
  return widgets.heading({ label = strings.get(key), height = 38 })
end

--- A choice whose definition has gone is forgotten, once all mods have been read.
---@param screen luamino.Custom
---@param all luamino.Listing[]
---@param changed fun()
---@return luamino.Row[]
local function definition_rows(screen, all, changed)
  local choices, list = screen.choices, {}
  for _, kind in ipairs({ "mode", "pieces", "rotation", "randomizer", "scoring" }) do
    local ids, found = listings.of_kind(all, kind, custom.id_of)
    local function show(id)
      return listings.title(found[id] or { title = id })
    end
    if catalog.read_ahead(0) and not found[choices[kind]] then
      choices[kind] = kind == "mode" and ids[1] or nil
    end
    local mode = { label = strings.get("tools.mode"), choices = ids, show = show }
    list[#list + 1] = kind == "mode" and widgets.choice(rows.bind(mode, choices, "mode", changed))
      or optional(screen, kind, ids, show)
  end
  return list
end

---@param screen luamino.Custom
---@param all luamino.Listing[]
---@return luamino.Row[]
return function(screen, all)
  local function changed()
    screen.is_stale = true
  end
  local list, with = definition_rows(screen, all, changed), screen.choices.with
  for _, row in ipairs({
    heading("menu.board"),
    size(screen, "width", 64),
    size(screen, "height", 100),
    heading("tools.play"),
    optional(screen, "goal", custom.GOALS, show_goal),
    optional(screen, "gravity", custom.GRAVITIES, show_gravity),
    optional(screen, "lock", LOCKS, show_lock),
    optional(screen, "previews", range(0, 7), tostring),
    optional(screen, "hold", { true, false }, show_switch),
    optional(screen, "ghost", { true, false }, show_switch),
  }) do
    list[#list + 1] = row
  end
  local ids, found = listings.of_kind(all, "modifier", custom.id_of)
  list[#list + 1] = ids[1] and heading("tools.modifiers")
  for _, id in ipairs(ids) do
    list[#list + 1] =
      widgets.toggle(rows.bind({ label = listings.title(found[id]) }, with, id, changed))
  end
  for id in pairs(with) do
    if catalog.read_ahead(0) and not found[id] then with[id] = nil end
  end
  return list
end
