--- Which of a game's events are named beside the board. Each front end has its own words.

---@alias luamino.Callout
---| "spin"|"mini_spin"|"clear"|"perfect"|"back_to_back"|"combo"|"chain"|"level"|"message"

local SPINS = { full = "spin", mini = "mini_spin" }

---@param event luamino.Event
---@return luamino.Callout[] callouts in the order to show them
return function(event)
  if event.type == "level" or event.type == "message" then return { event.type } end
  local is_clear = event.type == "clear"
  local names =
    { (is_clear or event.type == "lock" and event.lines == 0) and SPINS[event.spin] or nil }
  if not is_clear then return names end
  if event.lines > 0 then table.insert(names, "clear") end
  if event.perfect then table.insert(names, "perfect") end
  if event.back_to_back then table.insert(names, "back_to_back") end
  if event.popped and math.type(event.chain) and event.chain > 1 then
    table.insert(names, "chain")
  end
  if event.combo > 0 and not event.popped then table.insert(names, "combo") end
  return names
end
