--- From sending a key to the X server until the server's own pixels change, on a private Xvfb.
local Scratch = require("bench.support.scratch")
local Subprocess = require("host.base.subprocess")
local fault = require("host.base.fault")
local files = require("luamino.files")
local system = require("luamino.system")

local PRESSES, PATIENCE = 200, 20e9
local NEEDS = "it needs Xvfb and xdotool"
local MODE = 'return { kind = "mode", extends = "zen", gravity = 0 }'

--- A strip of the board's bottom row at 1280x720, where the ghost moves with the piece.
local STRIP = { x = 560, y = 647, width = 160 }

--- Starts a program that is on the path.
---@param ... string as for `env`
---@return luamino.Subprocess
---@return table stop when it is closed, gives the program a moment to end, and then kills it
local function spawn(...)
  local child = Subprocess.start_quiet("/usr/bin/env", ...)
  return child, setmetatable({}, {
    __close = function()
      child:close(500)
    end,
  })
end

--- Makes a reader of the strip, from the XWD file in which the server keeps its screen.
---@param screen file*
---@return fun(): string
local function strip_reader(screen)
  screen:setvbuf("no")
  local header = { (">" .. ("I4"):rep(20)):unpack(screen:read(80)) }
  local offset = header[1] + header[20] * 12 + STRIP.y * header[13] + STRIP.x * 4
  return function()
    screen:seek("set", offset)
    return screen:read(STRIP.width * 4)
  end
end

---@param read fun(): string
---@param before string
local function wait_for_change(read, before)
  local deadline = system.now() + PATIENCE
  while read() == before do
    if system.now() > deadline then fault.usage("the window did not answer") end
    system.sleep(100000)
  end
end

---@param read fun(): string
---@param keys luamino.Subprocess xdotool
---@return number[] milliseconds sorted
local function time_presses(read, keys)
  local times = {}
  for press = 1, PRESSES do
    -- An uneven wait, so that presses fall at every point of a frame.
    system.sleep(40000000 + press * 7300000 % 16700000)
    local key, before, sent = press % 2 == 0 and "Left" or "Right", read(), system.now()
    keys:send("keydown --delay 0 " .. key .. "\n")
    wait_for_change(read, before)
    times[press] = (system.now() - sent) / 1e6
    keys:send("keyup --delay 0 " .. key .. "\n")
  end
  table.sort(times)
  return times
end

---@param folder string
---@return number[]
local function measure(folder)
  -- stylua: ignore
  local server, stop_server = spawn(
    "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0", "1280x720x24",
    "-fbdir", folder
  )
  local _ <close> = stop_server
  local display = "DISPLAY=:" .. (server:line() or fault.usage(NEEDS))
  local screen <close> = assert(io.open(folder .. "/Xvfb_screen0", "rb"))
  local read = strip_reader(screen)
  local blank = read()
  assert(files.replace(folder .. "/floating.lua", MODE))
  -- stylua: ignore
  local _ <close> = select(2, spawn(
    "-u", "WAYLAND_DISPLAY", "ALSOFT_DRIVERS=null", display, "LUAMINO_HOME=" .. folder,
    system.executable, "play", folder .. "/floating.lua"
  ))
  wait_for_change(read, blank)
  system.sleep(2500000000)
  local keys, stop_keys = spawn(display, "xdotool", "-")
  local _ <close> = stop_keys
  return time_presses(read, keys)
end

---@type luamino.Benchmark
return {
  summary = "from a real key press to changed pixels, on Xvfb at 1280x720",
  run = function(add)
    if not package.preload["luamino.window"] then fault.usage("this build has no window") end
    local xdotool, stop = spawn("xdotool", "--help")
    local _ <close> = stop
    if not xdotool:line() then fault.usage(NEEDS) end
    local folder <close> = Scratch.new()
    local times = measure(folder.path)
    add("median", times[PRESSES // 2], "ms")
    add("95th percentile", times[PRESSES * 95 // 100], "ms")
  end,
}
