--- A new table with the same fields, and then any changes. The tables in it are shared.
---@generic T: table
---@param original T
---@param changes? table
---@return T
return function(original, changes)
  local copy = {}
  for key, value in pairs(original) do
    copy[key] = value
  end
  for key, value in pairs(changes or {}) do
    copy[key] = value
  end
  return copy
end
