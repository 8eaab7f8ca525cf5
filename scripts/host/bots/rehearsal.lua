--- Answers a bot's `plays` by trying moves on snapshots of the game. A snapshot fits only the rules
--- state that it was taken of, so that state is borrowed, and put back before anyone else sees it.
--- In a large match that state is a miniature's, if the bot's board can be copied there.
local Guesses = require("host.bots.guesses")
local Miniature = require("host.bots.miniature")
local fault = require("host.base.fault")
local on_close = require("host.base.on_close")

--- Tries between two pauses in a live game.
local SLICE = 20

--- A try takes longer on a larger board, so those of over this many cells get fewer.
local USUAL_CELLS = 800

--- So many frames of an offered move count as one more try.
local FRAMES_A_TRY = 8

--- Bounds on the search for the ways to turn or change a piece.
local MAX_POSES, MAX_TURNS = 12, 3

---@class luamino.PlaysRequest
---@field is_offered boolean? whether the plays are moves that the mode offers
---@field after luamino.OfferedMove[] the actions of each play that comes first
---@field seed integer from which all that is hidden is dealt

---@class luamino.Rehearsal
---@field private real luamino.Session
---@field private seat integer the bot's player there
---@field private session luamino.Session? in which this thought's moves are tried
---@field private player integer
---@field private root luamino.Snapshot? the game in which the bot is choosing
---@field private branch luamino.Snapshot? the same after the plays of a request
---@field private changes string[]? actions that may change a piece; nil until `root` is taken
---@field private guesses luamino.Guesses?
---@field private work (fun(): table[]?)?
local Rehearsal = {}
Rehearsal.__index = Rehearsal

---@param session luamino.Session
---@param player integer
---@return luamino.Rehearsal
function Rehearsal.new(session, player)
  return setmetatable({ real = session, seat = player }, Rehearsal)
end

--- Snapshots that no thought is using, whose memory any bot may take.
---@type table<luamino.Snapshot, true?>
local spare = setmetatable({}, { __mode = "k" })

---@param sandbox luamino.Sandbox
---@param reuse luamino.Snapshot?
---@return luamino.Snapshot
local function snapshot(sandbox, reuse)
  reuse = reuse or next(spare)
  if reuse then spare[reuse] = nil end
  return sandbox:snapshot(reuse)
end

--- Has the next request start from the game as it is then.
function Rehearsal:forget()
  for _, used in pairs({ self.root, self.branch }) do
    spare[used] = true
  end
  self.session, self.root, self.branch, self.changes, self.work = nil, nil, nil, nil, nil
end

--- Calls a function of `engine.bots.rehearsal`.
---@private
---@param name string
---@param argument any
---@return any
function Rehearsal:call(name, argument)
  return self.session:call("sight", "rehearse", self.player, name, argument)
end

--- Calls one in the position of a snapshot, after a chance to pause.
---@private
---@param from luamino.Snapshot
---@param name string
---@param argument any
---@return any
function Rehearsal:try(from, name, argument)
  coroutine.yield()
  self.session.sandbox:restore(from)
  return self:call(name, argument)
end

---@param actions string[]
---@param action string
---@param count integer
---@return string[]
local function followed_by(actions, action, count)
  local longer = { table.unpack(actions) }
  for _ = 1, count do
    longer[#longer + 1] = action
  end
  return longer
end

--- The actions that bring each pattern of the piece, or of the one in hold, to each column.
---@private
---@param from luamino.Snapshot
---@return string[][]
function Rehearsal:routes(from)
  local routes, seen = {}, {}
  for _, start in ipairs({ {}, { "hold" } }) do
    local waiting, poses = { start }, 0
    for _, actions in ipairs(waiting) do
      local pose = poses < MAX_POSES and self:try(from, "probe", actions)
      if pose and not seen[pose.pattern] then
        seen[pose.pattern], poses = true, poses + 1
        for shift = -pose.left, pose.right do
          table.insert(
            routes,
            followed_by(actions, shift < 0 and "left" or "right", math.abs(shift))
          )
        end
        for _, change in ipairs(#actions - #start < MAX_TURNS and self.changes or {}) do
          waiting[#waiting + 1] = followed_by(actions, change, 1)
        end
      end
    end
  end
  return routes
end

--- Tries an offered move.
---@private
---@param from luamino.Snapshot
---@param move luamino.OfferedMove
---@param frames number to let pass after it
---@return table play
function Rehearsal:make(from, move, frames)
  local passing = frames
  for _, item in ipairs(move) do
    if type(item) == "number" then passing = passing + item end
  end
  for _ = 1, passing // FRAMES_A_TRY do
    coroutine.yield()
  end
  local play = self:try(from, "make", { move = move, frames = frames })
  play.actions = move
  return play
end

--- Tries the moves that the mode offers, or if it has no `moves`, some guesses.
---@private
---@param from luamino.Snapshot
---@param seed integer
---@return table[] plays
function Rehearsal:offered(from, seed)
  local offer, plays = self:try(from, "offer"), {}
  local function make(move)
    plays[#plays + 1] = self:make(from, move, offer.frames)
    return plays[#plays]
  end
  for _, move in ipairs(offer.moves or {}) do
    make(move)
  end
  if not offer.moves then
    self.guesses = self.guesses or Guesses.new()
    self.guesses:try(offer.actions, seed, make)
  end
  return plays
end

---@private
---@param request luamino.PlaysRequest
---@return table[]
function Rehearsal:plays(request)
  local sandbox = self.session.sandbox
  if not self.changes then
    self.changes = self:call("begin", request.seed)
    self.root = snapshot(sandbox, self.root)
  end
  local from = self.root --[[@as luamino.Snapshot]]
  for _, actions in ipairs(request.after) do
    local play = request.is_offered and self:make(from, actions, self:try(from, "offer").frames)
      or self:try(from, "play", actions)
    if play.status ~= "playing" then return {} end
    from = snapshot(sandbox, self.branch)
    self.branch = from
  end
  if request.is_offered then return self:offered(from, request.seed) end
  local plays = {}
  for i, actions in ipairs(self:routes(from)) do
    plays[i] = self:try(from, "play", actions)
    plays[i].actions = actions
  end
  return plays
end

---@private
---@param request luamino.PlaysRequest
---@param waits boolean
---@return table[]?
function Rehearsal:work_on(request, waits)
  local work = self.work or coroutine.wrap(function()
    return self:plays(request)
  end)
  self.work = nil
  local board = self.real:board_info(self.seat)
  local cells = math.max(USUAL_CELLS, (board.width or 0) * (board.rows or 0))
  for _ = 1, waits and math.maxinteger or math.max(2, SLICE * USUAL_CELLS // cells) do
    local plays = work()
    if plays then return plays end
  end
  self.work = work
end

--- Works on a request in the miniature, unless the board cannot be copied.
---@private
---@param miniature luamino.Miniature
---@param request luamino.PlaysRequest
---@param waits boolean
---@return table[]?
function Rehearsal:work_in(miniature, request, waits)
  if not self.changes then
    local board = miniature:copy_board(self.real, self.seat)
    if not board then
      self.session = nil
      return nil
    end
    self.session, self.player = miniature.session, board
  end
  miniature.session.fault = nil
  return self:work_on(request, waits)
end

--- Works on a request, which must be the same until it is answered.
---@param request luamino.PlaysRequest
---@param waits boolean whether to finish, rather than pause after a slice
---@return table[]? plays nil if there is more to do
function Rehearsal:answer(request, waits)
  local real = self.real
  local miniature = self.session ~= real and Miniature.of(real)
  if miniature then
    -- A script that fails there may only be missing the other boards.
    local ok, plays = fault.catch(self.work_in, self, miniature, request, waits)
    if ok and self.session then return plays end
    self:forget()
  end
  self.session, self.player = real, self.seat
  local present = snapshot(real.sandbox)
  local _ <close> = on_close(function()
    real.sandbox:restore(present)
    spare[present] = true
  end)
  return self:work_on(request, waits)
end

return Rehearsal
