local json = require("host.base.json")

--- Calls a service of the web page that runs the browser's build; web/game.js has them.
---@param service string
---@param argument? any plain data
---@return any answer
return function(service, argument)
  local answer = require("luamino.page").call(service, json.encode(argument))
  -- Only a list or an object can be decoded.
  return answer and assert(json.decode("[" .. answer .. "]"))[1]
end
