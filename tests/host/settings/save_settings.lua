--- Saves twenty settings one by one, named after its argument.
return function(arguments)
  local settings, name = require("host.settings").load(), arguments[1]
  for i = 1, 20 do
    settings:set("keys.custom." .. name .. i, { name })
    assert(settings:save())
  end
  return 0
end
