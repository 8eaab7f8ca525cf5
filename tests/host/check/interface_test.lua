--- What `check` finds in screens, themes, assets and keys.
local mods = require("support.mods")
local t = require("support.test")

local PNG = t.read(t.root .. "/scripts/rules/themes/pixel.png")

local function needs_window()
  if not package.preload["luamino.draw"] then t.skip("this build has no window") end
end

t.test("a screen is opened, drawn and sent events", function()
  for body, message in pairs({
    ["on_open = function(screen) print(screen.modes.x.y) end"] = "s.lua:2: attempt to index",
    ["on_draw = function(_, canvas) canvas:block(0, 0, 1, 'pale') end"] = "pale is not a colour",
    ["on_draw = function(screen) assert(screen.seconds < 9, 'late') end"] = "s.lua:2: late",
    ["on_event = function(_, event) print(#event.key) end"] = "s.lua:2: attempt to get length",
    ["on_event = function(screen) screen:play({ mode = 'sprnt' }) end"] = "there is no mode 'sprnt'",
    ["on_event = function(screen) screen:open('play') end"] = "there is no screen 'play'",
    ["replaces = 'settings'"] = "'settings' is not a screen that can be replaced",
  }) do
    mods.write("s.lua", "screen", body)
    t.contains(mods.run(1, "check", "s.lua"), message)
  end
end)

t.test("a screen may start a mode of its own mod, which is not yet installed", function()
  mods.write("pack/dash.lua", "mode")
  local hook = "on_event = function(screen) screen:play({ mode = 'dash' }) end"
  mods.write("pack/s.lua", "screen", hook)
  t.equal(mods.run(0, "check", "./pack"), "")
end)

t.test("an asset that does not decode is named once, in any kind of definition", function()
  needs_window()
  t.write("pack/a.png", PNG:sub(1, 50))
  t.write("pack/b.ogg", "junk")
  mods.write("pack/t.lua", "theme", 'skin = asset("a.png")')
  mods.write("pack/m.lua", "modifier", '\nmusic = asset("b.ogg")')
  local messages, summary = mods.run(1, "check", "./pack", "--effort", "0")
  t.contains(messages, "t.lua:2: ./pack/a.png: ", "m.lua:3: ./pack/b.ogg: ")
  t.contains(summary, "2 problems")
end)

t.test("each file of a theme must be what its field needs", function()
  needs_window()
  t.write("pack/a.png", PNG)
  mods.write("pack/t.lua", "theme", 'sounds = {\nlock = asset("a.png") },\nskin = "a.png"')
  local messages = mods.run(1, "check", "./pack")
  t.contains(messages, "t.lua:3: sounds.lock: ./pack/a.png: ", "t.lua:4: skin: ", 'asset("a.png")')
end)

t.test("a key that was another action's last is a warning, and fails nothing", function()
  local function check(key)
    mods.write("m.lua", "mode", ('actions = {\nzap = { keys = { "%s" } } }'):format(key))
    return (mods.run(0, "check", "m.lua", "--effort", "0"))
  end
  t.equal(check("x"), "m.lua:3: warning: `zap` takes the key x, and so `cw` has none\n")
  t.contains(check("r"), "`restart` has none")
  t.equal({ check("space"), check("v") }, { "", "" })
end)

t.test("an asset that the window could not load is found, however it is named and used", function()
  needs_window()
  t.write("pack/a.png", PNG)
  t.write("pack/a.jpg", "not a picture")
  t.write(
    "pack/long.wav",
    require("platform.audio.waves").wav({ seconds = 11, hertz = 1, bits = 8 })
  )
  local draws = "on_draw = function(_, canvas) canvas:image(%s, 0, 0, 1, 1) end"
  for _, case in ipairs({
    { "mode", draws:format('asset("a.jpg")'), "m.lua:2: pack/a.jpg: it is not a PNG image" },
    { "mode", 'vars = { later = asset(("A.JPG"):lower()) }', "pack/a.jpg: it is not a PNG image" },
    { "mode", draws:format('asset("long.wav")'), "m.lua: pack/long.wav: " },
    { "mode", draws:format('"a.png"'), 'write asset("a.png")' },
    { "screen", draws:format('asset("long.wav")'), "m.lua: pack/long.wav: " },
    { "modifier", 'music = asset("a.png")', "m.lua:2: pack/a.png: " },
    { "mode", 'on_lock = function(game) game:play(asset("long.wav")) end', "an effect may last" },
  }) do
    mods.write("pack/m.lua", case[1], case[2])
    local messages, summary = mods.run(1, "check", "pack")
    t.contains(messages, case[3])
    t.contains(summary, "1 problem ")
  end
  mods.write("pack/m.lua", "mode", 'music = asset("long.wav"), ' .. draws:format('asset("a.png")'))
  mods.run(0, "check", "pack")
end)

t.test("a scene is shown cells that fall and pop", function()
  for _, event in ipairs({ "cells_fall", "cells_pop" }) do
    local hook = "on_event = function(_, event) assert(event.type ~= '%s', 'heard') end"
    mods.write("s.lua", "scene", hook:format(event))
    t.contains(mods.run(1, "check", "s.lua"), "s.lua:2: heard")
  end
end)

t.test("the command for a mode's fault plays it alone, as it was checked", function()
  local hook = "on_lock = function(game) assert(game.partners[1], 'lonely') end"
  mods.write("m.lua", "mode", "match = 'coop', " .. hook)
  t.contains(mods.run(1, "check", "m.lua"), "lonely", "luamino sim m.lua --alone")
end)

t.test("a letter that could mean several cells is not read in silence", function()
  local function check(body)
    t.write("m.lua", [[local function cell(color, letter)
      return luamino.cell({ color = color, letter = letter })
    end
    local blue, brown, _ = cell("blue", "B"), cell("brown", "B"), cell("red", "S")
    return { kind = "mode", board = { width = 4 },
]] .. "\n" .. body .. "}")
    return (mods.run(0, "check", "m.lua", "--effort", "0"))
  end
  check("colors = { cells = { blue, brown } }")
  t.contains(
    mods.run(1, "sim", "m.lua", "--queue", "BBBB"),
    "m.lua:7: ",
    "several colours have the letter 'B'"
  )
  t.contains(check('start = { board = { "B..." } }'), "m.lua:7: warning: ", "letter 'B'")
  t.contains(check('tests = { { board = { "S..." }, expect = {} } }'), "letter 'S'")
  t.equal(check('colors = { cells = { { blue, brown } } }, start = { board = { "BT.." } }'), "")
end)
