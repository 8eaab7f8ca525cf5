local Pacer = require("ui.pacer")
local t = require("support.test")

--- Runs 200 frames that cost `cost` each on a display that blocks until its next refresh.
--- Returns the refreshes that were missed, and the age of the last frame's input when it showed.
local function simulate(hertz, cost)
  local pacer, period = Pacer.new(), 1e9 / hertz
  local shown, missed, age = 0, 0, nil
  for _ = 1, 200 do
    local began = math.max(shown, pacer:earliest(true))
    local refreshes = math.ceil((began + cost - shown) / period)
    missed, shown = missed + refreshes - 1, shown + refreshes * period
    pacer:record({ began = began, drawn = began + cost, shown = shown }, hertz)
    age = shown - began
  end
  return missed, age
end

t.test("with vsync, input is read just before the refresh, and none is missed", function()
  for _, hertz in ipairs({ 60, 144, 240 }) do
    local missed, age = simulate(hertz, 0.5e6)
    t.equal(missed, 0)
    assert(age < 4e6, age)
  end
  t.equal((simulate(60, 14e6)), 0)
end)

t.test("without vsync, frames keep to the cap and a press does not wait", function()
  local pacer, began = Pacer.new(), 1e9
  for _ = 1, 100 do
    pacer:record({ began = began, drawn = began + 1e6, shown = began + 1e6 }, 60, 100)
    began = pacer:earliest(false) + 0.2e6
  end
  t.equal(pacer:earliest(false), 2e9)
  t.equal(pacer:earliest(true), 0)
end)
