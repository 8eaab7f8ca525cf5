--- The inputs that `host.game.input_script` has read. Each source stays due until the frame after
--- its last input, so that a simulation plays that input's frame to the end.
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_list = require("host.game.input_list")
local on_close = require("host.base.on_close")

local script = {}

local FRAME, NEVER = core.FRAME, core.NEVER
local MAX_WAIT = 1000000

--- Inputs that each have their time.
---@param list luamino.InputList
---@return luamino.InputSource
function script.timed(list)
  local next_batch = input_list.batches(list)
  local batch, at = next_batch(), 1
  local source = { due = batch and batch[1] or NEVER }
  function source:play_until(time, inputs)
    if not batch then
      inputs.session:advance(self.due)
      self.due = NEVER
      return
    end
    at = inputs:send_list(batch, at, time)
    if inputs.session.status ~= "playing" then
      self.due = time
    elseif batch[at] then
      self.due = batch[at]
    else
      local last = batch[at - 3]
      batch, at = next_batch(), 1
      self.due = batch and batch[1] or (last // FRAME + 1) * FRAME
    end
  end
  return source
end

--- Whether a game that has had no piece yet goes a minute more without one, if left alone.
---@param session luamino.Session
---@return boolean
local function has_no_pieces(session)
  local is_active, locked = session:call("glance")
  if is_active or locked > 0 or not session.sources.has_installed_engine then return false end
  local present = session.sandbox:snapshot()
  local _ <close> = on_close(function()
    session.sandbox:restore(present)
  end)
  for second = 1, 60 do
    local limit = session.time + second * 60 * FRAME
    if session:call("sight", "rehearse", 1, "await_piece", limit) then return false end
  end
  return true
end

--- Actions in turn. Each waits for a piece, if the game has any, is pressed for a frame, and is
--- released for one.
---@param actions string[]
---@param start integer the start of the first frame
---@return luamino.InputSource
function script.in_turn(actions, start)
  local source, at, pressed, waited = { due = start }, 1, nil, 0
  local is_pieceless ---@type boolean?
  function source:play_until(time, inputs)
    while self.due < time do
      local now = self.due
      inputs.session:advance(now)
      self.due = now + FRAME
      if is_pieceless == nil then is_pieceless = has_no_pieces(inputs.session) end
      local is_active = not pressed and inputs.session:call("glance")
      if is_active then is_pieceless = false end
      if pressed then
        inputs:send(now, pressed, false)
        pressed = nil
      elseif not (is_active or is_pieceless) then
        waited = waited + 1
        if waited > MAX_WAIT then fault.script("no piece has entered for %d frames", MAX_WAIT) end
      elseif actions[at] then
        at, pressed, waited = at + 1, actions[at], 0
        inputs:send(now, pressed, true)
      else
        self.due = NEVER
      end
    end
  end
  return source
end

return script
