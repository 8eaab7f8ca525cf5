--- The flags that seat bots, for `play` and `sim`.
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local text = require("host.base.text")

local bots = {}

local number = arguments.number

--- Reads "ID,NAME=VALUE,...". Options are taken from the end, so a path may hold commas.
---@param word string
---@return luamino.BotSpec[]?, string?
local function parse_bot(word)
  local spec = { id = word, options = {} }
  while true do
    local rest, name, value = spec.id:match("^(.*),%s*([%a_][%w_]*)%s*=([^,/]*)$")
    if not rest then break end
    spec.id, spec.options[name] = rest, spec.options[name] or text.trim(value)
  end
  if spec.id == "" then return nil, "a bot's id or path" end
  return { spec }
end

---@param word string
---@return luamino.BotSpec[]?, string?
local function parse_command(word)
  if not word:find("%S") then return nil, "a command" end
  return { { command = word, options = {} } }
end

---@type luamino.Flag[]
bots.flags = {
  {
    name = "bot",
    value = "ID[,NAME=VALUE]",
    parse = parse_bot,
    repeats = true,
    help = "a bot plays, with these options; repeat it for a match",
  },
  {
    name = "bot-command",
    value = "CMD",
    parse = parse_command,
    repeats = true,
    help = "a program plays, through the Tetris Bot Protocol",
  },
  { name = "bot-speed", value = "N", parse = number(0.1, 1000), help = "pieces a second" },
  {
    name = "bot-time",
    value = "SECONDS",
    parse = number(0, 3600),
    help = "a program's time to think about each piece",
  },
  {
    name = "bot-timeout",
    value = "SECONDS",
    parse = number(0.001, 3600),
    help = "a program that takes longer to answer forfeits",
  },
}

--- The bots that the flags ask for, scripts first, or nil if there are none.
---@param flags table<string, any>
---@param first string? the id of one more
---@return luamino.BotSpec[]?
function bots.specs(flags, first)
  local specs = { table.unpack(flags.bot or {}) }
  if first then table.insert(specs, 1, { id = first, options = {} }) end
  for _, spec in ipairs(flags["bot-command"] or {}) do
    spec.time, spec.timeout = flags["bot-time"], flags["bot-timeout"]
    specs[#specs + 1] = spec
  end
  for _, spec in ipairs(specs) do
    spec.options.speed = spec.options.speed or flags["bot-speed"]
  end
  for _, name in ipairs({ "bot-time", "bot-timeout" }) do
    if flags[name] and not flags["bot-command"] then
      fault.usage("--%s needs --bot-command", name)
    end
  end
  if flags["bot-speed"] and not specs[1] then fault.usage("--bot-speed needs a bot") end
  return specs[1] and specs or nil
end

return bots
