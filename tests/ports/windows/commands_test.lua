-- The commands of the build for Windows, under Wine, beside those for Linux.
local Tmux = require("terminal.tmux")
local json = require("host.base.json")
local parity = require("ports.parity")
local t = require("support.test")

local INSTALLED = t.root .. "/build-windows/luamino"
local WINDOWS = "wine " .. t.quote(INSTALLED .. "/bin/luamino.exe")

local function untimed(output)
  return (output:gsub('"seconds":[^,}]*', ""))
end

--- Runs a list of arguments in both programs, asserts that they agree, and returns the result.
local function both(arguments, input)
  local words = { WINDOWS }
  for _, word in ipairs(arguments) do
    table.insert(words, t.quote(word))
  end
  local windows, linux = t.shell(table.concat(words, " "), input), t.luamino(arguments, input)
  t.equal(untimed(windows.out), untimed(linux.out), table.concat(arguments, " "))
  t.equal(windows.status, linux.status, windows.err)
  local their_lines = windows.err:gmatch("[^\n]*")
  for line in (linux.err .. "\n"):gmatch("([^\n]*)\n") do
    t.equal(their_lines(), line)
  end
  t.equal(their_lines(), nil)
  return linux
end

local function succeeds(...)
  local result = both({ ... })
  t.equal(result.status, 0, result.err)
  return result
end

t.test("games come out as on Linux, hash for hash", function()
  parity.compare(parity.through(WINDOWS))
end)

t.test("Linux verifies what Windows records", function()
  local played =
    t.shell(WINDOWS .. " sim marathon --bot greedy --max-pieces 30 --record game.replay")
  t.equal(played.status, 0, played.err)
  t.equal(
    json.decode(t.luamino({ "replay", "verify", "game.replay" }).out),
    json.decode(played.out)
  )
end)

t.test("the program without a console also prints, and gives its status", function()
  local program = "wine " .. t.quote(INSTALLED .. "/luamino.exe")
  t.equal(t.shell(program .. " sim zen --do hard"), t.luamino({ "sim", "zen", "--do", "hard" }))
  t.equal(t.shell(program .. " sim nothing"), t.luamino({ "sim", "nothing" }))
end)

t.test("messages are not held back behind the output", function()
  t.write("mode.lua", 'return { kind = "mode", on_start = function() print("first") end }')
  t.equal(t.shell(WINDOWS .. " sim mode.lua 2>&1").out:sub(1, 7), "first\n{")
end)

t.test("batches, matches, searches and checks come out alike", function()
  succeeds("sim", "zen", "--do", "hard", "--seeds", "1..500", "--jobs", "3")
  succeeds("sim", "versus", "--bot", "beam", "--bot", "greedy", "--frames", "600")
  succeeds("perft", "--queue", "TIOL")
  succeeds("perft", "--queue", "TIO", "--width", "20")
  succeeds("solve", "--width", "4", "--pattern", "*p5", "--jobs", "3")
  succeeds("solve", "--queue", "IOLJSZTIOLJ", "--limit", "3", "--jobs", "3")
  succeeds("check", t.root .. "/examples/bombs")
end)

t.test("a runaway script is stopped, and named", function()
  for code, cause in pairs({
    ["while true do end"] = "running over",
    ['("a"):rep(1 << 22):find(("a"):rep(1 << 21) .. "b", 1, true)'] = "running over",
    ['string.format(("%.99g"):rep(#tiny), table.unpack(tiny))'] = "running over",
    ['local s = "x" while true do s = s .. s end'] = "using over",
  }) do
    local mode = [[local tiny = {} for i = 1, 4e4 do tiny[i] = 1e-300 end
      return { kind = "mode", on_start = function() while true do local _ = 0; %s end end }]]
    t.write("runaway.lua", mode:format(code))
    local run = t.shell(WINDOWS .. " sim runaway.lua")
    t.equal(run.status, 1, run.err)
    t.contains(run.err, "runaway.lua:2: stopped for " .. cause)
  end
end)

t.test("a moved copy takes paths as Windows writes them, and keeps mods in APPDATA", function()
  t.equal(t.shell(("cp -r %s '日本 語'"):format(t.quote(INSTALLED))).status, 0)
  local function run(arguments)
    local result = t.shell("env -u LUAMINO_HOME wine '日本 語/bin/luamino.exe' " .. arguments)
    t.equal(result.status, 0, result.err)
    return result.out
  end
  local mods = run([[new mode 'mine\é😀']]):match("put it in ([^\n]*)")
  assert(mods:find("^C:/users/[^/]*/AppData/Roaming/luamino/mods$"), mods)
  t.contains(t.read(t.folder .. "/mine/.luarc.json"), "/日本 語/share/luamino/scripts/types")
  run(t.quote("check") .. " " .. t.quote("Z:" .. t.folder:gsub("/", "\\") .. "\\mine\\é😀.lua"))
  run("new mode " .. t.quote(mods .. "/rain"))
  t.contains(run("list"), "Rain")
  t.equal(t.shell("zip -qr pack.zip mine").status, 0)
  t.contains(run([[sim 'pack.zip\mine\é😀.lua']]), '"status":"playing"')
end)

-- Wine's console does not act on escape sequences, so only the keys and what they did are checked.
t.test("a game is played in the console, and is recorded", function()
  t.write("mode.lua", 'return { kind = "mode", gravity = 0, goal = { pieces = 2 } }')
  local linux = t.binary
  t.defer(function()
    t.binary = linux
  end)
  t.binary = t.write("wine", ('#!/bin/sh\nexec %s "$@"'):format(WINDOWS))
  t.shell("chmod +x wine")
  local tmux = Tmux.play("mode.lua --record game.replay")
  t.binary = linux
  tmux:expect(function(screen)
    tmux:keys("Space")
    return screen:find("Complete") or screen:find("Q quit") -- either may be broken by a line's end
  end)
  tmux:keys("q")
  tmux:expect("status 0")
  t.contains(succeeds("replay", "verify", "game.replay").out, '"status":"won"', '"pieces":2')
  t.contains(succeeds("records", "--json").out, '"won"')
end)
