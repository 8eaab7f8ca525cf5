--- Counts a player's finesse faults: each press beyond the fewest that would have done.
local live_queries = require("host.search.live_queries")

---@class luamino.Finesse
---@field faults integer
---@field judged integer the pieces that needed no soft drop
---@field clean integer those of them that had no fault
---@field package presses { time: integer, action: string }[] since the piece entered
---@field package entered luamino.View? the first view that had the piece
---@field package flips boolean
local Finesse = {}
Finesse.__index = Finesse

local COUNTED = { left = true, right = true, cw = true, ccw = true, flip = true }

---@return luamino.Finesse
function Finesse.new()
  return setmetatable({ faults = 0, judged = 0, clean = 0, presses = {}, flips = false }, Finesse)
end

--- Notes a press. Half turns count towards the fewest presses once the player has made one.
---@param time integer
---@param action string
function Finesse:press(time, action)
  if COUNTED[action] or action == "hard" then
    table.insert(self.presses, { time = time, action = action })
  end
end

--- Leaves the piece in play unjudged, as after a rewind.
function Finesse:skip()
  self.presses, self.entered = {}, nil
end

--- Takes the presses that came before a lock. Those after a hard drop are for the next piece.
---@param self luamino.Finesse
---@param time integer
---@return integer counted
local function take_presses(self, time)
  local counted = 0
  while self.presses[1] and self.presses[1].time <= time do
    local press = table.remove(self.presses, 1)
    if press.action == "hard" and press.time == time then break end
    counted = counted + (COUNTED[press.action] and 1 or 0)
    self.flips = self.flips or press.action == "flip"
  end
  return counted
end

---@param view luamino.View
---@return integer[]
local function rows_as_bits(view)
  local rows = {}
  for y, row in ipairs(view.rows) do
    rows[y] = 0
    for x, style in ipairs(row) do
      if style ~= 0 then rows[y] = rows[y] | 1 << x - 1 end
    end
  end
  return rows
end

--- Follows a game's events.
---@param event luamino.Event
---@param session luamino.Session
---@param view luamino.View as it is after the event and any that came with it
---@return luamino.Move[]? shorter if the event is a lock with a fault, the presses that would do
function Finesse:event(event, session, view)
  if event.type == "spawn" then
    take_presses(self, event.time - 1)
    self.entered = view
  end
  if event.type ~= "lock" then return nil end
  local presses, entered = take_presses(self, event.time), self.entered
  self.entered = nil
  -- No view shows the stack under a piece that entered and locked between two of them.
  if not entered or entered == view then return nil end
  if not live_queries.fits(session, "finesse", event.piece) then return nil end
  local question =
    { name = event.piece, rows = rows_as_bits(entered), cells = event.cells, flips = self.flips }
  local fewest = live_queries.ask(session, "fewest_presses", question)
  if not fewest then return nil end
  self.judged, self.faults = self.judged + 1, self.faults + math.max(0, presses - #fewest)
  if presses <= #fewest then self.clean = self.clean + 1 end
  return presses > #fewest and fewest or nil
end

return Finesse
