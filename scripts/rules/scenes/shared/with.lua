--- A copy of a component or another table, with some settings laid over it.
---@param component table
---@param settings table?
---@return table
return function(component, settings)
  local copy = {}
  for _, source in ipairs({ component, settings }) do
    for key, value in pairs(source) do
      copy[key] = value
    end
  end
  return copy
end
