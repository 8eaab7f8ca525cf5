--- The real player, heard through OpenAL's file output.
local system = require("luamino.system")
local t = require("support.test")
local waves = require("platform.audio.waves")

local RATE, BLOCK = 16000, 320

--- The driver can only be OpenAL's file writer, which fails if it cannot make `file`.
local function perform(script, file, environment)
  t.write("home/settings.txt", "effects_volume = 100%\nmusic_volume = 100%")
  local config = "drivers=wave\nchannels=stereo\nsample-type=int16\nfrequency=%d\n[wave]\nfile=%s\n"
  local command = (environment or "")
    .. " ALSOFT_DRIVERS=wave ALSOFT_CONF=%s %s tests/platform/audio/perform.lua %s"
  local path = t.write("alsoft.conf", config:format(RATE, file or "out.wav"))
  local run = t.shell(command:format(t.quote(path), t.quote(system.executable), t.quote(script)))
  t.equal(run.status, 0, run.err)
  return file and run or waves.left(t.read(t.folder .. "/out.wav"):match("data....(.*)"), 2), run
end

--- The amplitude of a frequency in each fiftieth of a second.
local function strengths(values, hertz)
  local list = {}
  for from = 1, #values - BLOCK, BLOCK do
    list[#list + 1] = waves.strength(values, RATE, hertz, from, BLOCK)
  end
  return list
end

local function loudest(values, hertz)
  return waves.peak(strengths(values, hertz))
end

t.test("a theme's effect replaces ours, at the pitch of the combo, beside a mod's own", function()
  t.write("combo.wav", waves.wav({ hertz = 500, seconds = 0.4 }))
  t.write("mod.ogg", waves.ogg({ hertz = 1500, seconds = 0.2 }))
  local values = perform([[
    player:set_theme({ sounds = { combo = "combo.wav", clear_1 = false } })
    player:event({ type = "clear", lines = 1, combo = 6 })
    player:event({ type = "sound", asset = "mod.ogg" })
    sleep(0.6)]])
  assert(loudest(values, 1000) > 0.2 and loudest(values, 1500) > 0.2)
  assert(loudest(values, 500) < 0.05)
end)

t.test("music loops with no gap at its own volume, and fades out for a pause", function()
  t.write("loop.ogg", waves.ogg({ hertz = 500, seconds = 0.1 }))
  local values = perform([[
    settings:set("music_volume", 0.5)
    settings:set("effects_volume", 0)
    player:music(true, "loop.ogg")
    player:play("won")
    sleep(1)
    player:music(false)
    sleep(0.7)]])
  local run, longest, full = 0, 0, loudest(values, 500)
  assert(full > 0.05, full)
  for _, strength in ipairs(strengths(values, 500)) do
    run = strength > 0.85 * full and run + 1 or 0
    longest = math.max(longest, run)
  end
  assert(longest >= 15, "three passes without a break; got " .. longest)
  assert(waves.peak(values) < 0.16 and waves.peak(values, #values - BLOCK) < 0.001)
end)

t.test("music goes to where the game's beat is, in a recording and in a score", function()
  local wav = waves.wav({ hertz = 500, seconds = 8 })
  local tail = waves.wav({ hertz = 1000, seconds = 4 }):match("data....(.*)")
  t.write("two.wav", wav:sub(1, -#tail - 1) .. tail)
  t.write(
    "two.lua",
    [[return { kind = "music", tempo = 60, form = "a", parts = { p = {} },
      sections = { a = { chords = "C | C", p = "B4 | B5" } } }]]
  )
  for name, hertz in pairs({ ["two.wav"] = { 500, 1000 }, ["./two.lua"] = { 494, 988 } }) do
    local script = "player:music(true, %q, { beat = 4.2, tempo = 60 }) sleep(0.7)"
    local values = perform(script:format(name))
    assert(loudest(values, hertz[2]) > 0.04 and loudest(values, hertz[1]) < 0.02, name)
  end
end)

t.test("the busiest moment of a game leaves headroom at full volume", function()
  local values = perform([[
    player:music(true)
    sleep(0.5)
    player:event({ type = "drop", kind = "hard" })
    player:event({ type = "lock", spin = "full" })
    player:event({ type = "clear", lines = 4, combo = 3, back_to_back = true, perfect = true })
    for type in ("level spawn turn shift"):gmatch("%S+") do player:event({ type = type }) end
    sleep(0.5)]])
  assert(waves.peak(values) > 0.2 and waves.peak(values) < 0.95, waves.peak(values))
end)

t.test("loud sounds together are turned down, not clipped", function()
  for _, name in ipairs({ "1", "2", "3", "4" }) do
    t.write(name, waves.wav({ hertz = 100 * tonumber(name), seconds = 0.3, channels = 2 }))
  end
  local values = perform([[
    for i = 1, 4 do player:event({ type = "sound", asset = tostring(i) }) end
    sleep(0.5)]])
  assert(waves.peak(values) > 0.8)
  local flat = 0
  for _, value in ipairs(values) do
    flat = math.abs(value) > 0.9999 and flat + 1 or 0
    assert(flat < 3, "the wave has a flat top")
  end
end)

t.test("a broken file is named, and our sound stands in", function()
  t.write("go.wav", "RIFF")
  local values, run = perform([[
    player:set_theme({ sounds = { countdown = "go.wav" } })
    player:play("countdown")
    sleep(0.5)]])
  t.contains(run.err, "go.wav: it is a damaged WAV file")
  assert(loudest(values, 392) > 0.05)
end)

t.test("with no device everything goes on", function()
  t.write("loop.wav", waves.wav({ hertz = 500, seconds = 0.1 }))
  local script = [[
    player:play("go") player:music(true, "loop.wav") sleep(0.1)
    player:forget("game") player:music(false) print("done")]]
  t.equal(perform(script, "no/such/folder.wav"), { status = 0, out = "done\n", err = "" })
end)

--- Plays music and an effect, lets `change` run, and returns what is heard on the file `heard.wav`
--- after that. The device is whatever the link `device.wav` leads to when it is opened.
local function after_change(first_device, change, environment)
  t.write("loop.wav", waves.wav({ hertz = 500, seconds = 0.1 }))
  t.write("ding.wav", waves.wav({ hertz = 1500, seconds = 0.1 }))
  t.equal(t.shell("ln -s " .. first_device .. " device.wav").status, 0)
  local script = [[
    local function ding() player:event({ type = "sound", asset = "ding.wav" }) end
    player:music(true, "loop.wav")
    ding()
    sleep(0.3)
    assert(os.execute("ln -sf heard.wav device.wav && %s"))
    for _ = 1, 600 do
      ding()
      sleep(0.05)
      if (require("luamino.files").info("heard.wav") or { size = 0 }).size > 64000 then break end
    end]]
  perform(script:format(change), "device.wav", environment)
  return waves.left(t.read(t.folder .. "/heard.wav"):match("data....(.*)"), 2)
end

local STAND_IN = "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "
  .. t.preload((system.executable:gsub("run%-lua$", "platform/audio/libdevice_list.so")))

for _, case in ipairs({
  { "is plugged in later", "no/such/folder.wav", "true" },
  { "takes over from one that fails", "/dev/full", "true" },
  { "becomes the default", "first.wav", "touch headphones", STAND_IN },
}) do
  t.test("music and effects go on with a device that " .. case[1], function()
    local values = after_change(table.unpack(case, 2))
    assert(loudest(values, 500) > 0.05 and loudest(values, 1500) > 0.1)
  end)
end
