--- The bots of one session, which send it their inputs at their times.
local BotKeys = require("host.bots.keys")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")

local NEVER = core.NEVER

--- A bot as the player asked for it: a script by `id`, or a program by `command`.
---@class luamino.BotSpec
---@field id? string
---@field options? table<string, luamino.OptionValue> its own, `speed` and `nodes`
---@field command? string a line for the shell
---@field timeout? number seconds that the program has for an answer
---@field time? number seconds that it is given to think before it is asked

---@class luamino.BotsOptions
---@field live? boolean the game goes on while bots think, and `advance` never waits for one
---@field seat? integer a board to leave free, unless there is a bot for every board; by default, 1
---@field first? integer the board of the first bot, in place of the rule for `seat`
---@field report fun(message: string) is told why a bot forfeits

---@class luamino.Bots: luamino.InputSource
---@field max_pieces integer? nobody goes on to another piece once this many have locked
---@field strategies luamino.Strategy[]
---@field boards table<integer, luamino.Strategy> by player, the bot that plays there
---@field private session luamino.Session
---@field private seated luamino.BotKeys[]
---@field private options luamino.BotsOptions
local Bots = {
  --- With more boards than this, a match is a crowd.
  CROWD = 8,
}
Bots.__index = Bots

--- The bots for a game: those that were asked for, and the last of them again for each board of a
--- match that nobody has. If none was, that is a gentle one, or in a crowd a mixture.
---@param asked luamino.BotSpec[]?
---@param info luamino.Info
---@param people integer
---@param default? string the id of the gentle bot, if not `beam`
---@return luamino.BotSpec[]
function Bots.line_up(asked, info, people, default)
  local specs = { table.unpack(asked or {}) }
  local is_mixed = not specs[1] and info.match and info.match.players > Bots.CROWD
  for i = #specs + 1, info.match and info.match.players - people or 0 do
    specs[i] = is_mixed and require("host.bots.crowd")(people + i, default or "beam", 0.75)
      or specs[i - 1]
      or { id = default or "beam", options = { speed = 0.75 } }
  end
  return specs
end

--- A sandbox takes addresses for twice its limit, and a browser has 4 GB of those in all.
local MOST_AT_FULL_SIZE, CROWD_MEGABYTES = 8, 12

--- Loads bots. Raises a fault if one is broken or unknown.
---@param specs luamino.BotSpec[]
---@param options luamino.BotsOptions
---@return luamino.Bots
function Bots.new(specs, options)
  local strategies, megabytes = {}, #specs > MOST_AT_FULL_SIZE and CROWD_MEGABYTES or nil
  for i, spec in ipairs(specs) do
    strategies[i] = spec.command and require("host.bots.external").new(spec)
      or require("host.bots.scripted").new(spec.id, spec.options, megabytes)
  end
  return setmetatable({ strategies = strategies, seated = {}, options = options }, Bots)
end

--- Seats the bots at the last boards of a game, from its present time on.
---@param session luamino.Session
---@return luamino.Bots self
function Bots:join(session)
  local boards = session.info.match and session.info.match.players or 1
  if #self.strategies > boards then
    fault.usage("there are %d bots, and only %d can play", #self.strategies, boards)
  end
  self.session, self.boards = session, {}
  local first = boards - #self.strategies + 1
  for i, strategy in ipairs(self.strategies) do
    local player = first + i - 1
    if first > 1 and player <= (self.options.seat or 1) then player = player - 1 end
    if self.options.first then player = self.options.first + i - 1 end
    self.seated[i], self.boards[player] = BotKeys.new(session, player, strategy), strategy
  end
  self:play_until(-NEVER)
  return self
end

--- The bot that acts next.
---@private
---@return luamino.BotKeys
function Bots:next_bot()
  local seated = self.seated
  local first = seated[1]
  for i = 2, #seated do
    if seated[i].due < first.due then first = seated[i] end
  end
  return first
end

--- Sends the bots' inputs that come before a time.
---@param time integer
function Bots:play_until(time)
  local session, bot, max_pieces = self.session, self:next_bot(), self.max_pieces
  while bot.due < time do
    session:advance(bot.due)
    local is_over = session.status ~= "playing"
    if is_over or max_pieces and select(2, session:call("glance")) >= max_pieces then
      self.due = NEVER
      return
    end
    local had_forfeited = bot.forfeit
    bot.horizon = self.options.live and time or nil
    -- A bot that was stopped between a press and its release could not go on.
    busy.attempt(nil, bot.act, bot)
    if bot.forfeit and not had_forfeited then
      self.options.report(("%s forfeits: %s"):format(bot.strategy.title, bot.forfeit))
    end
    bot = self:next_bot()
  end
  self.due = bot.due
end

---@param time integer
function Bots:advance(time)
  self:play_until(time)
  self.session:advance(time)
end

--- Ends the bots' part in this game. They may join another.
function Bots:leave()
  for _, strategy in ipairs(self.strategies) do
    if strategy.stop then strategy:stop() end
  end
end

Bots.__close = Bots.leave

return Bots
