--- Plays a strategy's moves with presses and releases. It looks at the piece before each press, so
--- gravity, kicks and mods that move it elsewhere cost it a new route, and not the game.
---
--- Its work is a coroutine that yields the time at which it wants to go on.
local Observer = require("host.bots.observer")
local core = require("luamino.core")

local FRAME = core.FRAME

--- For one piece. Past these it is dropped wherever it is.
local MAX_THOUGHTS, MAX_PRESSES = 4, 300

--- Presses are spread over a piece's time as if there were this many.
local USUAL_PRESSES, LONGEST_GAP = 7, 8 * FRAME

--- Among many: the frames over which bots begin, and how often one that is out looks up.
local STAGGER, REST = 30, 30 * FRAME

--- Where there is targeting, a bot takes another strategy after one piece in so many.
local FICKLENESS = 20

---@class luamino.BotKeys
---@field due integer when it next acts
---@field horizon integer? set in a live game: thinking goes on no sooner than this
---@field forfeit string? why it gave up
---@field strategy luamino.Strategy
---@field private session luamino.Session
---@field private observer luamino.Observer
---@field private prefix string of its actions
---@field private has table<string, true> the mode's actions
---@field private is_sampled boolean
---@field private period integer the time for a piece
---@field private drop_at integer the earliest time for the next drop
---@field private gap integer between this piece's presses
---@field private turn integer? that of the piece in hand
---@field private presses integer for it
---@field private work function
---@field private shares_well boolean
---@field private number integer? its board, if other boards are many and do not concern it
---@field private aims string[] the actions that choose a strategy of targeting
---@field private random luamino.Random
local BotKeys = {}
BotKeys.__index = BotKeys

---@param session luamino.Session
---@param player integer
---@param strategy luamino.Strategy
---@return luamino.BotKeys
function BotKeys.new(session, player, strategy)
  local due = math.max(0, session.time + FRAME - 1) // FRAME * FRAME
  local match = session.info.match
  local is_among_many = match and match.players > 2 and not match.wells
  if is_among_many then due = due + (player - 1) % STAGGER * FRAME end
  local self = setmetatable({
    number = is_among_many and player or nil,
    aims = {},
    random = core.random(session.setup.seed, "aims " .. player),
    session = session,
    strategy = strategy,
    observer = Observer.new(session, player, strategy),
    prefix = player > 1 and player .. ":" or "",
    has = {},
    shares_well = session.info.match ~= nil and session.info.match.wells ~= nil,
    is_sampled = session:board_info(player).sampled,
    period = math.max(FRAME, math.floor(session.info.rate / strategy.speed * FRAME)),
    due = due,
    drop_at = due,
  }, BotKeys)
  for _, action in ipairs(session:board_info(player).actions) do
    self.has[action.name] = true
    if action.strategy then table.insert(self.aims, action.name) end
  end
  self.work = coroutine.wrap(function()
    while true do
      self:play_piece()
      -- No time passes, but the bots may stop here.
      coroutine.yield(self.due)
    end
  end)
  return self
end

--- Does what it has to at `due`, up to which the session must have advanced.
function BotKeys:act()
  self.due = self.work()
end

--- Lets time pass. A mode that samples its inputs is only ever looked at between frames.
---@private
---@param time integer
function BotKeys:sleep_until(time)
  coroutine.yield(self.is_sampled and (time + FRAME - 1) // FRAME * FRAME or time)
end

--- Lets time pass until something has happened in the game, or until `limit`.
---@private
---@param limit integer
function BotKeys:watch(limit)
  local due = self.session.due ---@type integer?
  if self.number then due = self.session:call("sight", "due", self.number) end
  self:sleep_until(due and math.min(due + 1, limit) or self.due + REST)
end

---@private
---@return boolean
function BotKeys:has_piece()
  return self.observer:turn() == self.turn
end

---@private
---@param action string
---@param down boolean
function BotKeys:send(action, down)
  self.session:input(self.due, self.prefix .. action, down)
end

--- Where inputs are sampled, a key is down for a frame, and up for one.
---@private
---@param action string
function BotKeys:tap(action)
  local sampled = self.is_sampled
  self:send(action, true)
  if sampled then self:sleep_until(self.due + FRAME) end
  self:send(action, false)
  if sampled then self:sleep_until(self.due + FRAME) end
end

--- A tap on the way to a placement.
---@private
---@param action string
function BotKeys:step(action)
  local began = self.due
  self.presses = self.presses + 1
  self:tap(action)
  if began + self.gap > self.due and action ~= "soft" then self:sleep_until(began + self.gap) end
end

--- Presses come at a pace that can be watched, unless the piece would fall or lock meanwhile.
---@private
---@param observation luamino.Observation
---@return integer
function BotKeys:gap_for(observation)
  local gap = math.min(self.period // USUAL_PRESSES, LONGEST_GAP)
  local frames = gap * USUAL_PRESSES / FRAME
  local room = observation.height - #observation.rows - 6
  local is_safe = frames * observation.gravity < math.min(room, 2)
    and gap * 3 < observation.lock * FRAME
  return is_safe and gap >= FRAME and gap or 0
end

--- The strategy's choices, or nil if there are none, it has forfeited or the piece has gone.
---@private
---@return luamino.Choice[]?
function BotKeys:consult()
  local observation = self.observer:show(self.horizon ~= nil)
  if
    not (observation.placements[1] or observation.swapped and observation.swapped.placements[1])
  then
    return nil
  end
  self.gap = self:gap_for(observation)
  while true do
    local choices, forfeit = self.strategy:poll(not self.horizon)
    self.forfeit = forfeit
    if choices or forfeit then return choices end
    if self.horizon then
      self:sleep_until(self.horizon)
      if not self:has_piece() then return nil end
    end
  end
end

--- Brings the piece to where a drop makes a placement.
---@private
---@param placement luamino.Placement
---@return boolean arrived
function BotKeys:steer(placement)
  while self.presses < MAX_PRESSES and self:has_piece() do
    local action = self.observer:ask("steer", placement)
    if not action or action == "drop" then return action ~= nil end
    self:step(action)
  end
  return false
end

--- Goes for the first choice that can still be reached.
---@private
---@param choices luamino.Choice[]
---@return luamino.Choice?
function BotKeys:follow(choices)
  local held = false
  for _, choice in ipairs(choices) do
    if choice.actions and not held then
      -- A piece that was slow to come or to choose is hurried, to be dropped on time.
      local spare = math.max(0, self.drop_at + self.period - self.due)
      self.gap = math.min(self.gap, spare // (#choice.actions + 1))
      for _, action in ipairs(choice.actions) do
        if self:has_piece() then self:step(action) end
      end
      return choice
    end
    if choice.hold and not held and self:has_piece() then
      held = true
      self:step("hold")
      if not self.observer:ask("has_held") then return nil end
    end
    if choice.hold == held and self:steer(choice.placement) then return choice end
  end
end

--- A partner may have been in the way, or have taken the place. So in a shared well the bot looks
--- again before it drops, and goes straight to what it then chooses.
---@private
function BotKeys:reconsider()
  local choices = self:has_piece() and not self.strategy.played and self:consult()
  self.gap, self.presses = 0, 0
  if choices then self:follow(choices) end
end

--- Locks the piece by whatever drop the mode has, once its time has come.
---@private
function BotKeys:drop()
  -- A late piece is made up for by the next, but no further.
  self.drop_at = math.max(self.drop_at + self.period, self.due - self.period // 2)
  while self.due < self.drop_at and self:has_piece() do
    self:watch(self.drop_at)
  end
  if self.shares_well then self:reconsider() end
  local quick = self.has.hard and "hard" or self.has.sonic and "sonic"
  if quick and self:has_piece() then self:tap(quick) end
  while self:has_piece() do
    self:send("soft", true)
    repeat
      self:sleep_until(self.due + FRAME)
    until self.has.hard or not self:has_piece()
    self:send("soft", false)
    if self.has.hard and self:has_piece() then self:tap("hard") end
  end
end

--- Makes one of the moves that the game offers. The bot's speed sets the pace of its presses.
---@private
---@return boolean moved false if there was none to make
function BotKeys:play_move()
  self.observer:show(self.horizon ~= nil, true)
  local choices = self.strategy:poll(not self.horizon)
  while not choices do
    if self.horizon then self:sleep_until(self.horizon) end
    choices = self.strategy:poll(not self.horizon)
  end
  local began, gap = self.due, math.max(FRAME, self.period // USUAL_PRESSES)
  local ready = began
  for _, item in ipairs(choices[1] and choices[1].actions or {}) do
    if type(item) == "number" then
      self:sleep_until(self.due + math.floor(item * FRAME))
    else
      if ready > self.due then self:sleep_until(ready) end
      ready = self.due + gap
      self:tap(item)
    end
  end
  if not choices[1] and self.observer:turn() then return false end
  self:sleep_until(math.max(ready, self.due, began + (choices[1] and self.period or gap)))
  return true
end

--- Now and then, takes another strategy of targeting.
---@private
function BotKeys:aim()
  if not self.aims[1] or self.random:integer(1, FICKLENESS) > 1 then return end
  self:tap(self.aims[self.random:integer(1, #self.aims)])
end

---@package
function BotKeys:play_piece()
  if self.observer:offers_moves() and self:play_move() then return self:aim() end
  self.turn, self.presses = self.observer:turn(), 0
  if not self.turn then return self:watch(self.due + FRAME) end
  for _ = 1, self.forfeit and 0 or MAX_THOUGHTS do
    local choices = self:consult()
    local choice = choices and self:follow(choices)
    if choice and self.strategy.played then self.strategy:played(choice) end
    if choice or not (choices and choices[1] and self:has_piece()) then break end
  end
  if not self.forfeit then
    self:drop()
    return self:aim()
  end
  self:send("forfeit", true)
  self:sleep_until(self.due + FRAME)
end

return BotKeys
