--- A game's time as both front ends show it: 1:02.35, or 1:01:02 from an hour up.
---@param seconds number
---@return string
return function(seconds)
  local hundredths = math.floor((seconds > 0 and math.min(seconds, 1e9) or 0) * 100 + 1e-6)
  local minutes, rest = hundredths // 6000, hundredths % 6000
  if minutes >= 60 then return ("%d:%02d:%02d"):format(minutes // 60, minutes % 60, rest // 100) end
  return ("%d:%02d.%02d"):format(minutes, rest // 100, rest % 100)
end
