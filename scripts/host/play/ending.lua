--- Why a game ended, where that is worth saying.

--- The title of the results already says these.
-- stylua: ignore
local USUAL = {
  goal = true, time = true, block_out = true, lock_out = true, top_out = true, draw = true,
}

local MAX_CHARACTERS = 100

--- The reason that the mode gave, in English. One that is written as a name, such as "too_high",
--- becomes "Too high".
---@param view luamino.View
---@return string?
return function(view)
  local reason = view.reason
  if type(reason) ~= "string" or USUAL[reason] or not reason:find("%S") then return nil end
  if reason == "no_pieces" then return "Out of pieces" end
  if reason:find("^%l[%l%d_]*$") then reason = reason:gsub("_", " "):gsub("^%l", string.upper) end
  local cut = utf8.len(reason) and utf8.offset(reason, MAX_CHARACTERS + 1)
  return reason:sub(1, cut and cut - 1 or 4 * MAX_CHARACTERS)
end
