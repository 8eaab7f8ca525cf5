--- The ways in which `check` plays. Each sends inputs at the starts of frames, and draws the game
--- now and then, so that fields and `on_draw` run.
local Lag = require("host.check.lag")
local core = require("luamino.core")

local FRAME = core.FRAME
local MAX_WAIT = 1200

--- Plays one game of a session that has just started.
---@class luamino.CheckPlayer
---@field session luamino.Session
---@field random luamino.Random
---@field frame integer all before this one have been played
---@field has_time fun(): boolean
---@field observer luamino.CheckObserver
---@field lag luamino.Lag of the rules
local Player = {}
Player.__index = Player

---@param session luamino.Session
---@param has_time fun(): boolean false makes it stop early
---@param observer luamino.CheckObserver
---@return luamino.CheckPlayer
function Player.new(session, has_time, observer)
  local self = { session = session, frame = 0, has_time = has_time, observer = observer }
  self.random, self.lag = core.random(session.setup.seed, "check"), Lag.new(session.info.rate)
  return setmetatable(self, Player)
end

---@return boolean
function Player:goes_on()
  return self.session.status == "playing" and not self.observer.slowness and self.has_time()
end

---@param frames integer
function Player:wait(frames)
  for _ = 1, frames do
    if not self:goes_on() then return end
    self.frame = self.frame + 1
    self.lag:measure(self.session.advance, self.session, self.frame * FRAME)
    self.observer.slowness = self.lag:end_frame()
  end
end

---@param action string
---@param down boolean
function Player:send(action, down)
  self.lag:measure(self.session.input, self.session, self.frame * FRAME, action, down)
end

--- Waits until there is an active piece, or none seems to be coming.
function Player:await_piece()
  for waited = 1, MAX_WAIT do
    if not self:goes_on() or self.session:call("glance") then return end
    if waited % 8 == 1 then self.observer:look() end
    self:wait(1)
  end
end

--- Plays an action as `sim --do` does.
---@param action string
function Player:tap(action)
  self:await_piece()
  for _, down in ipairs({ true, false }) do
    self:send(action, down)
    self:wait(1)
  end
end

--- Locks the piece by a hard drop, or where the mode has none, by holding soft drop.
function Player:drop()
  local _, locked = self.session:call("glance")
  local function is_down()
    return not self:goes_on() or select(2, self.session:call("glance")) ~= locked
  end
  self:tap("hard")
  if is_down() then return end
  self:send("soft", true)
  for _ = 1, MAX_WAIT do
    if is_down() then break end
    self:wait(1)
  end
  self:send("soft", false)
  self:wait(1)
end

--- One of the mode's actions, at random.
---@return string
function Player:any_action()
  local actions = self.session.info.actions
  return actions[1] and actions[self.random:integer(1, #actions)].name or "hard"
end

--- Places pieces so as to clear lines.
---@param pieces integer
---@param pause? integer frames to wait before each, and then maybe use hold or a mode's action
function Player:stack(pieces, pause)
  for _ = 1, pieces do
    if not self:goes_on() then return end
    if pause then
      self:wait(pause)
      local action = self:any_action()
      for _, each in ipairs(self.session.info.actions) do
        if each.name == action and (each.title or action == "hold") then self:tap(action) end
      end
    end
    self:await_piece()
    for _, action in ipairs(self.session:peek("plan")) do
      self:tap(action)
    end
    self:drop()
    self.observer:look()
  end
  self:await_piece()
end

--- Presses and releases at random, several keys at once and for any length of time.
---@param count integer
function Player:mash(count)
  local down = {}
  for i = 1, count do
    if not self:goes_on() then return end
    local action = self:any_action()
    down[action] = not down[action]
    self:send(action, down[action])
    self:wait(self.random:integer(1, 1 << self.random:integer(0, 4)))
    if i % 4 == 0 then self.observer:look() end
  end
end

--- Waits for as long as the game is falling behind, to tell a pause from a slow game.
function Player:linger()
  while self:goes_on() and (self.lag.is_growing or self.observer.drawing.is_growing) do
    self:wait(1)
    self.observer:look()
  end
end

--- Touches nothing.
---@param frames integer
function Player:idle(frames)
  for _ = 1, frames // 100 do
    if not self:goes_on() then return end
    self.observer:look()
    self:wait(100)
  end
end

return Player
