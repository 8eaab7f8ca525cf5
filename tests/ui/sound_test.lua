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

t.test("music follows a game's beat through a pause, and the view has it", function()
  t.write("home/mods/beat/beat.lua", 'return { kind = "mode", tempo = 90, music = "tune" }')
  t.write(
    "home/mods/beat/tune.lua",
    [[return { kind = "music", tempo = 180, form = "a", parts = { p = {} },
      sections = { a = { chords = "C", p = "x" } } }]]
  )
  local cue
  spy(audio, "conduct", function(place, speed)
    cue = { place = place, speed = speed }
  end)
  local ui = Driver.play({ mode = "beat" }):wait(2):keys("escape"):wait(5)
  local paused = ui.app:find("play").view.beat
  ui:keys("escape"):wait(1.6)
  assert(paused >= 3 and math.abs(cue.place - paused / 3) < 0.05, cue.place)
  t.equal(cue.speed, 0.5)
end)

t.test("a theme's music takes the place of a shipped mode's", function()
  t.write("home/mods/quiet/tune.wav", waves.wav({ hertz = 400, seconds = 0.2 }))
  t.write("home/mods/quiet/quiet.lua", 'return { kind = "theme", music = asset("tune.wav") }')
  t.write("home/settings.txt", "theme = quiet")
  local frames
  spy(audio, "music", function(sound)
    frames = sound and sound:format()
  end)
  Driver.play({ mode = "classic" }):wait(0.2)
  t.equal(frames, 1600)
end)
