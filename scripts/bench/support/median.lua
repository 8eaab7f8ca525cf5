--- The median of one field of some samples, which are left sorted by it.
---@param samples table[]
---@param field string
---@return number
return function(samples, field)
  table.sort(samples, function(a, b)
    return a[field] < b[field]
  end)
  return samples[(#samples + 1) // 2][field]
end
