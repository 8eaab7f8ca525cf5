--- The types of a setting's value: how each is read from text and written back.
local keys = require("host.settings.keys")
local spelling = require("engine.util.spelling")

local values = {}

---@class luamino.ValueType
---@field read fun(text: string): any, string? the value, or nil and what was expected
---@field write fun(value: any): string

--- A length of time, in the unit that the player chose. A frame here is 1/60 of a second.
---@class luamino.Duration
---@field amount number
---@field unit "ms"|"frames"

local BOOLEANS =
  { on = true, yes = true, ["true"] = true, off = false, no = false, ["false"] = false }
local UNITS = { ms = "ms", f = "frames", frame = "frames", frames = "frames" }

---@param value number
---@return string
local function write_number(value)
  return ("%.10g"):format(value)
end

--- Splits "12.5 ms" into its number and its unit. A decimal comma will do.
---@param text string
---@return number? amount
---@return string unit
local function quantity(text)
  if text:find(",%d%d%d") then return nil, "" end -- 1,000 may be one or a thousand
  local digits, unit = text:lower():match("^(%d*[.,]?%d*) *([%a%%]*)$")
  return digits and tonumber((digits:gsub(",", "."))), unit or ""
end

--- How many of each unit of a `luamino.Duration` make a second.
values.per_second = { ms = 1000, frames = 60 }

---@type luamino.ValueType
values.switch = {
  read = function(text)
    return BOOLEANS[text:lower()], "expected on or off"
  end,
  write = function(value)
    return value and "on" or "off"
  end,
}

--- A `luamino.Duration` of at most one second.
---@type luamino.ValueType
values.duration = {
  read = function(text)
    local amount, unit = quantity(text)
    if amount == 0 and unit == "" then unit = "ms" end
    local limit = values.per_second[UNITS[unit]]
    if amount and limit and amount <= limit then return { amount = amount, unit = UNITS[unit] } end
    return nil, "expected 0 to 1000 ms or 0 to 60 frames, with the unit"
  end,
  write = function(value)
    local unit = value.amount == 1 and value.unit == "frames" and "frame" or value.unit
    return write_number(value.amount) .. " " .. unit
  end,
}

--- A number from `low` to `high`, or else `word`, which stands for math.huge.
---@param low integer
---@param high integer
---@param word string
---@return luamino.ValueType
function values.number_or(low, high, word)
  return {
    read = function(text)
      if text:lower() == word then return math.huge end
      local amount, unit = quantity(text)
      if amount and unit == "" and amount >= low and amount <= high then return amount end
      return nil, ("expected %d to %d, or %s"):format(low, high, word)
    end,
    write = function(value)
      return value == math.huge and word or write_number(value)
    end,
  }
end

--- Written as a percentage; its value is a fraction, 1 for 100%.
---@param low integer
---@param high integer
---@return luamino.ValueType
function values.percent(low, high)
  return {
    read = function(text)
      local amount, unit = quantity(text)
      if amount and (unit == "%" or unit == "") and amount >= low and amount <= high then
        return amount / 100
      end
      return nil, ("expected %d%% to %d%%"):format(low, high)
    end,
    write = function(value)
      return write_number(value * 100) .. "%"
    end,
  }
end

---@param choices string[]
---@return luamino.ValueType
function values.choice(choices)
  return {
    read = function(text)
      for _, choice in ipairs(choices) do
        if choice == text:lower() then return choice end
      end
      return nil, "expected one of " .. table.concat(choices, ", ")
    end,
    write = tostring,
  }
end

--- The id of a definition or a mod.
---@type luamino.ValueType
values.id = {
  read = function(text)
    if text ~= "" and not text:find("[%c,#]") then return text end
    return nil, "expected a name with no comma or #"
  end,
  write = tostring,
}

--- Items between commas, each once; "none" for no items.
---@param item luamino.ValueType
---@return luamino.ValueType
function values.list(item)
  return {
    read = function(text)
      local list, seen = {}, {}
      if text:lower() == "none" then return list end
      for word in text:gmatch("[^,%s][^,]*") do
        local value, expected = item.read(word:match(".*%S"))
        if value == nil then return nil, expected end
        if not seen[value] then list[#list + 1] = value end
        seen[value] = true
      end
      return list
    end,
    write = function(list)
      return #list == 0 and "none" or table.concat(list, ", ")
    end,
  }
end

--- The name of a key or of a gamepad's button.
---@param device luamino.Device
---@return luamino.ValueType
function values.input(device)
  local names = keys.names[device]
  local known = values.choice(names)
  return {
    read = function(text)
      local name = text:lower():gsub("[ -]", "_")
      if known.read(name) or keys.is_numbered(device, name) then return name end
      return nil,
        ("there is no %s '%s'%s"):format(device:sub(1, -2), text, spelling.hint(text, names))
    end,
    write = tostring,
  }
end

--- A key, which may come after modifiers: "ctrl+shift+z".
---@type luamino.ValueType
values.chord = {
  read = function(text)
    local held = {}
    for word in text:lower():gmatch("%s*([^+]-)%s*%+") do
      if word ~= "ctrl" and word ~= "alt" and word ~= "shift" then
        return nil, "expected ctrl, alt or shift before each +"
      end
      held[word] = true
    end
    local key, expected = values.input("keys").read(text:match("%s*([^+]*)$"))
    return key and keys.chord(held, key), expected
  end,
  write = tostring,
}

return values
