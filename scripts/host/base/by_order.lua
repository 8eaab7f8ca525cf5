--- Sorts by `order`, which is 50 if nil, and keeps ties as they were.
---@generic T: table
---@param list T[]
---@return T[] list
return function(list)
  local place = {}
  for i, item in ipairs(list) do
    place[item] = i
  end
  table.sort(list, function(a, b)
    if (a.order or 50) ~= (b.order or 50) then return (a.order or 50) < (b.order or 50) end
    return place[a] < place[b]
  end)
  return list
end
