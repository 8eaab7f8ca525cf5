--- In a browser, what a game's scripts print also goes to the page, as standard error does.
local system = require("luamino.system")
local text = require("host.base.text")

local Page = {}

---@param event luamino.Event
function Page.game_event(_, event)
  if event.type == "print" then text.warn(tostring(event.text)) end
end

---@return table?
function Page.new()
  return system.os == "web" and Page or nil
end

return Page
