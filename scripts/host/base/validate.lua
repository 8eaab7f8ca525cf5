--- Describes what plain data must look like, for checking data that a stranger wrote.
local background = require("host.base.background")

local validate = {}

--- So many items of a list are checked between pauses.
local BATCH = 8192

--- Gives nothing if the value fits, and otherwise the path to the part of it that does not.
---@alias luamino.Validator fun(value: any): string?

---@param ... type
---@return luamino.Validator
function validate.type(...)
  local allowed = {}
  for _, name in ipairs({ ... }) do
    allowed[name] = true
  end
  return function(value)
    return not allowed[type(value)] and "" or nil
  end
end

--- NaN is in no range.
---@param low number
---@param high number
---@return luamino.Validator
function validate.number(low, high)
  return function(value)
    return not (type(value) == "number" and value >= low and value <= high) and "" or nil
  end
end

---@param low integer
---@param high integer
---@return luamino.Validator
function validate.integer(low, high)
  return function(value)
    return not (math.type(value) == "integer" and value >= low and value <= high) and "" or nil
  end
end

---@param inner luamino.Validator
---@return luamino.Validator
function validate.optional(inner)
  return function(value)
    return value ~= nil and inner(value) or nil
  end
end

---@param item luamino.Validator
---@return luamino.Validator
function validate.list(item)
  return function(value)
    if type(value) ~= "table" then return "" end
    local count = 0
    for _ in pairs(value) do
      count = count + 1
      if count % BATCH == 0 then background.pause() end
      local path = item(value[count])
      if path then return ("[%d]%s"):format(count, path) end
    end
  end
end

--- A table whose keys are any strings.
---@param item luamino.Validator
---@return luamino.Validator
function validate.map(item)
  return function(value)
    if type(value) ~= "table" then return "" end
    for key, entry in pairs(value) do
      if type(key) ~= "string" or item(entry) then return "" end
    end
  end
end

--- Fields that are not named may hold anything.
---@param fields table<string, luamino.Validator>
---@return luamino.Validator
function validate.record(fields)
  return function(value)
    if type(value) ~= "table" then return "" end
    for name, field in pairs(fields) do
      local path = field(value[name])
      if path then return "." .. name .. path end
    end
  end
end

return validate
