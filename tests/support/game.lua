--- Plays games in tests, with times in frames and boards as text.
local Session = require("host.game.session")
local core = require("luamino.core")
local simulate = require("host.play.simulate")
local t = require("support.test")
local input_script = require("host.game.input_script")

local Game = {}
Game.__index = Game

local written = 0

--- Writes a mode whose table holds `body`, after any `before`, and returns its path.
function Game.mode(body, before)
  written = written + 1
  local source = ('%s return { kind = "mode",\n%s\n}'):format(before or "", body)
  return t.write(("mode%d.lua"):format(written), source)
end

--- Starts a game at time 0, or with `countdown`, before it. The setup's seed may be left out, and
--- so may its mode: it is then marathon, or one written from `body` and `before`. `queue` may be a
--- string of letters. What scripts print is kept in `game.printed`.
function Game.new(setup)
  local self = setmetatable({ printed = {} }, Game)
  local made = { seed = 1, mode = setup.body and Game.mode(setup.body, setup.before) or "marathon" }
  for key, value in pairs(setup) do
    made[key] = value
  end
  if type(setup.queue) == "string" then
    made.queue = {}
    for letter in setup.queue:gmatch("%S") do
      table.insert(made.queue, letter)
    end
  end
  self.session = Session.new(made, {
    events = setup.events,
    print = function(line)
      table.insert(self.printed, line)
    end,
  })
  t.defer(function()
    self.session:close()
  end)
  if not setup.countdown then self.session:advance(0) end
  return self
end

--- Sends inputs written as "0 +left 2.5 -left".
function Game:send(inputs)
  for time, sign, action in inputs:gmatch("(%S+)%s+([-+])(%S+)") do
    self.session:input(math.floor(tonumber(time) * core.FRAME), action, sign == "+")
  end
  return self
end

--- Presses and releases each action in turn, now, with no time passing.
function Game:tap(actions)
  for action in actions:gmatch("%S+") do
    self.session:input(self.session.time, action, true)
    self.session:input(self.session.time, action, false)
  end
  return self
end

--- Plays actions as `sim --do` does.
function Game:play(actions)
  simulate(self.session, { actions = input_script.actions(actions, self.session.info) })
  return self
end

--- Advances until this many frames have passed since the start.
function Game:to(frames)
  self.session:advance(math.floor(frames * core.FRAME))
  return self
end

function Game:state()
  return self.session:state()
end

--- The stack as rows of "#" and ".", from the top.
function Game:board()
  local rows = self:state().board
  for i, row in ipairs(rows) do
    rows[i] = row:gsub("[^.]", "#")
  end
  return rows
end

--- The leftmost column of the active piece.
function Game:left()
  return self:state().piece.cells[1][1]
end

--- The lowest row of the active piece.
function Game:bottom()
  local lowest = math.huge
  for _, cell in ipairs(self:state().piece.cells) do
    lowest = math.min(lowest, cell[2])
  end
  return lowest
end

return Game
