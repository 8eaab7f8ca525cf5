--- The part of a server that runs a room's rules: it checks them, plays each match with its bots,
--- and finds the result. It takes and gives only plain data, so it can be in another process.
local Bots = require("host.bots")
local copy = require("host.base.copy")
local core = require("luamino.core")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")
local rules = require("host.online.rules")
local suited = require("host.play.suited_bot")

local NEVER = core.NEVER

---@class luamino.Simulator
---@field private session luamino.Session?
---@field private queues luamino.InputQueues
---@field private cursor integer[]
---@field private bots luamino.Bots?
---@field private base luamino.Moment? kept for its memory
---@field private ahead integer the time up to which the bots have played
---@field private people integer the seats before those of the bots
local Simulator = {}
Simulator.__index = Simulator

--- How far past the closed time bots play, in seconds. Their inputs then reach the clients before
--- they are due, so their boards move smoothly. No garbage that is yet unknown can rise sooner.
local BOTS_LEAD = 0.9 * limits.LATENCY / limits.SECOND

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
    players = math.min(info.match.players, limits.PLAYERS),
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
  self.ahead = -NEVER
  if request.specs[1] then
    local options = { first = self.people + 1, report = function() end }
    local specs = {}
    for i, spec in ipairs(request.specs) do
      local id = spec.id == "beam" and suited(session.setup, session.sources, self.people + i)
      specs[i] = copy(spec, { id = id or ("luamino/" .. spec.id) })
    end
    self.bots = Bots.new(specs, options):join(session)
  end
  local actions = {}
  for seat = 1, self.people do
    actions[seat] = #input_queues.actions_of(session.info, seat)
  end
  return { rate = session.info.rate, actions = actions }
end

--- Has the bots play on in a prediction. Their new inputs are final.
---@private
---@param bots luamino.Bots
---@param inputs integer[] gains them
function Simulator:play_bots(bots, inputs)
  local session, queues, horizons = assert(self.session), self.queues, {}
  -- In a shared well, a partner's every move concerns them.
  local lead = session.info.match.wells and limits.TICK / limits.SECOND or BOTS_LEAD
  self.ahead = session.time + math.ceil(lead * session.info.rate * core.FRAME)
  for seat = 1, #queues do
    horizons[seat] = seat > self.people and NEVER or session.time
  end
  self.base = session:snapshot(self.base)
  session:predict(horizons)
  local cursor = queues:cursor(self.cursor)
  for seat = 1, self.people do
    cursor[seat] = #queues[seat]
  end
  queues:play(session, cursor, NEVER)
  session.inputs = {}
  bots:play_until(self.ahead)
  local played = session.inputs
  for at = 1, #played, 3 do
    local input = queues:encode_at(played, at)
    if input then
      table.insert(inputs, input)
      table.insert(queues[select(2, input_queues.split(input))], input)
    end
  end
  session:restore(self.base)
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
  local reply = { inputs = {} }
  repeat
    -- Time may be closed by more than the bots' lead at once.
    local time = bots and math.min(request.time, math.max(self.ahead, 0)) or request.time
    queues:play(session, self.cursor, time)
    session:advance(time)
    if session.inputs[1] then session.inputs = {} end
    if not bots or session.status ~= "playing" then break end
    self:play_bots(bots, reply.inputs)
  until time == request.time
  session:advance(request.time)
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
  self.session, self.bots, self.base = nil, nil, nil
end

return Simulator
