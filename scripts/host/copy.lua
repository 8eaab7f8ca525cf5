--- A new table with the same fields. The tables in it are shared.
---@generic T: table
---@param original T
---@return T
return function(original)
  local copy = {}
  for key, value in pairs(original) do
    copy[key] = value
  end
  return copy
end
