-- A list of inputs goes to a rules state in runs, and must fare as it would one by one.
local Game = require("support.game")
local attend = require("support.busy_notice")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local t = require("support.test")

local FRAME = core.FRAME

--- A tap of a turn on each frame.
local function taps(count)
  local inputs = {}
  for i = 0, count - 1 do
    table.move({ i * FRAME, "cw", true, i * FRAME + 9, "cw", false }, 1, 6, #inputs + 1, inputs)
  end
  return inputs
end

local function session_at_seventh_press(code)
  local hook = "on_press = function(game) if game.presses == 7 then %s end end"
  return Game.new({ mode = Game.mode(hook:format(code)) }).session
end

for name, code in pairs({ ["an error"] = "error('no')", ["a limit"] = "while true do end" }) do
  t.test(name .. " in the midst of a list is laid at the input that led to it", function()
    local session, inputs = session_at_seventh_press(code), taps(20)
    t.equal(fault.catch(session.feed, session, inputs), false)
    t.equal(session.inputs, table.move(inputs, 1, 6 * 6 + 3, 1, {}))
    t.equal(session.time, 6 * FRAME)
  end)
end

t.test("a list ends with the game, or at a limit of time", function()
  local session, inputs = session_at_seventh_press("game:finish('won')"), taps(20)
  t.equal(session:feed(inputs, 1, 2 * FRAME), 13)
  t.equal({ session.time, #session.inputs }, { FRAME + 9, 12 })
  t.equal(session:feed(inputs, 13), 40)
  t.equal({ session.status, session.time, #session.inputs }, { "won", 6 * FRAME, 39 })
end)

t.test("a list that is stopped leaves a whole game, whose log says how far it came", function()
  local session, inputs = session_at_seventh_press("while true do end"), taps(20)
  session:feed(inputs, 1, 2 * FRAME)
  attend(function(self)
    self.done = self.looks >= 3 and "request" or nil
  end)
  t.equal(busy.attempt("request", session.feed, session, inputs, 13), false)
  t.equal(session:view().presses, (#session.inputs + 3) // 6)
  t.equal(session.time, session.inputs[#session.inputs - 2])
  assert(#session.inputs < 39)
end)
