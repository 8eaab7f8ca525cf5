--- Deals evenly, but a piece that has been dealt sits out the next few deals.
---@param pieces string[]
---@param random luamino.Random
---@param deals integer how many it sits out; fewer if the set is too small for that
---@param out table<string, integer> for how many deals some pieces sit out at the start
---@return fun(): string
return function(pieces, random, deals, out)
  local back_at, dealt = {}, 0
  deals = math.min(deals, #pieces - 1)
  return function()
    local ready, rested = {}, {}
    for i, name in ipairs(pieces) do
      if (back_at[i] or 0) <= dealt then
        table.insert(rested, i)
        if (out[name] or 0) <= dealt then table.insert(ready, i) end
      end
    end
    if not ready[1] then ready = rested end
    local chosen = ready[random:integer(1, #ready)]
    dealt = dealt + 1
    back_at[chosen] = dealt + deals
    return pieces[chosen]
  end
end
