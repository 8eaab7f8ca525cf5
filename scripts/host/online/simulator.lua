--- The part of a server that runs a room's rules: it checks them, plays each match with its bots,
--- and finds the result. It takes and gives only plain data, so it can be in another process.
local Bots = require("host.bots")
local copy = require("host.base.copy")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local input_queues = require("host.online.input_queues")
local rules = require("host.online.rules")
local suited = require("host.play.suited_bot")

---@class luamino.Simulator
---@field private session luamino.Session?
---@field private queues luamino.InputQueues
---@field private cursor integer[]
---@field private bots luamino.Bots?
---@field private people integer the seats before those of the bots
local Simulator = {}
Simulator.__index = Simulator

---@return luamino.Simulator
function Simulator.new()
  return setmetatable({}, Simulator)
end

---@param packed luamino.RoomRules
---@param changes table to its setup
---@return luamino.Session
local function open(packed, changes)
  local installed = engine.installed()
  return rules.open(copy(packed.setup, changes), rules.index(packed, installed), installed)
end

--- Loads some rules, and says what they are.
---@package
---@param request { rules: luamino.RoomRules }
---@return table
function Simulator.check(_, request)
  local session <close> = open(request.rules, { seed = 1 })
  local info = session.info
  return {
    title = info.match.title,
    mode = info.match.mode_title,
    rate = info.rate,
    players = info.match.players,
    rounds = info.match.rounds,
  }
end

--- Begins a match. Its bots have the last seats. The answer counts each person's actions.
---@package
---@param request { rules: luamino.RoomRules, setup: table, specs: luamino.BotSpec[] }
---@return table
function Simulator:start(request)
  self:close()
  local session = open(request.rules, request.setup)
  session:forgo_restarts()
  self.session, self.queues = session, input_queues.new(session.info)
  self.cursor, self.people = self.queues:cursor(), #self.queues - #request.specs
  if request.specs[1] then
    local options = { first = self.people + 1, report = function() end }
    local specs = {}
    for i, spec in ipairs(request.specs) do
      local id = spec.id == "beam" and suited(session.setup, session.sources, self.people + i)
      specs[i] = id and copy(spec, { id = id }) or spec
    end
    self.bots = Bots.new(specs, options):join(session)
  end
  local actions = {}
  for seat = 1, self.people do
    actions[seat] = #input_queues.actions_of(session.info, seat)
  end
  return { rate = session.info.rate, actions = actions }
end

--- Takes people's new inputs, and plays up to a time before which there will be no more.
---@package
---@param request { time: integer, inputs: integer[], wants_digest: boolean }
---@return table
function Simulator:advance(request)
  local session, queues, bots = assert(self.session), self.queues, self.bots
  for _, input in ipairs(request.inputs) do
    table.insert(queues[select(2, input_queues.split(input))], input)
  end
  local function play_bots(time)
    if bots then bots:play_until(time) end
  end
  queues:play(session, self.cursor, request.time, play_bots)
  play_bots(request.time)
  session:advance(request.time)
  local reply, played = { inputs = {} }, session.inputs
  for at = 1, bots and #played or 0, 3 do
    local input = queues:encode(played[at], played[at + 1], played[at + 2])
    if input and select(2, input_queues.split(input)) > self.people then
      table.insert(reply.inputs, input)
    end
  end
  if played[1] then session.inputs = {} end
  local is_over = session.status ~= "playing"
  if request.wants_digest or is_over then reply.digest = session:digest() end
  if is_over then
    local state, wins = session:state(), {}
    for seat, player in ipairs(state.match.players) do
      wins[seat] = math.tointeger(player.wins) or 0
    end
    local seconds = state.frames / session.info.rate
    reply.result =
      { winner = state.match.winner, hash = state.hash, seconds = seconds, wins = wins }
  end
  return reply
end

--- Answers a request. One that fails has an answer with only its `id` and a `problem`.
---@param request table its `type` is "check", "start", "advance" or "stop"
---@return table? reply there is none to "stop"
function Simulator:receive(request)
  if request.type == "stop" then return self:close() end
  local ok, reply = fault.catch(self[request.type], self, request)
  return copy(ok and reply or { problem = reply.message }, { id = request.id })
end

function Simulator:close()
  if self.session then self.session:close() end
  self.session, self.bots = nil, nil
end

return Simulator
