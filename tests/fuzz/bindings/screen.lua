-- Asks anything of the window. The bytes come as the text of an event.
local Caller = require("caller")

local GAME =
  { mode = "sprint", with = { "big" }, seed = 1, options = { lines = 20 }, rotation = "ars" }

local caller = Caller.new({
  { "ModScreen", "play", { GAME }, { { mode = "academy", stage = 1 } } },
  { "ModScreen", "open", { "history" } },
  { "ModScreen", "close animate" },
  words = "sprint academy menu stage pieces scoring",
})

return {
  kind = "screen",
  on_event = function(screen, event)
    caller:start(event.text):keep(screen, "ModScreen")
    -- Only the first request is followed, so a call with sound arguments must not come before it.
    if caller:flag() then pcall(screen.play, screen, caller:vary(caller:vary(GAME))) end
    caller:run()
    for name in pairs(event.reports and caller.accepted or {}) do
      print(name)
    end
  end,
}
