local Inputs = require("host.play.inputs")
local KeySource = require("host.play.inputs.keys")
local Session = require("host.game.session")
local core = require("luamino.core")
local input_log = require("host.game.input_log")
local t = require("support.test")

t.test("sources are merged by time, and at one time by their order", function()
  local session <close> = Session.new({ mode = "zen", seed = 1 })
  local sources, expected = {}, {}
  local actions = { "left", "right", "cw" }
  math.randomseed(7)
  for i in ipairs(actions) do
    sources[i] = KeySource.new(session.info)
  end
  for time = 0, 300 do
    for i, action in ipairs(actions) do
      if math.random(3) == 1 then
        sources[i]:add(time, 1, action, time % 2 == 0)
        table.move({ time, action, time % 2 == 0 }, 1, 3, #expected + 1, expected)
      end
    end
  end
  local inputs = Inputs.new(session, sources)
  for time = 0, 350, 50 do
    inputs:advance(time)
    t.equal(#session.inputs // 3, input_log.count_before(expected, time))
  end
  t.equal(session.inputs, expected)
end)

t.test(
  "where keys are read once a frame, taps take turns, and a pause drops those to come",
  function()
    local session <close> = Session.new({ mode = "zen", seed = 1 })
    local keys = KeySource.new({ sampled = true, rate = 60 })
    for _, action in ipairs({ "left", "cw", "right" }) do
      keys:add(0, 1, action)
    end
    local FRAME = core.FRAME
    keys:release_all(2 * FRAME + 5)
    Inputs.new(session, { keys }):advance(9 * FRAME)
  -- stylua: ignore
  t.equal(session.inputs, {
    0, "left", true, FRAME, "left", false, 2 * FRAME, "cw", true, 2 * FRAME + 5, "cw", false,
  })
  end
)
