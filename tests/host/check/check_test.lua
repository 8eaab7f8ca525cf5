local mods = require("support.mods")
local t = require("support.test")

local function problems(...)
  return (mods.run(1, "check", ...))
end

-- Each is a kind, a body that starts on line 2, and parts of the message.
-- stylua: ignore
local MISTAKES = {
  { "mode", "\non_claer = function() end", "m.lua:3: ", "did you mean 'on_clear'?" },
  { "mode", "timing = {\nlokc = 3 }", "m.lua:3: timing.lokc: ", "did you mean 'lock'?" },
  { "mode", 'gravity = "fast"', 'm.lua:2: gravity: expected a number', 'got "fast"' },
  { "mode", "board = {\n\nwidth = 65 }", "m.lua:4: board.width: ", "4 to 64" },
  { "mode", "gravity = 0 / 0", "m.lua:2: gravity: " },
  { "mode", '\nextends = "sprnt"', "m.lua:3: extends: ", "did you mean 'sprint'?" },
  { "mode", 'pieces = "srs"', "m.lua:2: pieces: 'srs' is of kind rotation, not pieces" },
  { "mode", 'with = {\n"nothing" }', "m.lua:3: with[1]: unknown modifier 'nothing'" },
  { "mode", 'extends = "m"', "m.lua:2: ", "cycle" },
  { "mode", "title = ,", "m.lua:2: ", "unexpected symbol" },
  { "mode", 'requires = "99.0"', "m.lua:2: ", "needs Luamino 99.0" },
  { "mode", 'rotation = { kicks = {\nq = {} } }', "m.lua:3: rotation.kicks.q: " },
  { "mood", "", "m.lua:1: kind: " },
  { "modifier", '\nrotation = "sr"', "m.lua:3: rotation: unknown rotation 'sr'" },
  { "pieces", 'pieces = { { name = "a", shape = {\n"##",\n"#" } } }', "m.lua:4: ", "ragged" },
  { "pieces", 'pieces = {\n{ name = "a", shape = "-#-/###" } }', "m.lua:3: ", "'-' is a cell" },
  { "pieces", 'pieces = { { name = "a",\nshape = "# # #/. # ." } }', "m.lua:3: ", "spaces between" },
  { "pieces", 'pieces = {\n{ name = "a", shape = "###########" } }', "m.lua:3: ", "cannot enter" },
  { "pieces", 'pieces = {\n{ name = "a", shape = "#", color = "ornge" } }', ":3: ", "orange" },
  { "rotation", 'kicks = { T = {\n["0>5"] = {} } }', "m.lua:3: ", "not a possible turn" },
  { "rotation", 'kicks = { T = {\n["1>1"] = {} } }', "m.lua:3: ", "not a possible turn" },
  { "rotation", "kicks = {\ndefualt = {} }", "m.lua:3: kicks.defualt: ", "mean 'default'?" },
  { "rotation", 'kicks = {\n["0>1"] = {} }', "m.lua:3: ", 'write default = { ["0>1"]' },
  { "randomizer", "", "m.lua:1: ", "needs `new" },
  { "randomizer", 'new = function() return function() return "Q" end end', "m.lua:2: ", "dealt Q" },
}

for _, case in ipairs(MISTAKES) do
  t.test("check and sim give a file and a line for " .. case[2], function()
    mods.write("m.lua", case[1], case[2])
    local messages = problems("m.lua")
    t.contains(messages, table.unpack(case, 3))
    -- Whether a key names a piece is a question of all the sets there are, not of one game.
    if messages:find("no standard shape") then return end
    t.equal(mods.run(1, "sim", "m.lua"):match("[^\n]*"), messages:match("[^\n]*"))
  end)
end

t.test("one run reports every problem of every file, in order", function()
  mods.write("pack/a.lua", "mode", 'on_claer = print,\npieces = "no",\nrotation = "nil",')
  mods.write("pack/b.lua", "mode", "gravity = -1,\non_hold = function() x = 1 end")
  t.write("pack/c.lua", "return {")
  t.write("pack/d.lua", 'return { extends = "zen" }')
  local places = {}
  for place in problems("pack"):gmatch("pack/(%a.lua:%d)") do
    places[#places + 1] = place
  end
  t.equal(places, { "a.lua:2", "a.lua:3", "a.lua:4", "b.lua:2", "b.lua:3", "c.lua:1", "d.lua:1" })
end)

t.test("a cycle through two files is named", function()
  mods.write("a.lua", "mode", 'extends = "b"')
  mods.write("b.lua", "mode", 'extends = "a"')
  t.contains(problems("a.lua"), "b.lua:2: extends: this makes a cycle: 'a.lua' ends up")
end)

t.test("globals are found in code that never runs, and in modules", function()
  t.write("helper.lua", "local function unused()\n  count = 1\nend")
  t.write(
    "m.lua",
    [[local function unused(game)
        require("helper")
        total = game.score
        game.score = mth.floor(total)
        local function inner() return os.time(), asset("no.png") end
        function shout() end
      end
      return { kind = "mode" }]]
  )
  t.equal(
    problems("m.lua", "--effort", "0"):gsub("; declare it with `local`", ""),
    [[
helper.lua:2: 'count' would be a global
m.lua:3: 'total' would be a global
m.lua:4: 'mth' is not defined; did you mean 'math'?
m.lua:5: 'os' is not available to scripts
m.lua:5: cannot find 'no.png': there is no such file
m.lua:6: 'shout' would be a global
]],
    "the messages"
  )
end)

t.test("globals are found past the limits of an instruction's operands", function()
  local lines = { "local function unused(t)" }
  for i = 1, 300 do
    lines[i + 1] = ("t.field%d = %d.5"):format(i, i)
  end
  local long = ("long"):rep(12)
  local ending = "\n%slate = 1\nt.x = absent\nend\nlocal function f() %s = 1 end\n"
  t.write(
    "m.lua",
    table.concat(lines, "\n") .. ending:format(("\n"):rep(200), long) .. mods.source("mode")
  )
  t.contains(
    problems("m.lua", "--effort", "0"),
    ":502: 'late' would",
    ":503: 'absent' is not",
    ":505: '" .. long
  )
end)

t.test("what only looks like a global is let be", function()
  t.write(
    "m.lua",
    [[local score, unpack = 0, unpack or table.unpack
      local text = "total = 1" -- count = 2
      local function later()
        score = score + #text
        for key in pairs({ key = 1 }) do key = key end
        if os then os.time() end
        pcall(require, "optional")
        local _ENV = {}
        return function() own = 1 end
      end
      return { kind = "mode" }]]
  )
  mods.run(0, "check", "m.lua", "--effort", "0")
end)

t.test("a kick key may name a piece of any known set", function()
  mods.write("kicks/k.lua", "rotation", 'kicks = { X = {}, bar = {\n["0>1"] = {} } }')
  t.equal(select(2, problems("kicks/k.lua", "--effort", "0"):gsub("\n", "")), 1, "the problems")
  mods.write("home/mods/set.lua", "pieces", 'pieces = { { name = "bar", shape = "###" } }')
  mods.run(0, "check", "kicks/k.lua", "--effort", "0")
  mods.write("kicks/k.lua", "rotation", 'kicks = { bar = {\n["0>5"] = {} } }')
  t.contains(problems("kicks/k.lua", "--effort", "0"), "k.lua:3: ", "the states are 0 to 3")
end)

local function when(head, condition)
  return ("%s if %s then error('bang') end end"):format(head, condition)
end

local ON_CLEAR = "on_clear = function(game, clear)"

local LATE_ERRORS = {
  ["a start"] = { "mode", when("on_start = function()", "true") },
  ["a triple"] = { "mode", when(ON_CLEAR, "clear.lines == 3") },
  ["a perfect quad"] = { "scoring", when(ON_CLEAR, "clear.lines == 4 and clear.perfect") },
  ["a spin"] = { "modifier", when(ON_CLEAR, "clear.spin == 'full'") },
  ["a combo"] = { "mode", when(ON_CLEAR, "clear.combo == 1") },
  ["a wide board of pentominoes"] = {
    "mode",
    'board = { width = 17 }, pieces = "pentominoes",' .. when(ON_CLEAR, "game.lines > 12"),
  },
  ["a mode with no hard drop"] = {
    "mode",
    "actions = { hard = false }," .. when(ON_CLEAR, "game.lines > 12"),
  },
  ["the last level"] = {
    "mode",
    'extends = "marathon",' .. when("on_level = function(_, level)", "level == 12"),
  },
  ["a win on time"] = {
    "mode",
    'extends = "ultra",' .. when("on_finish = function(_, status)", "status == 'won'"),
  },
  ["instant gravity"] = { "mode", "gravity = 20," .. when(ON_CLEAR, "game.lines > 30") },
  ["a loss"] = { "mode", when("on_finish = function(_, status)", "status == 'lost'") },
  ["a late frame"] = { "mode", when("on_frame = function(game)", "game.frame == 5000") },
  ["a step"] = { "mode", when("steps = { hold = function()", "true") .. "}" },
  ["an action"] = {
    "mode",
    "actions = { zap = true }," .. when("on_release = function(_, action)", "action == 'zap'"),
  },
  ["a field"] = {
    "mode",
    "fields = { x = { value = function(g) return g.lines < 5 and 1 or error('bang') end } }",
  },
  ["drawing"] = { "mode", when("on_draw = function(game)", "game.pieces == 20") },
  ["an option"] = {
    "mode",
    "options = { hard = { default = false } },"
      .. when("on_lock = function(game)", "game.options.hard"),
  },
  ["a bot"] = { "bot", when("think = function(view)", "view.incoming") },
  ["a match"] = { "match", 'extends = "versus",' .. when("attack = function()", "true") },
  ["a kick"] = { "rotation", 'extends = "srs",' .. when("allow_kick = function()", "true") },
}

for name, case in pairs(LATE_ERRORS) do
  t.test("games reach an error in " .. name .. ", and the command shows it again", function()
    mods.write("it's mine.lua", case[1], case[2])
    local messages = problems("it's mine.lua")
    t.equal(messages:match("[^\n]*"), "it's mine.lua:2: bang")
    local again = mods.shell(mods.command_in(messages))
    t.equal({ again.status, again.err }, { 1, "it's mine.lua:2: bang\n" })
  end)
end

t.test("the command finds a script deep in a folder, with the rest of its mod", function()
  mods.write("pack/sets/dots.lua", "pieces", 'pieces = { { name = "dot", shape = "#" } }')
  mods.write("pack/modes/m.lua", "mode", 'pieces = "dots",' .. when(ON_CLEAR, "true"))
  t.equal(mods.shell(mods.command_in(problems("pack"))).err:match(":.*"), ":2: bang\n")
end)

t.test("an endless loop is reported once", function()
  mods.write("m.lua", "mode", "on_start = function() while true do end end")
  local messages, summary = mods.run(1, "check", "m.lua")
  t.contains(messages, "m.lua:2: stopped for running")
  t.contains(summary, "1 problem", " 1 game\n")
end)

t.test("a game that goes otherwise in a second process is reported", function()
  local system = require("luamino.system")
  local executable = system.executable
  t.defer(function()
    system.executable = executable
  end)
  local path = mods.write("m.lua", "mode", "goal = { pieces = 5 }")
  system.executable = t.binary
  t.equal(require("host.check").run({ path }, 1).findings, {})
  system.executable = t.write("other", ('#!/bin/sh\n%s "$@" --seed 99'):format(t.quote(t.binary)))
  t.shell("chmod +x other")
  local findings = require("host.check").run({ path }, 1).findings
  t.equal(#findings, 1)
  t.contains(findings[1].message, "m.lua", "two ways")
  t.write("other", "#!/bin/sh\nexit 3")
  findings = require("host.check").run({ path }, 1).findings
  t.equal(#findings, 1)
  t.contains(findings[1].message, "m.lua", "could not be repeated", "exited with status 3")
end)

t.test("a mod's tests are run, and a failure shows both boards", function()
  local test = 'tests = { { name = "drop", queue = { "O" }, inputs = "%s", expect = {\n%s } } }'
  local expect = 'board = { "..........", "....xx....", "....xx...." },\nfields = { score = 38 }'
  mods.write("m.lua", "mode", test:format("hard", expect))
  t.contains(select(2, mods.run(0, "check", "m.lua", "--effort", "0")), "1 test ")
  mods.write("m.lua", "mode", test:format("left sonic hard", expect))
  local messages = problems("m.lua", "--effort", "0")
  t.contains(messages, "m.lua:3: test 'drop': expected another board", "....##....   ...##.....")
  t.contains(messages, "m.lua:4: test 'drop': expected score 38, got 19")
  t.contains(mods.shell(mods.command_in(messages)).out, "...OO.....")
end)

t.test("a test that cannot be played is blamed", function()
  local tests = '{ inputs = "lfet" },\n{ queue = { "Q" } },\n{ board = { "#" } },\n{ mode = "no" },'
  mods.write("m.lua", "modifier", "tests = {\n" .. tests .. "\n{ options = { x = 1 } } }")
  local messages = problems("m.lua", "--effort", "0")
  t.contains(messages, "m.lua:3: test 1: unknown action", "m.lua:4: ", "m.lua:5: ")
  t.contains(messages, "m.lua:6: tests[4].mode: ", "m.lua:7: test 5: ")
end)

t.test("tests that would never run are refused", function()
  mods.write("m.lua", "theme", "\ntests = { {} }")
  t.contains(problems("m.lua"), "m.lua:3: a theme cannot have tests")
end)

t.test("a test is played in the mode that it names", function()
  mods.write("pack/wide.lua", "mode", 'board = { width = 12 }, pieces = "long"')
  local test = '{ mode = "wide", inputs = "hard", expect = { lines = 1 } }'
  local body = 'pieces = { { name = "a", shape = "############" } }, tests = { %s }'
  mods.write("pack/long.lua", "pieces", body:format(test))
  t.contains(select(2, mods.run(0, "check", "pack", "--effort", "0")), "1 test ")
end)

t.test("ids and the names of installed mods will do", function()
  mods.write("home/mods/pack/one.lua", "mode", "gravity = -1")
  for _, target in ipairs({ "pack", "one", "pack/one" }) do
    t.contains(problems(target), "one.lua:2: gravity")
  end
end)

t.test("a missing file is a wrong call, and the rest are still checked", function()
  mods.write("m.lua", "mode", "gravity = -1")
  t.contains(mods.run(2, "check", "no.lua", "sprnt", "m.lua"), "no.lua: ", "'sprint'?", "m.lua:2: ")
  mods.run(2, "check")
end)

t.test("a mod needs a definition", function()
  t.write("pack/a.lua", "return {}")
  t.write("empty/readme.txt", "")
  t.contains(problems("pack/a.lua"), "a.lua:1: a definition ends with")
  t.write("pack/b.lua", "return {}")
  t.contains(problems("pack"), "pack: none of its scripts")
  t.contains(problems("empty"), "empty: there is no .lua file")
end)
