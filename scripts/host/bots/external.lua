--- The strategy of a bot that is another program, which speaks the Tetris Bot Protocol.
---
--- The program keeps its own picture of the game. So does this, and whenever the real game has
--- left that picture, as by garbage, the program is stopped and started afresh.
local Subprocess = require("host.base.subprocess")
local fault = require("host.base.fault")
local json = require("host.base.json")
local pieces = require("engine.bots.pieces")
local suggestion = require("host.bots.suggestion")
local system = require("luamino.system")
local tbp = require("host.bots.tbp")

local SECOND, MILLISECOND = 1e9, 1e6
local DEFAULT_TIMEOUT, DEFAULT_TIME, DEFAULT_SPEED = 5, 0.01, 3
local QUIT_MILLISECONDS, LINES_A_POLL = 200, 32

--- The seconds between an empty suggestion and the next `suggest`.
local RETRY = 0.005

--- What the program believes. Pieces are letters.
---@class luamino.Belief
---@field rows string? nil once the game has left its picture
---@field hold string?
---@field queue string[] the active piece first

---@class luamino.ExternalStrategy: luamino.Strategy
---@field private spec luamino.BotSpec
---@field private child luamino.Subprocess?
---@field private phase "info"|"ready"|"thinking"|"suggestion" what is being waited for
---@field private deadline number when that wait ends
---@field private patience number? until when an empty suggestion means "still thinking"
---@field private randomizer string? that the last `rules` named
---@field private stale integer suggestions yet to come for questions that were dropped
---@field private known luamino.BotPieces
---@field private has_bag boolean
---@field private history table<integer, string> the last pieces dealt
---@field private observation luamino.Observation
---@field private belief luamino.Belief? nil while the program is stopped
local External = {}
External.__index = External

---@param spec luamino.BotSpec
---@return luamino.ExternalStrategy
function External.new(spec)
  local speed = tonumber(spec.options and spec.options.speed) or DEFAULT_SPEED
  return setmetatable({ spec = spec, title = "the bot", speed = speed }, External)
end

---@private
---@param message table
function External:send(message)
  self.child:send(json.encode(message) .. "\n")
end

---@private
---@param phase string
---@param seconds number?
function External:await(phase, seconds)
  self.phase = phase
  self.deadline = system.now() + (seconds or self.spec.timeout or DEFAULT_TIMEOUT) * SECOND
end

--- Each game has a process of its own, so that it does not depend on the games before it.
function External:start()
  self:stop()
  self.child, self.title = Subprocess.shell(self.spec.command), "the bot"
  self.phase, self.stale, self.history, self.belief, self.randomizer = "info", 0, {}, nil, nil
end

function External:learn(rules)
  local fits, letters = rules.width == tbp.WIDTH, {}
  for _, piece in ipairs(rules.pieces) do
    fits = fits and piece.standard and #piece.states[1] == 4 and not letters[piece.standard]
    letters[piece.standard or ""] = true
  end
  if not fits then
    fault.usage("the Tetris Bot Protocol is only for tetrominoes on a board %d wide", tbp.WIDTH)
  end
  self.known, self.has_bag = pieces.new(rules), rules.randomizer == "bag" and #rules.pieces == 7
end

--- The game as it is. The protocol cannot say that hold is not to be had, so then the held piece is
--- said to be like the active one, and either choice is the same move.
---@private
---@return luamino.Belief
function External:truth()
  local observation, letter = self.observation, self.known.standard
  local queue = { letter[observation.piece] }
  for i, name in ipairs(observation.next) do
    queue[i + 1] = letter[name]
  end
  local hold = not observation.swapped and queue[1] or letter[observation.hold]
  return { rows = table.concat(observation.rows, " "), hold = hold, queue = queue }
end

---@param belief luamino.Belief?
---@param truth luamino.Belief
---@return boolean
local function agrees(belief, truth)
  if not belief or belief.rows ~= truth.rows or belief.hold ~= truth.hold then return false end
  return table.concat(belief.queue) == table.concat(truth.queue):sub(1, #belief.queue)
end

--- Brings the program up to date, and lets it think.
---@private
function External:tell()
  local truth, observation = self:truth(), self.observation
  for i, letter in ipairs(truth.queue) do
    local number = observation.dealt - #truth.queue + i
    self.history[number], self.history[number - 32] = letter, nil
  end
  if agrees(self.belief, truth) then
    for i = #self.belief.queue + 1, #truth.queue do
      self:send({ type = "new_piece", piece = truth.queue[i] })
    end
  else
    if self.belief then self:send({ type = "stop" }) end
    local bag = self.has_bag and tbp.bag_state(self.history, observation.dealt)
    local randomizer = bag and "seven_bag" or "unknown"
    -- A `start` must name the same randomizer as the `rules` before it.
    if randomizer ~= self.randomizer then
      self.randomizer, self.belief = randomizer, nil
      self:send({ type = "rules", randomizer = randomizer })
      return self:await("ready")
    end
    self:send({
      type = "start",
      hold = truth.hold or json.null,
      queue = truth.queue,
      combo = observation.combo + 1,
      back_to_back = observation.back_to_back,
      board = tbp.board(observation.rows),
      randomizer = { type = randomizer, bag_state = bag or nil },
    })
  end
  self.belief, self.patience = truth, nil
  self:await("thinking", self.spec.time or DEFAULT_TIME)
end

function External:think(observation)
  self.observation = observation
  if self.phase == "info" or self.phase == "ready" then return self:await(self.phase) end
  if self.phase == "suggestion" then self.stale = self.stale + 1 end
  self:tell()
end

--- A bot that has not found a move yet suggests none, and is asked again until its time is up.
---@private
---@param moves any
---@return luamino.Choice[]? choices
---@return string? forfeit
function External:read_suggestion(moves)
  if type(moves) ~= "table" or moves[1] == nil then
    self.patience = self.patience or self.deadline
    if system.now() >= self.patience then return nil, "it has no move to suggest" end
    return self:await("thinking", RETRY)
  end
  local choices = suggestion.choices(moves, self.observation, self.known)
  choices[1] = choices[1] or suggestion.stand_in(moves[1], self.observation, self.known)
  if choices[1] then return choices end
  return nil, "it suggested an illegal move: " .. json.encode(moves[1]):sub(1, 200)
end

--- Acts on a message. One of a type that is unknown, or not awaited, is skipped.
---@private
---@param message table
---@return luamino.Choice[]? choices
---@return string? forfeit
function External:receive(message)
  if message.type == "error" then
    return nil, "it refused to play: " .. json.encode(message.reason):sub(1, 200)
  elseif message.type == "suggestion" and self.stale > 0 then
    self.stale = self.stale - 1
  elseif message.type == "info" and self.phase == "info" then
    if type(message.name) == "string" then
      self.title = "the bot " .. json.encode(message.name:sub(1, 60))
    end
    self:tell()
  elseif message.type == "ready" and self.phase == "ready" then
    self:tell()
  elseif message.type == "suggestion" and self.phase == "suggestion" then
    self.phase = "thinking"
    return self:read_suggestion(message.moves)
  end
end

--- Takes a line, if one comes in time.
---@private
---@param milliseconds integer
---@return luamino.Choice[]? choices
---@return string? forfeit
---@return boolean? silent
function External:listen(milliseconds)
  local line, cause = self.child:line(milliseconds)
  if cause == "gone" then
    local ending = self.child:close(QUIT_MILLISECONDS)
    self.child = nil
    return nil, "it " .. ending
  end
  if cause == "long" then
    return nil, ("it sent a line of over %d MB"):format(Subprocess.MAX_LINE >> 20)
  end
  if not line or not line:find("%S") then return nil, nil, not line end
  local message = json.decode(line)
  if message then return self:receive(message) end
  return nil, "it sent a line that is not a JSON object: " .. json.encode(line:sub(1, 80))
end

function External:poll(waits)
  for _ = 1, LINES_A_POLL do
    if self.phase == "thinking" and system.now() >= self.deadline then
      self:send({ type = "suggest" })
      self:await("suggestion")
    end
    local left = math.max(0, math.ceil((self.deadline - system.now()) / MILLISECOND))
    local choices, forfeit, silent = self:listen(waits and left or 0)
    if forfeit then self:abandon() end
    if choices or forfeit then return choices, forfeit end
    if silent then break end
  end
  if self.phase == "thinking" or system.now() < self.deadline then return nil end
  self:abandon()
  return nil, ("it sent no `%s` in %g s"):format(self.phase, self.spec.timeout or DEFAULT_TIMEOUT)
end

---@param choice luamino.SuggestedChoice
function External:played(choice)
  local belief, bitboard = self.belief, pieces.bitboard(self.known, self.observation.rows)
  ---@cast belief luamino.Belief
  if not choice.move then
    belief.rows = nil
    return
  end
  bitboard:place(choice.mover, choice.placement)
  self:send({ type = "play", move = choice.move })
  belief.rows = table.concat(bitboard:rows(), " ")
  local active = table.remove(belief.queue, 1)
  if choice.hold and not belief.hold then table.remove(belief.queue, 1) end
  if choice.hold then belief.hold = active end
end

--- Ends the program, with the farewells that the protocol asks for.
---@private
---@param milliseconds integer? its time to act on them
function External:abandon(milliseconds)
  local child = self.child
  if child then
    if self.belief then self:send({ type = "stop" }) end
    self:send({ type = "quit" })
    child:close(milliseconds or 20)
  end
  self.child = nil
end

function External:stop()
  self:abandon(QUIT_MILLISECONDS)
end

return External
