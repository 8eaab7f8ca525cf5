--- The strategy of a bot that is a script, in a rules state of its own.
local busy = require("host.base.busy")
local resolve = require("host.mods.resolve")
local sandboxes = require("host.sandbox")

--- What chooses a bot's moves.
---@class luamino.Strategy
---@field title string
---@field speed number pieces a second
---@field picks? boolean whether it can pick among the moves that a mode offers
---@field start fun(self: luamino.Strategy, seed: integer, player: integer) a new game begins
---@field learn fun(self: luamino.Strategy, rules: luamino.BotRules) these are now the pieces
--- Starts a thought, which replaces the last.
---@field think fun(self: luamino.Strategy, seen: luamino.Observation, rehearsal: luamino.Rehearsal)
--- The answer, best first, or nil for now, or nil and why it forfeits. Unless it `waits`, it takes
--- one slice of work at most.
---@field poll fun(self: luamino.Strategy, waits: boolean): luamino.Choice[]?, string?
---@field played? fun(self: luamino.Strategy, choice: luamino.Choice) this choice was made
---@field stop? fun(self: luamino.Strategy) the game is over

---@class luamino.ScriptedStrategy: luamino.Strategy
---@field options luamino.OptionInfo[]
---@field private sandbox luamino.Sandbox
---@field private loaded luamino.Snapshot
---@field private rehearsal luamino.Rehearsal
---@field private request luamino.PlaysRequest? what the bot is waiting for
---@field private plays table[]? the answer, until the bot has taken it
local Scripted = {}
Scripted.__index = Scripted

--- Raises a fault if the bot is broken or unknown.
---@param id string
---@param options? table<string, luamino.OptionValue> its own, `speed` and `nodes`
---@param megabytes? integer a lower limit of memory
---@return luamino.ScriptedStrategy
function Scripted.new(id, options, megabytes)
  local link = { megabytes = megabytes } ---@type luamino.SandboxOptions
  local sandbox = sandboxes.open({ "bot" }, link)
  local self = sandbox:call("load", resolve.pin(id), options or {})
  link.blame = self.script
  self.sandbox, self.loaded = sandbox, sandbox:snapshot()
  return setmetatable(self, Scripted)
end

function Scripted:start(seed, player)
  self.sandbox:restore(self.loaded)
  self.sandbox:call("start", seed, player)
end

function Scripted:learn(pieces)
  self.sandbox:call("rules", pieces)
end

function Scripted:think(observation, rehearsal)
  self.rehearsal, self.request, self.plays = rehearsal, nil, nil
  self.sandbox:call("think", observation)
end

--- A slice of thought that the player stops is thought again at the next call.
function Scripted:poll(waits)
  local sandbox = self.sandbox
  if self.request and not self.plays then
    self.plays = self.rehearsal:answer(self.request, waits)
    if not self.plays then return nil end
  end
  local function resume()
    local choices, request = sandbox:call("resume", self.plays)
    self.request, self.plays = request, nil
    if choices then self.rehearsal:forget() end
    return choices
  end
  if waits then return resume() end
  return (select(2, busy.attempt("request", resume)))
end

return Scripted
