-- The zip file for Windows, and a game that is exported with it, under Wine with real keys.
local Window = require("support.window")
local files = require("luamino.files")
local json = require("host.base.json")
local sample = require("host.export.sample")
local system = require("luamino.system")
local t = require("support.test")
local waves = require("platform.audio.waves")

local GAME = "ゲーム と Игры/luamino"

--- Wine can take minutes to open a window on a busy machine.
local function eventually(what, check)
  for _ = 1, 5 do
    local ok, result = pcall(Window.eventually, what, check)
    if ok then return result end
    if not tostring(result):find("gave up") then error(result, 0) end
  end
  error("gave up waiting for " .. what, 2)
end

local succeeds = t.succeeds

local function unpack()
  local zip = ("%s/build-windows/luamino-%s-windows.zip"):format(t.root, system.version)
  succeeds(("unzip -q %s -d %s"):format(t.quote(zip), t.quote(GAME:match("^(.*)/"))))
end

--- Starts a program as a double click does, and waits for a window.
local function double_click(path, arguments, title, environment)
  local source = t.quote(t.root .. "/tests/ports/windows/double_click.c")
  succeeds("x86_64-w64-mingw32-gcc-win32 -mwindows -municode -o click.exe " .. source)
  local window = Window.server(1400, 900)
  -- Wine keeps the display on which it first opened a window, until it is started afresh.
  t.shell("wineserver --kill; wineserver --wait")
  window:shell("wineserver --persistent && wineboot >/dev/null 2>&1")
  t.defer(function()
    t.shell("wineserver --kill; wineserver --wait; wineserver --persistent")
  end)
  local line = "%s wine click.exe %s %s >/dev/null 2>&1"
  window:shell(line:format(environment or "ALSOFT_DRIVERS=null", t.quote(path), arguments))
  local search = ("DISPLAY=%s xdotool search --onlyvisible --name %s"):format(
    window.display,
    t.quote(title)
  )
  window.id = eventually("a window", function()
    return t.shell(search).out:match("%d+")
  end)
  window:xdotool(("windowmove %s 0 0 windowfocus %s"):format(window.id, window.id))
  return window
end

--- Presses keys until a game has been won and recorded in a folder.
local function win(window, keys, home)
  eventually("a recorded win", function()
    window:keys(keys)
    return t.shell(("LUAMINO_HOME=%s %s records --json"):format(t.quote(home), t.quote(t.binary))).out
      :find('"won"')
  end)
end

t.test("keys play a game from an odd path, it is heard, and Linux verifies it", function()
  unpack()
  t.write("mine/tone.ogg", waves.ogg({ seconds = 2, hertz = 1000 }))
  t.write(
    "mine/two.lua",
    [[local tone = asset("tone.ogg")
    return { kind = "mode", gravity = 0, goal = { pieces = 2 },
    on_lock = function(game) game:play(tone) end }]]
  )
  t.write(
    "sound.ini",
    "[general]\ndrivers = wave\nchannels = stereo\nsample-type = int16\n[wave]\nfile = heard.wav\n"
  )
  local window = double_click(
    GAME .. "/luamino.exe",
    "play mine/two.lua --record game.replay",
    "^Luamino$",
    "ALSOFT_CONF=sound.ini"
  )
  win(window, "Left space", t.home)
  eventually("the tone", function()
    local heard = files.info(t.folder .. "/heard.wav") and t.read(t.folder .. "/heard.wav") or ""
    local rate, run, samples =
      #heard > 68 and ("<I4"):unpack(heard, 25), 0, waves.left(heard:sub(69), 2)
    for i = 1, rate and #samples - rate // 1000 or 0 do -- a fifth of a second that repeats 1000 times a second
      local is_tone = math.abs(samples[i] - samples[i + rate // 1000]) < 0.02
      run = is_tone and run + math.abs(samples[i]) or 0
      if run > rate / 5 * 0.05 then return true end
    end
  end)
  t.equal(
    window:xdotool("search --onlyvisible --name ."):match("^%d+\n$"),
    window.id .. "\n",
    "no console"
  )
  eventually("the replay", function()
    return files.info(t.folder .. "/game.replay")
  end)
  t.equal(json.decode(t.luamino({ "replay", "verify", "game.replay" }).out).status, "won")
end)

t.test("with no console, a failure is shown in a box", function()
  unpack()
  double_click(GAME .. "/luamino.exe", "nonsense", "^luamino.exe$")
end)

t.test("an exported game has its title, icon, theme and saves", function()
  sample.mod()
  t.equal(t.luamino({ "export", "windows", "rain", "out" }).status, 0)
  succeeds(
    ("wrestool --extract --type=14 --output=icon.ico %s"):format(t.quote("out/" .. sample.PROGRAM))
  )
  t.contains(t.read(t.folder .. "/icon.ico"), t.read(t.folder .. "/rain/art/icon.png"))
  local window = double_click("out/" .. sample.PROGRAM, "", "^Rain: ")
  Window.await_pixel("the theme's background", 8, 400, { 0x10, 0x20, 0x40 })
  t.contains(window:shell("xprop -id " .. window.id .. " _NET_WM_ICON WM_HINTS"), "icon")
  win(window, "Return space space", t.home .. "/luamino-games/rain by Ann")
end)
