local Settings = require("host.settings")
local keymap = require("host.settings.keymap")
local keys = require("host.settings.keys")
local t = require("support.test")

local function map(mode_keys, contents, device)
  local actions = {}
  for i, name in ipairs(keys.game_actions) do
    actions[i] = { name = name, keys = mode_keys[name] }
  end
  if mode_keys.bomb then table.insert(actions, { name = "bomb", keys = mode_keys.bomb }) end
  return keymap.new(actions, Settings.load(t.write("settings.txt", contents)), device)
end

t.test("the default keys", function()
  local plain = map({}, "")
  t.equal(plain.keys.hard, { "up", "space" })
  t.equal(
    { plain.action.z, plain.action.left_shift, plain.action.escape },
    { "ccw", "hold", "pause" }
  )
  t.equal(plain.conflicts, {})
end)

t.test("a mode's key is taken from our defaults with no conflict", function()
  local arcade = map({ sonic = { "up" }, bomb = { "a" } }, "")
  t.equal({ arcade.action.up, arcade.keys.hard, arcade.keys.flip }, { "sonic", { "space" }, {} })
  t.equal(arcade.conflicts, {})
end)

t.test("the player's keys win, and an action left with none is a conflict", function()
  local mine = map({ bomb = { "b" } }, "keys.left = a, b\nkeys.cw = up")
  t.equal({ mine.action.a, mine.action.left, mine.keys.hard }, { "left", nil, { "space" } })
  t.equal(mine.conflicts, {
    { key = "a", winner = "left", loser = "flip" },
    { key = "b", winner = "left", loser = "bomb" },
  })
end)

t.test("a key that the player gave twice goes to the first action", function()
  local mine = map({ bomb = { "b" } }, "keys.custom.bomb = q, w\nkeys.hold = q")
  t.equal({ mine.keys.bomb, mine.wanted.bomb }, { { "w" }, { "q", "w" } })
  t.equal(mine.conflicts, { { key = "q", winner = "hold", loser = "bomb" } })
end)

t.test("the gamepad follows a mode's arrows, and has a button for its own action", function()
  local pad = map({ sonic = { "up" }, bomb = { "b" } }, "buttons.hard = y", "buttons")
  t.equal({ pad.action.dpad_up, pad.action.x, pad.action.y }, { "sonic", "bomb", "hard" })
end)
