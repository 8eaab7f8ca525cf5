--- A value for a `<close>` variable, which calls a function when its scope ends.
---@param action fun(self: table, problem: any) is given the error, if one ends the scope
---@return table
return function(action)
  return setmetatable({}, { __close = action })
end
