--- A copy of a component, with some settings laid over it.
---@param component luamino.Component
---@param settings table?
---@return luamino.Component
return function(component, settings)
  local copy = {}
  for _, source in ipairs({ component, settings }) do
    for key, value in pairs(source) do
      copy[key] = value
    end
  end
  return copy
end
