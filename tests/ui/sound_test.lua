--- What the interface asks to be played. tests/platform/audio listens to the result.
local Driver = require("support.ui")
local Player = require("ui.sound")
local audio = require("luamino.audio")
local t = require("support.test")
local waves = require("platform.audio.waves")

local function spy(owner, name, watch)
  local real = owner[name]
  owner[name] = function(...)
    watch(...)
    return real(...)
  end
  t.defer(function()
    owner[name] = real
  end)
end

t.test("menus, the countdown and play all have their sounds", function()
  local played = {}
  spy(Player, "play", function(_, name)
    table.insert(played, name)
  end)
  Driver.open():keys("enter"):wait(1.6):keys("left space escape down")
  local heard = table.concat(played, " ")
  t.contains(
    heard,
    "menu_accept countdown countdown countdown ",
    " go ",
    " shift hard_drop ",
    " lock ",
    " menu_move"
  )
end)

t.test("a mod's sound plays, and its music does while the game runs", function()
  t.write("home/mods/noisy/ding.wav", waves.wav({ hertz = 400, seconds = 0.1 }))
  t.write("home/mods/noisy/tune.wav", waves.wav({ hertz = 400, seconds = 0.2 }))
  t.write(
    "home/mods/noisy/noisy.lua",
    [[return { kind = "mode", music = asset("tune.wav"),
      on_hold = function(game) game:play(asset("ding.wav")) end }]]
  )
  local lengths, music = {}, {}
  spy(audio, "play", function(sound)
    lengths[sound:format()] = true
  end)
  spy(audio, "music", function(sound, gain)
    table.insert(music, { (sound:format()), gain > 0 })
  end)
  Driver.play({ mode = "noisy" }):keys("c escape escape"):wait(1.6)
  assert(lengths[800])
  t.equal(music, { { 1600, true }, { 1600, false }, { 1600, true } })
end)
