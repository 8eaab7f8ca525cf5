local json = require("host.base.json")
local t = require("support.test")

local function sim(fields, actions)
  local path = t.write("mode.lua", ('return { kind = "mode", %s }'):format(fields))
  return json.decode(t.luamino({ "sim", path, "--do", actions }).out)
end

t.test("actions do not wait in a game that has no piece", function()
  local state = sim(
    [[steps = { spawn = function() end }, on_frame = function() end,
    on_press = function(game) game.score = game.score + 1 end]],
    "left right"
  )
  t.equal({ state.score, state.frames }, { 2, 4 })
end)

t.test("actions wait for a first piece that comes late", function()
  local state = sim(
    [[steps = { spawn = function(game, spawn)
      if game.pieces > 0 then return spawn(game) end
      game:after(900, function() spawn(game) end)
    end }]],
    "hard"
  )
  t.equal(state.pieces, 1)
  assert(state.frames > 900)
end)
