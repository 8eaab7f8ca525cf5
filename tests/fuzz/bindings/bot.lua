-- Changes what it is shown, and answers with anything. The bytes come in the place of the held piece.
local Caller = require("caller")

local caller = Caller.new({
  { "BotState", "spend", { 1 }, { 900 } },
  {
    "BotState",
    "plays",
    {},
    function(c)
      return c:the("table")[1]
    end,
  },
  {
    "own",
    "assign",
    function(c)
      return c:the("table")[1].actions, c:between(1, 3), c:any()
    end,
    function(c)
      return c:field(c:the("table")[1])
    end,
  },
  words = "hard left hold placement actions marks nodes mover",
})
caller.modules.own = { assign = rawset }

local function think(view, bot)
  if caller.bytes == "" then caller:start(view.hold) end
  caller:keep(bot, "BotState")
  caller:keep(view.moves or {})
  for _ = 1, caller:between(0, 3) do
    caller:step()
  end
  local choices = caller:the("table")
  return caller:byte() > 200 and caller:vary(choices) or caller:pick(choices)
end

return { kind = "bot", speed = 60, think = think }
