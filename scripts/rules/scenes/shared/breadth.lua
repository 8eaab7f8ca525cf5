--- About how wide text is for its size, as a scene cannot measure it.
---@param text string
---@return number
return function(text)
  local _, narrow = text:gsub("[\0-\127\194-\223]", "")
  local _, wide = text:gsub("[\224-\244]", "")
  return 0.55 * narrow + wide
end
