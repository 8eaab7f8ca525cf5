--- Sets what `os.time` says, until the test ends.
local t = require("support.test")

local real_time = os.time

return function(seconds)
  os.time = function(date) -- luacheck: ignore 122
    return date and real_time(date) or seconds
  end
  t.defer(function()
    os.time = real_time -- luacheck: ignore 122
  end)
end
