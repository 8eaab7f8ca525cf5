--- Advice to add to Lua's own words for the mistakes that newcomers make most.

--- The usual names of objects whose methods need a colon.
local DOTTED = { "game", "board", "canvas", "random", "shape" }

---@param message string
---@param line string the source of the line at fault
---@return string hint to append; "" if there is none
return function(message, line)
  for _, object in ipairs(DOTTED) do
    local method = line:match("%f[%w_]" .. object .. "%.([%a_]+)%s*%(")
    if method then return ("; write %s:%s(...), with a colon"):format(object, method) end
  end
  local absent = message:match("nil value %(global '(%a+)'%)$")
  if absent then return ("; scripts run in a sandbox, which has no `%s`"):format(absent) end
  if message:find("to 'set' (number expected, got string)", 1, true) and line:find("board:set") then
    return '; a cell is a number, as from luamino.cell({ color = "red" })'
  end
  return ""
end
